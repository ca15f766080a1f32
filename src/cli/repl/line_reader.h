/* Reading one line of standard input: through Readline on a terminal, and plainly otherwise. */
#ifndef CLI_REPL_LINE_READER_H
#define CLI_REPL_LINE_READER_H

#include "base/buffer.h"
#include "base/error.h"

typedef enum {
    LINE_READ,
    LINE_CANCELLED, /* Ctrl-C; the interrupt flag is left clear */
    LINE_END,       /* Ctrl-D, or the end of the input */
    LINE_FAILED     /* the input is unreadable, or is not text; `error` says why */
} LineStatus;

/* Replaces the text of `line`, which gets no line end; a paste has "\n" between its lines.
 * Only a terminal is shown the prompt, and it is left as it was found. */
LineStatus line_read(const char *prompt, Buffer *line, Error *error);

bool line_reader_has_terminal(void);

#endif
