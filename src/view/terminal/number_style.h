/* A number's text for people: coloured, and measured so that it can be underlined. */
#ifndef VIEW_TERMINAL_NUMBER_STYLE_H
#define VIEW_TERMINAL_NUMBER_STYLE_H

#include "core/redex.h"
#include "view/terminal/grid.h"

/* The puzzle's text, with brackets coloured by depth, and whatever can explode or split in bold
 * and underlined. With NULL for the rules, nothing is. Without colour it is the plain text. */
void number_append_styled(Buffer *buffer, const Number *number, const Rules *rules,
                          const Style *style);

/* The same, but only the columns in `window`. */
void number_append_styled_part(Buffer *buffer, const Number *number, Span window,
                               const Rules *rules, const Style *style);

/* The same text as the first row of a grid. */
Grid number_text_grid(const Number *number, const Rules *rules);

/* The columns that the text takes. */
size_t number_text_width(const Number *number);
size_t integer_text_width(int64_t value); /* of one that is 0 or more */

/* The columns, from 0, of the subtree at `path`, which must be a place in the number. */
Span number_text_span(const Number *number, const Path *path);

#endif
