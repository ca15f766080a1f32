#include "view/figure/capacity.h"

#include <stdlib.h>
#include <string.h>

/* Room for the comment with which a file is signed. */
enum { SIGNATURE_CHARACTERS = 64 };

static bool refuse(const char *reason, const char *advice, Error *error)
{
    error_detail(error, "%s", reason);
    error_hint(error, "%s", advice);
    return false;
}

bool capacity_check_svg(Vector size, const char *advice, Error *error)
{
    if (size.x <= MAX_SVG_PIXELS && size.y <= MAX_SVG_PIXELS) {
        return true;
    }
    error_set_limit(error, size.x > size.y ? "the figure's width is" : "the figure's height is",
                    MAX_SVG_PIXELS, "pixel");
    return refuse("librsvg, with which many programs read SVG, draws nothing larger", advice,
                  error);
}

bool capacity_check_mermaid(size_t edges, size_t characters, const char *advice, Error *error)
{
    if (edges > MAX_MERMAID_EDGES) {
        error_set_limit(error, "the diagram has", MAX_MERMAID_EDGES, "edge");
    } else if (characters + SIGNATURE_CHARACTERS > MAX_MERMAID_CHARACTERS) {
        error_set_limit(error, "the diagram has", MAX_MERMAID_CHARACTERS, "character");
    } else {
        return true;
    }
    return refuse("Mermaid draws nothing larger", advice, error);
}

bool capacity_check_tikz(size_t leaves, const char *advice, Error *error)
{
    if (leaves <= MAX_TIKZ_LEAVES) {
        return true;
    }
    error_set_limit(error, "the tree to typeset has", MAX_TIKZ_LEAVES, "regular number");
    return refuse("TeX may run out of memory on a larger one", advice, error);
}

static double stated_length(const char *svg, const char *attribute)
{
    const char *found = strstr(svg, attribute);
    if (!found) {
        return 0;
    }
    char *unit = NULL;
    double length = (double)strtol(found + strlen(attribute), &unit, 10);
    return strncmp(unit, "pt", 2) == 0 ? length * 4 / 3 : length;
}

Vector svg_stated_size(const char *svg)
{
    return (Vector){stated_length(svg, " width=\""), stated_length(svg, " height=\"")};
}
