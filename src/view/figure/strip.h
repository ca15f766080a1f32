/* `trace` and `explain` as one SVG figure: a frame for each state, in rows like a comic strip. */
#ifndef VIEW_FIGURE_STRIP_H
#define VIEW_FIGURE_STRIP_H

#include "view/viewer.h"

enum {
    MAX_STRIP_FRAMES = 1000,
    MAX_STRIP_LEAVES = 50000 /* over all the frames */
};

Viewer *strip_trace_open(const Canvas *canvas);
Viewer *strip_explain_open(const Canvas *canvas);

#endif
