/* What the place where text will appear can show. */
#ifndef VIEW_STYLE_H
#define VIEW_STYLE_H

#include <stdbool.h>

typedef struct {
    bool colour;  /* ANSI colour codes; they never carry meaning alone */
    bool unicode; /* box-drawing characters in UTF-8 */
    int columns;
} Style;

/* The width to assume for a file or a pipe. */
enum { STYLE_DEFAULT_COLUMNS = 100 };

#endif
