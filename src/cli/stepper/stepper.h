/* `step`: a reduction to walk through on the terminal. */
#ifndef CLI_STEPPER_STEPPER_H
#define CLI_STEPPER_STEPPER_H

#include "view/viewer.h"

/* Records what it observes, up to MAX_STEPPER_STEPS, and its finish() takes over the terminal.
 * On `q` it stores the state on screen in `*shown`, for the caller to release.
 *
 * On Ctrl-C, finish() fails with ERROR_INTERRUPTED. If there was no event, or the terminal cannot
 * move its cursor, it prints what `explain` prints. In all those cases `*shown` is left alone. */
Viewer *stepper_open(const Canvas *canvas, Number **shown);

#endif
