/* The flag that Ctrl-C raises and long computations poll. Safe in signal handlers and threads. */
#ifndef BASE_INTERRUPT_H
#define BASE_INTERRUPT_H

#include "base/error.h"

void interrupt_raise(void);
void interrupt_clear(void);
bool interrupt_is_raised(void);

/* True if work may go on; otherwise an ERROR_INTERRUPTED. */
bool interrupt_check(Error *error);

#endif
