/* The most that the programs which read a figure will take. Past it, each of these fails, with
 * `advice` for a hint. */
#ifndef VIEW_FIGURE_CAPACITY_H
#define VIEW_FIGURE_CAPACITY_H

#include "base/error.h"
#include "view/figure/painter.h"

enum {
    MAX_SVG_PIXELS = 32767, /* on a side, for librsvg */
    MAX_MERMAID_EDGES = 500,
    MAX_MERMAID_CHARACTERS = 50000,
    MAX_TIKZ_LEAVES = 512 /* more can fill TeX's memory */
};

bool capacity_check_svg(Vector size, const char *advice, Error *error);
bool capacity_check_mermaid(size_t edges, size_t characters, const char *advice, Error *error);
bool capacity_check_tikz(size_t leaves, const char *advice, Error *error);

/* The size that an <svg> element states, whether in pixels or, as Graphviz does, in points. */
Vector svg_stated_size(const char *svg);

#endif
