/* What the terminal can show, and a line of progress on it. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "base/progress.h"
#include "base/style.h"
#include "cli/arguments.h"

typedef enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER, COLOUR_INVALID } ColourMode;

/* What --color asks for. main() refuses COLOUR_INVALID before any command runs. */
ColourMode terminal_colour_mode(const Arguments *arguments);

/* Whether `stream` is a terminal that can move its cursor. */
bool terminal_is_capable(FILE *stream);

/* The style for `stream` as it is now; ask again after the window may have changed. */
Style terminal_style(FILE *stream, ColourMode mode);

/* Seconds on a clock that only goes forwards. */
double terminal_seconds(void);

/* Shows, on standard error if that is a terminal, any task that lasts longer than a second. */
typedef struct {
    Progress progress;
    double next_draw; /* 0 between tasks */
    bool is_drawn;
} ProgressLine;

ProgressLine terminal_progress_line(void);

#endif
