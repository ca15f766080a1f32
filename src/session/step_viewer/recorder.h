/* `step`: records a reduction, then lets the front end walk through it. */
#ifndef SESSION_STEP_VIEWER_RECORDER_H
#define SESSION_STEP_VIEWER_RECORDER_H

#include "snailfish.h"

/* Records what it observes, up to MAX_VIEWED_STEPS, and its finish() calls the front end's walk().
 * If that succeeds, the state on screen goes to `*shown`, for the caller to release. If there was
 * no event, it prints what `explain` prints. */
Viewer *step_recorder_open(Frontend *frontend, const Canvas *canvas, Number **shown);

#endif
