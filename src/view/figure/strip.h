/* `trace` and `explain` as one SVG figure: a panel for each state. */
#ifndef VIEW_FIGURE_STRIP_H
#define VIEW_FIGURE_STRIP_H

#include "view/viewer.h"

Viewer *strip_trace_open(const Canvas *canvas);
Viewer *strip_explain_open(const Canvas *canvas);

#endif
