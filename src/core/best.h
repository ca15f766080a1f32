/* Part 2 of a homework: the two lines whose sum has the largest magnitude. */
#ifndef CORE_BEST_H
#define CORE_BEST_H

#include "core/number_list.h"
#include "core/reduce.h"

typedef struct {
    size_t first; /* indices into the list; on a tie, the first pair in reading order */
    size_t second;
    int64_t magnitude;
} Best;

/* Returns the winning sum, the one addition that an observer sees.
 * `list` holds at least two numbers. */
Number *best_sum(const Reducer *reducer, const NumberList *list, Best *best, Error *error);

#endif
