/* The homework that a solver is tried on, from the simplest up. */
#ifndef DEBUG_TRIAL_INPUTS_H
#define DEBUG_TRIAL_INPUTS_H

#include "mistakes/answer.h"

/* The first so many are fixed: the puzzle's samples, and one for each known mistake. */
size_t trial_fixed_count(void);
size_t trial_count(void);

/* Two or more reduced pairs. */
Lines trial_input(size_t index, uint64_t seed);

#endif
