/* A magnitude worked out from the leaves up, one pair at a time:
 *
 *     Working working;
 *     if (working_start(&working, number, rules, error)) {
 *         while (working_next(&working)) { show working.pair }
 *     }
 */
#ifndef VIEW_WORKING_H
#define VIEW_WORKING_H

#include "core/rules.h"

typedef struct {
    const Rules *rules;
    const Number *whole;
    int64_t total; /* the magnitude of the whole */

    /* The pair in hand, which is NULL before the first. */
    const Number *pair;
    Path path;
    int64_t sides[2]; /* their magnitudes, indexed by Side */
    int64_t magnitude;

    /* The magnitudes of pairs whose parents are still to come. */
    int64_t waiting[MAX_NESTING + 1];
    size_t waiting_count;
} Working;

/* Fails if the magnitude does not fit in 64 bits. It borrows `number` and `rules`. */
bool working_start(Working *working, const Number *number, const Rules *rules, Error *error);

/* Moves to the next pair, which comes after both of its sides. False after the root. */
bool working_next(Working *working);

/* "3 * 7 + 2 * 61 = 143", with `times` for the sign. */
void working_append_sum(Buffer *buffer, const Working *working, const char *times);

#endif
