#include "base/input.h"

#include "base/bounds.h"
#include "base/interrupt.h"
#include "base/memory.h"

#include <string.h>

/* The first read is small, so that a small file costs no large allocation. */
enum { FIRST_READ_BYTES = 1 << 16, READ_BYTES = 1 << 21 };

Input input_from_stream(ByteStream *stream, const char *name)
{
    return (Input){.stream = stream, .name = name, .first_line = 1};
}

typedef struct {
    ByteStream stream;
    const char *next;
    size_t left;
} TextStream;

static bool read_text(ByteStream *stream, Buffer *bytes, size_t most, Error *error)
{
    (void)error;
    TextStream *text = (TextStream *)stream;
    size_t count = most < text->left ? most : text->left;
    buffer_append_bytes(bytes, text->next, count);
    text->next += count;
    text->left -= count;
    stream->is_at_end = text->left == 0;
    return true;
}

static void close_text(ByteStream *stream)
{
    free(stream);
}

Input input_from_text(const char *name, const char *bytes, size_t length)
{
    TextStream *text = memory_allocate(sizeof *text);
    *text = (TextStream){{read_text, close_text, length == 0}, bytes, length};
    return input_from_stream(&text->stream, name);
}

void input_close(Input *input)
{
    if (input->stream) {
        input->stream->close(input->stream);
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
    size_t checked = bytes->length;
    size_t most = input->has_started ? READ_BYTES : FIRST_READ_BYTES;
    bool is_read = input->stream->read(input->stream, bytes, most, error);
    /* Ctrl-C ends a read that is waiting, so it is the truer cause. */
    if (!interrupt_check(error) || !is_read) {
        return false;
    }
    const char *nul = memchr(buffer_text(bytes) + checked, '\0', bytes->length - checked);
    if (nul && !input->is_raw) {
        refuse_encoding(input, nul, error);
        return false;
    }
    if (bytes->length > MAX_TEXT_BYTES) {
        error_set_limit(error, "the text to read at once has", MAX_TEXT_BYTES, "byte");
        error_detail(error, "in '%s'", input->name);
        error->class = ERROR_FILE;
        return false;
    }
    if (!input->has_started && !input->is_raw && starts_with(bytes, "\xEF\xBB\xBF")) {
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
    while (input->handed == 0 && !input->stream->is_at_end) {
        size_t searched = input->bytes.length;
        if (!read_more(input, error)) {
            return false;
        }
        input->handed = whole_lines_length(&input->bytes, searched);
    }
    if (input->stream->is_at_end) {
        input->handed = input->bytes.length;
    }
    *block = (Source){input->name, buffer_text(&input->bytes), input->handed, block->first_line};
    return true;
}

bool input_read_all(Input *input, Source *source, Error *error)
{
    while (!input->stream->is_at_end) {
        if (!read_more(input, error)) {
            return false;
        }
    }
    *source = (Source){input->name, buffer_text(&input->bytes), input->bytes.length, 1};
    return true;
}
