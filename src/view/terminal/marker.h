/* Older names for parts of underline.h. */
#ifndef VIEW_TERMINAL_MARKER_H
#define VIEW_TERMINAL_MARKER_H

#include "view/terminal/underline.h"

#define MARKER_ROW UNDERLINE_ROW
#define marker_grid underline_step

#endif
