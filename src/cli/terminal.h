/* What the terminal can show, and a line of progress on it. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "base/progress.h"
#include "base/style.h"
#include "cli/arguments.h"

#include <stdio.h>

typedef enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER, COLOUR_INVALID } ColourMode;

/* What --color asks for. main() refuses COLOUR_INVALID before any command runs. */
ColourMode terminal_colour_mode(const Arguments *arguments);

/* Whether `stream` is a terminal that can move its cursor. */
bool terminal_is_capable(FILE *stream);

/* The style for `stream` as it is now; ask again after the window may have changed. */
Style terminal_style(FILE *stream, ColourMode mode);

/* Prints an error on standard error, after all that was printed before it. */
void terminal_report(const Error *error, ColourMode mode);

enum { NO_BYTE = -1, NO_MORE_BYTES = -2 };

/* The next byte that is typed. It waits as signal_await_input() does, and may give NO_BYTE. */
int terminal_read_byte(int milliseconds);

/* Shows, on standard error if that is a terminal, any task that lasts longer than a second. */
typedef struct {
    Progress progress;
    double next_draw; /* 0 between tasks */
    bool is_drawn;
} ProgressLine;

ProgressLine terminal_progress_line(void);

#endif
