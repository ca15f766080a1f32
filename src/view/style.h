/* What the place where text will appear can show. */
#ifndef VIEW_STYLE_H
#define VIEW_STYLE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    bool colour;  /* ANSI colour codes; they never carry meaning alone */
    bool unicode; /* box-drawing characters in UTF-8 */
    int columns;
} Style;

/* The width to assume for a file or a pipe. */
enum { STYLE_DEFAULT_COLUMNS = 100 };

/* Sentences are hard to read in long lines, however wide the window. */
static inline size_t style_prose_columns(const Style *style)
{
    enum { LONGEST_LINE = 80 };
    return style->columns < LONGEST_LINE ? (size_t)style->columns : LONGEST_LINE;
}

#endif
