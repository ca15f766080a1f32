#include "cli/streams.h"

#include "base/interrupt.h"

#include <errno.h>
#include <string.h>

typedef struct {
    ByteStream stream;
    FILE *file;
    const char *name;
    bool stops_at_line_end;
} FileStream;

static size_t read_to_line_end(char *bytes, size_t most, FILE *file)
{
    size_t count = 0;
    for (int byte = 0; count < most && byte != '\n' && (byte = getc(file)) != EOF;) {
        bytes[count++] = (char)byte;
    }
    return count;
}

static bool read_file(ByteStream *stream, Buffer *bytes, size_t most, Error *error)
{
    const FileStream *from = (FileStream *)stream;
    char *fresh = buffer_reserve(bytes, most);
    size_t count = from->stops_at_line_end ? read_to_line_end(fresh, most, from->file)
                                           : fread(fresh, 1, most, from->file);
    fresh[count] = '\0';
    bytes->length += count;
    stream->is_at_end = feof(from->file);
    if (ferror(from->file)) {
        error_set_errno(error, "read", from->name);
        return false;
    }
    return true;
}

static void close_file(ByteStream *stream)
{
    FILE *file = ((FileStream *)stream)->file;
    if (file == stdin) {
        clearerr(stdin);
    } else {
        fclose(file);
    }
    free(stream);
}

static Input input_from_file(FILE *file, const char *name, bool stops_at_line_end)
{
    FileStream *from = memory_allocate(sizeof *from);
    *from = (FileStream){{read_file, close_file, false}, file, name, stops_at_line_end};
    return input_from_stream(&from->stream, name);
}

bool input_open(Input *input, const char *path, Error *error)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "r");
    if (!file) {
        error_set_errno(error, "read", path);
        *input = (Input){0};
        return false;
    }
    *input = input_from_file(file, file == stdin ? "<stdin>" : path, false);
    return true;
}

Input input_open_lines(void)
{
    return input_from_file(stdin, "<stdin>", true);
}

bool homework_load(const char *path, Homework *homework, Error *error)
{
    Input input;
    bool is_read = input_open(&input, path, error) && homework_read(&input, homework, error);
    input_close(&input);
    return is_read;
}

bool output_check(FILE *stream, Error *error)
{
    if (!ferror(stream)) {
        return true;
    }
    /* Ctrl-C ends a write that is waiting for a slow terminal, which is no fault of the stream. */
    if (interrupt_check(error)) {
        error_set(error, ERROR_FILE, "cannot write the output: %s", strerror(errno));
    }
    return false;
}

static bool send_to_stream(Writer *writer, const Buffer *text, Error *error)
{
    FILE *stream = ((StreamWriter *)writer)->stream;
    fwrite(buffer_text(text), 1, text->length, stream);
    return output_check(stream, error);
}

StreamWriter output_writer(FILE *stream, Style style)
{
    return (StreamWriter){{.style = style, .send = send_to_stream}, stream};
}
