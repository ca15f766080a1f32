/* What the place where text will appear can show. */
#ifndef BASE_STYLE_H
#define BASE_STYLE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    bool colour;  /* ANSI colour codes; they never carry meaning alone */
    bool unicode; /* box-drawing characters in UTF-8 */
    int columns;
    bool is_screen; /* a person reads it, not a program, so a long number may be folded */
    bool reflows;   /* it breaks lines by itself, as a web page does, so a paragraph is one line */
} Style;

/* The width to assume for a file or a pipe. */
enum { STYLE_DEFAULT_COLUMNS = 100 };

/* Sentences are hard to read in long lines, however wide the window. */
enum { LONGEST_PROSE_LINE = 80 };

#endif
