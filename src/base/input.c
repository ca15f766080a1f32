#include "base/input.h"

#include "base/bounds.h"
#include "base/interrupt.h"

#include <string.h>

/* The first read is small, so that a small file costs no large allocation. */
enum { FIRST_READ_BYTES = 1 << 16, READ_BYTES = 1 << 21 };

Input input_from_stream(FILE *stream, const char *name)
{
    return (Input){.stream = stream, .name = name, .first_line = 1};
}

bool input_open(Input *input, const char *path, Error *error)
{
    bool is_standard = strcmp(path, "-") == 0;
    *input =
        input_from_stream(is_standard ? stdin : fopen(path, "r"), is_standard ? "<stdin>" : path);
    if (!input->stream) {
        error_set_errno(error, "read", path);
        return false;
    }
    return true;
}

void input_close(Input *input)
{
    if (input->stream == stdin) {
        clearerr(stdin);
    } else if (input->stream) {
        fclose(input->stream);
    }
    buffer_free(&input->bytes);
    input->stream = NULL;
}

static bool starts_with(const Buffer *bytes, const char *prefix)
{
    return strncmp(buffer_text(bytes), prefix, strlen(prefix)) == 0;
}

static void drop_front(Buffer *bytes, size_t count)
{
    if (count > 0) {
        memmove(bytes->text, bytes->text + count, bytes->length - count + 1);
        bytes->length -= count;
    }
}

static void refuse_encoding(const Input *input, const char *nul, Error *error)
{
    const Buffer *bytes = &input->bytes;
    Source text = {input->name, bytes->text, bytes->length, input->first_line};
    if (!input->has_started && (starts_with(bytes, "\xFF\xFE") || starts_with(bytes, "\xFE\xFF"))) {
        error_set(error, ERROR_SYNTAX, "this file is saved as UTF-16");
        error_hint(error, "save it as UTF-8; in PowerShell, use `Out-File -Encoding utf8`");
    } else {
        error_set(error, ERROR_SYNTAX, "'%s' is not a text file: it holds NUL bytes", input->name);
        error_hint(error, "if it is text saved as UTF-16, save it as UTF-8");
    }
    /* The rest of a binary file is not worth quoting. */
    text.length = (size_t)(nul - bytes->text) + 1;
    error_locate(error, &text, (Span){text.length - 1, text.length});
}

static bool read_more(Input *input, Error *error)
{
    Buffer *bytes = &input->bytes;
    size_t wanted = input->has_started ? READ_BYTES : FIRST_READ_BYTES;
    char *fresh = buffer_reserve(bytes, wanted);
    size_t count = fread(fresh, 1, wanted, input->stream);
    fresh[count] = '\0';
    bytes->length += count;

    if (!interrupt_check(error)) {
        return false;
    }
    if (ferror(input->stream)) {
        error_set_errno(error, "read", input->name);
        return false;
    }
    const char *nul = memchr(fresh, '\0', count);
    if (nul) {
        refuse_encoding(input, nul, error);
        return false;
    }
    if (bytes->length > MAX_TEXT_BYTES) {
        error_set_limit(error, "the text to read at once has", MAX_TEXT_BYTES, "byte");
        error_detail(error, "in '%s'", input->name);
        error->class = ERROR_FILE;
        return false;
    }
    if (!input->has_started && starts_with(bytes, "\xEF\xBB\xBF")) {
        drop_front(bytes, 3);
    }
    input->has_started = true;
    return true;
}

/* The length up to the last line end, looking no further back than `from`; 0 if there is none. */
static size_t whole_lines_length(const Buffer *bytes, size_t from)
{
    for (size_t length = bytes->length; length > from; length--) {
        if (bytes->text[length - 1] == '\n') {
            return length;
        }
    }
    return 0;
}

bool input_read_block(Input *input, Source *block, Error *error)
{
    drop_front(&input->bytes, input->handed);
    input->handed = 0;
    input->first_line = block->first_line;
    while (input->handed == 0 && !feof(input->stream)) {
        size_t searched = input->bytes.length;
        if (!read_more(input, error)) {
            return false;
        }
        input->handed = whole_lines_length(&input->bytes, searched);
    }
    if (feof(input->stream)) {
        input->handed = input->bytes.length;
    }
    *block = (Source){input->name, buffer_text(&input->bytes), input->handed, block->first_line};
    return true;
}

bool input_read_all(Input *input, Source *source, Error *error)
{
    while (!feof(input->stream)) {
        if (!read_more(input, error)) {
            return false;
        }
    }
    *source = (Source){input->name, buffer_text(&input->bytes), input->bytes.length, 1};
    return true;
}
