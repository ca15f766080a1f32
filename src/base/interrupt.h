/* The flag that Ctrl-C raises and long computations poll. Safe in signal handlers and threads. */
#ifndef BASE_INTERRUPT_H
#define BASE_INTERRUPT_H

#include "base/error.h"

#include <stdatomic.h>

/* Visible only so that polling can be inlined. */
extern atomic_bool interrupt_flag;

void interrupt_raise(void);
void interrupt_clear(void);

static inline bool interrupt_is_raised(void)
{
    return atomic_load_explicit(&interrupt_flag, memory_order_relaxed);
}

/* True if work may go on; otherwise an ERROR_INTERRUPTED. */
static inline bool interrupt_check(Error *error)
{
    if (interrupt_is_raised()) {
        error_set(error, ERROR_INTERRUPTED, "interrupted");
        return false;
    }
    return true;
}

#endif
