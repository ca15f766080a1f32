/* How two numbers are related, for telling a wrong step from something else altogether. */
#ifndef MISTAKES_JUDGE_LIKENESS_H
#define MISTAKES_JUDGE_LIKENESS_H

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

typedef enum {
    REACH_FOUND,
    REACH_NEVER,
    REACH_UNKNOWN /* the reduction is far longer than any in a homework, and was given up */
} Reach;

typedef struct {
    Reach reach;
    size_t steps; /* if found */
} Distance;

/* Whether right steps lead from `from` to `to`, and how many. */
Distance distance_between(const Number *from, const Number *to);

#endif
