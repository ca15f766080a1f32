/* All that the library needs of the machine, beyond ISO C without its files and clocks.
 * Each front end defines these functions. */
#ifndef BASE_PLATFORM_H
#define BASE_PLATFORM_H

#include "base/parallel.h"

#include <stdbool.h>
#include <stdint.h>

/* How many threads can run at once: 1 or more. */
size_t platform_core_count(void);

/* Has the job's workers 0 to `count` - 1 each work once, and waits for them.
 * False, with nothing done, if it has no threads for the job. */
bool platform_run_workers(ParallelJob *job, size_t count);

/* Bits that differ from call to call and from run to run. They need not be secret. */
uint64_t platform_entropy(void);

/* The time on a clock that only goes forwards. */
double platform_seconds(void);

/* The columns that a character takes, or -1 if it cannot be shown, as from wcwidth(). */
int platform_character_width(wchar_t character);

/* Says that there is no memory left, and ends the program. */
_Noreturn void platform_out_of_memory(void);

#endif
