#include "cli/repl/line_reader.h"

#include "base/bounds.h"
#include "base/interrupt.h"
#include "cli/repl/line_editor.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

bool line_reader_has_terminal(void)
{
    return isatty(STDIN_FILENO);
}

bool line_reader_has_more(int milliseconds)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, milliseconds) > 0;
}

static LineStatus status_at_end(const Buffer *line, Error *error)
{
    if (!ferror(stdin)) {
        return line->length > 0 ? LINE_READ : LINE_END;
    }
    if (errno == EINTR) {
        clearerr(stdin);
        return LINE_CANCELLED;
    }
    error_set_errno(error, "read", "<stdin>");
    return LINE_FAILED;
}

static LineStatus read_plainly(Buffer *line, Error *error)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    for (int byte; (byte = getchar()) != '\n';) {
        if (byte == EOF) {
            return status_at_end(line, error);
        }
        if (byte == '\0') {
            error_set(error, ERROR_SYNTAX, "the input is binary or UTF-16, not UTF-8 text");
            return LINE_FAILED;
        }
        if (line->length == MAX_TEXT_BYTES) {
            error_set_limit(error, "a line of the input has", MAX_TEXT_BYTES, "byte");
            return LINE_FAILED;
        }
        buffer_append_char(line, (char)byte);
        if (line->length == strlen(byte_order_mark) && strcmp(line->text, byte_order_mark) == 0) {
            buffer_truncate(line, 0);
        }
    }
    if (line->length > 0 && line->text[line->length - 1] == '\r') {
        buffer_truncate(line, line->length - 1);
    }
    return LINE_READ;
}

LineStatus line_read(const char *prompt, Buffer *line, Error *error)
{
    fflush(stdout);
    buffer_truncate(line, 0);
    LineStatus status = LINE_CANCELLED;
    if (!interrupt_is_raised()) {
        status = line_reader_has_terminal() ? line_edit(prompt, line) : read_plainly(line, error);
    }
    if (status == LINE_CANCELLED) {
        interrupt_clear();
    }
    return status;
}
