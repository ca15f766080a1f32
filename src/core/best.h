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

#define NO_BEST ((Best){.magnitude = -1})

static inline void best_consider(Best *best, const Best *candidate)
{
    if (candidate->magnitude < best->magnitude) {
        return;
    }
    bool is_earlier = candidate->first != best->first ? candidate->first < best->first
                                                      : candidate->second < best->second;
    if (candidate->magnitude > best->magnitude || is_earlier) {
        *best = *candidate;
    }
}

/* Returns the winning sum, the one addition that an observer sees.
 * `list` holds at least two numbers. */
Number *best_sum(const Reducer *reducer, const NumberList *list, Best *best, Error *error);

#endif
