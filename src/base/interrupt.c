#include "base/interrupt.h"

#include <stdatomic.h>

static atomic_bool raised;

void interrupt_raise(void)
{
    atomic_store(&raised, true);
}

void interrupt_clear(void)
{
    atomic_store(&raised, false);
}

bool interrupt_is_raised(void)
{
    return atomic_load_explicit(&raised, memory_order_relaxed);
}

bool interrupt_check(Error *error)
{
    if (interrupt_is_raised()) {
        error_set(error, ERROR_INTERRUPTED, "interrupted");
        return false;
    }
    return true;
}
