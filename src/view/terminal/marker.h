/* A line of marks under a number's text:
 *
 *     [[[[0,7],4],[7,[[8,4],9]]],[1,1]]
 *                 +8  ^^^^^ +4
 */
#ifndef VIEW_TERMINAL_MARKER_H
#define VIEW_TERMINAL_MARKER_H

#include "core/step.h"
#include "view/terminal/grid.h"

enum { MARKER_ROW = 1 };

/* The text of `number`, and under it the marks of `step`, which may be NULL. */
Grid marker_grid(const Number *number, const Event *step, const Rules *rules);

/* Draws a brace under the columns of a subtree. */
void marker_brace(Grid *grid, int row, Span span);

/* Appends the text with its marks, in pieces of `fold` columns so that each mark stays under its
 * place. The first line goes on from column `indent`, and the others are indented as far. */
void marker_append(Buffer *buffer, const Grid *grid, size_t indent, size_t fold,
                   const Style *style);

#endif
