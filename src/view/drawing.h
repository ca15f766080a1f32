/* A number as a tree, for a terminal, a slide or a page.
 *
 * The least drawing is {.number = n, .rules = &puzzle_rules}. It has a depth ruler and the line
 * below which pairs explode, but highlights nothing, so it can serve as a question.
 * The number must pass layout_check_size().
 */
#ifndef VIEW_DRAWING_H
#define VIEW_DRAWING_H

#include "base/writer.h"
#include "view/highlight.h"
#include "view/layout.h"
#include "view/terminal/grid.h"

typedef struct {
    const Number *number;
    const Rules *rules;
    const Event *step;     /* a step from `number` to highlight, or NULL */
    const Number *outline; /* see layout_widen(); or NULL */
    const Highlights
        *places;         /* NULL, or all that is highlighted: the caption then hints at no step */
    const char *note;    /* NULL, or a user's printable text for the caption */
    bool has_caption;    /* the number's text, and what comes next */
    bool has_turns;      /* L and R on the edges of a figure */
    bool has_magnitudes; /* beside the pairs of a figure */
} Drawing;

/* Top-down if that fits the writer's columns, otherwise sideways. */
void draw_in_text(Writer *out, const Drawing *drawing);

/* The same tree, without a caption. Its focus is the highlighted redex. */
Grid draw_on_grid(const Drawing *drawing, int columns);

/* One <svg> element without ids or style sheets: a file by itself, or part of an HTML page.
 * Each node is a group whose data-path attribute is its path. */
void draw_svg(Buffer *buffer, const Drawing *drawing);

/* One tikzpicture, at most as wide as an article's text. It needs only \usepackage{tikz}. */
void draw_tikz(Buffer *buffer, const Drawing *drawing);

/* The same picture as a file, both for \input and for pdflatex by itself. */
void draw_tikz_file(Buffer *buffer, const Drawing *drawing);

void draw_dot(Buffer *buffer, const Drawing *drawing);
void draw_mermaid(Buffer *buffer, const Drawing *drawing);

/* What follows is shared by the formats. */

/* A copy of the places, or else those of the step. */
Highlights drawing_highlights(const Drawing *drawing);

/* The role of each node of the layout, in its order. Free them with free(). */
Role *drawing_roles(const Drawing *drawing, const Layout *layout);

/* Whether the line below which pairs explode is near enough to the tree to be drawn. */
bool drawing_has_line(const Drawing *drawing, const Layout *layout);

/* The last depth on the ruler, which reaches the line if there is one. */
int drawing_last_depth(const Drawing *drawing, const Layout *layout);

/* "Next, [4,3] at LLLL explodes.", or that the number is reduced; and any changes to the rules. */
void drawing_append_outlook(Buffer *buffer, const Drawing *drawing);

#endif
