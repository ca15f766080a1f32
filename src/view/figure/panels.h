/* Drawings of equal size in one SVG figure, in rows like a comic strip. */
#ifndef VIEW_FIGURE_PANELS_H
#define VIEW_FIGURE_PANELS_H

#include "view/drawing.h"

typedef struct {
    Drawing drawing; /* with no number, the panel is a gap */
    Buffer heading;
    Buffer prose;
    bool stands_out;
} Panel;

/* It starts as {.title = ...}. */
typedef struct {
    const char *title; /* for those who cannot see it */
    Buffer preface;    /* prose above the panels */
    ARRAY(Panel) panels;
    size_t per_row; /* or 0 for as many as suit a slide */
} Panels;

enum {
    MAX_PANELS = 1000,
    MAX_PANEL_LEAVES = 50000 /* over all the panels */
};

/* Fails past those limits, or if `next`, which is the last of the `count`, cannot be drawn. It adds
 * to the count of `leaves`. */
bool panels_check_room(size_t count, size_t *leaves, const Number *next, Error *error);

/* Fails, with `advice` for a hint, if the figure would be too large to open. */
bool panels_append_svg(Buffer *buffer, const Panels *panels, const char *advice, Error *error);

void panels_free(Panels *panels);

#endif
