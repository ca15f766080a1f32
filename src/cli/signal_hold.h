/* Putting off Ctrl-C, and the other signals that end the program, until it has cleaned up. */
#ifndef CLI_SIGNAL_HOLD_H
#define CLI_SIGNAL_HOLD_H

#include "base/error.h"

#include <signal.h>

typedef struct {
    sigset_t previous;
} SignalHold;

/* Holds may nest. When the outermost ends, a signal that came has its usual effect. */
SignalHold signal_hold_begin(void);
void signal_hold_end(const SignalHold *hold);

/* True if work may go on; an ERROR_INTERRUPTED if a signal is waiting. */
bool signal_hold_check(Error *error);

#endif
