/* How two numbers are related, for telling a wrong step from something else altogether. */
#ifndef TEACH_CHECK_LIKENESS_H
#define TEACH_CHECK_LIKENESS_H

#include "core/number.h"

/* Whether `part` is `whole` or any subtree of it. `whole` may be NULL. */
bool is_part_of(const Number *part, const Number *whole);

/* Whether `later` has a pair wherever `earlier` has one that can never explode. Every later state
 * of a right reduction does. */
bool keeps_frame_of(const Number *later, const Number *earlier);

/* Whether the two differ by little more than one step would change. */
bool is_close_to(const Number *a, const Number *b);

/* Whether `number` is an unreduced pair of two reduced pairs, as an addition begins. */
bool is_fresh_addition(const Number *number);

bool is_reduced(const Number *number);

/* The number of right steps from `from` to `to`, or NOT_REACHED. */
#define NOT_REACHED SIZE_MAX
bool count_steps_between(const Number *from, const Number *to, size_t *steps, Error *error);

#endif
