/* A number's text, with a row under it that points at some of its parts:
 *
 *     [[[[0,7],4],[7,[[8,4],9]]],[1,1]]
 *                 +8  ^^^^^ +4
 */
#ifndef VIEW_TERMINAL_UNDERLINE_H
#define VIEW_TERMINAL_UNDERLINE_H

#include "base/writer.h"
#include "view/terminal/grid.h"

enum { UNDERLINE_ROW = 1 };

/* Carets under the redex, which is the focus, and what its neighbours gain. `step` may be NULL. */
Grid underline_step(const Number *number, const Event *step, const Rules *rules);

/* Carets under each part that is not the same in `other`. The first is the focus. */
Grid underline_differences(const Number *number, const Number *other, const Rules *rules);

/* These add to a number_text_grid(), under a number_text_span(). The first span is the focus. */
void underline_span(Grid *grid, Span span, char glyph, Ink ink);
void underline_brace(Grid *grid, int row, Span span);

/* These two write lines of which the first goes on from column `indent`, as after a label, and the
 * others are indented as far. A text of over `most` columns is folded, or cut around its focus. */
void underline_write_folded(Writer *out, const Grid *grid, size_t indent, size_t most);
void underline_write_cut(Writer *out, const Grid *grid, size_t indent, size_t most);

/* Folded to fit a screen, and whole in a file. */
void underline_write(Writer *out, const Grid *grid, size_t indent);

#endif
