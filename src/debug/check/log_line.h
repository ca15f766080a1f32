/* Finding the numbers on one line of a log, among labels, timestamps and colour codes. */
#ifndef DEBUG_CHECK_LOG_LINE_H
#define DEBUG_CHECK_LOG_LINE_H

#include "base/buffer.h"
#include "core/number.h"

/* The sign just before a number, as in the puzzle's "a", "+ b", "= c". */
typedef enum { SIGN_NONE, SIGN_PLUS, SIGN_EQUALS } Sign;

typedef struct {
    Number *number; /* a pair; NULL for text that looks like one but cannot be read */
    Sign sign;
    bool has_plus_after;
    bool is_in_equation; /* a or b in "a + b = c" */
    bool is_round;       /* written (1, 2), as tuples of any kind are */
} Mention;

typedef struct {
    Source text; /* without colour codes, and with 5 for 5.0 */
    Buffer plain;
    size_t offset;
    size_t equals_end;    /* just past the last "=", or 0 */
    size_t balanced_end;  /* no stray closing bracket lies before this */
    size_t open_brackets; /* in the text around the numbers */
} LogLine;

void log_append_without_colours(Buffer *plain, const Source *line);

LogLine log_line_open(const Source *line);
void log_line_close(LogLine *line);

/* The regular number that this line of a trace or an explanation starts from, or NULL. */
Number *log_line_regular_start(const LogLine *line);

/* Finds the next mention, or returns false. For one that cannot be read, `fault` says why. */
bool log_line_next(LogLine *line, Mention *mention, Error *fault);

#endif
