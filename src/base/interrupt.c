#include "base/interrupt.h"

atomic_bool interrupt_flag;

void interrupt_raise(void)
{
    atomic_store(&interrupt_flag, true);
}

void interrupt_clear(void)
{
    atomic_store(&interrupt_flag, false);
}
