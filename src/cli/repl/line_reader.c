#include "cli/repl/line_reader.h"

#include "base/interrupt.h"
#include "cli/repl/line_editor.h"
#include "cli/streams.h"

#include <unistd.h>

bool line_reader_has_terminal(void)
{
    return isatty(STDIN_FILENO);
}

static LineStatus read_plainly(Buffer *line, Error *error)
{
    static size_t lines_read;
    Input input = input_open_lines();
    Source block = {.first_line = ++lines_read};
    LineStatus status = LINE_READ;
    if (!input_read_block(&input, &block, error)) {
        status = LINE_FAILED;
    } else if (block.length == 0) {
        status = LINE_END;
    }
    for (Source part; status == LINE_READ && source_take_line(&block, &part);) {
        buffer_append_bytes(line, part.text, part.length);
        buffer_append(line, block.length > 0 ? "\n" : "");
    }
    input_close(&input);
    if (status == LINE_FAILED && error->class == ERROR_INTERRUPTED) {
        error_clear(error);
        return LINE_CANCELLED;
    }
    return status;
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
