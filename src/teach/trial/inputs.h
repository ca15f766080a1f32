/* The homework that a solver is tried on, from the simplest up. */
#ifndef TEACH_TRIAL_INPUTS_H
#define TEACH_TRIAL_INPUTS_H

#include "teach/mistakes/answer.h"

/* The first so many are fixed: the puzzle's samples, and one for each known mistake. */
size_t trial_fixed_count(void);
size_t trial_count(void);

/* Two or more reduced pairs. */
Lines trial_input(size_t index, uint64_t seed);

#endif
