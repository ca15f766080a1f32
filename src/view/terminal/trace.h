/* `trace`: one line for each event, written as it comes. */
#ifndef VIEW_TERMINAL_TRACE_H
#define VIEW_TERMINAL_TRACE_H

#include "view/viewer.h"

/* The puzzle's own lines. */
Viewer *trace_open(const Canvas *canvas);

/* JSON Lines. */
Viewer *trace_json_open(const Canvas *canvas);

/* What the puzzle calls the state after an action: "after explode". */
const char *trace_label(Action action);

#endif
