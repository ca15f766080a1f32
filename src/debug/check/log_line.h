/* Text without its colour codes. */
#ifndef DEBUG_CHECK_LOG_LINE_H
#define DEBUG_CHECK_LOG_LINE_H

#include "text/scanner_lexer.h"

static inline void log_append_without_colours(Buffer *plain, const Source *line)
{
    if (source_without_colours(line, plain).text == line->text) {
        buffer_append_bytes(plain, line->text, line->length);
    }
}

#endif
