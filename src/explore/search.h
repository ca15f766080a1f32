/* Searching reduced pairs for a small example: the smallest in order, then random ones, shrunk.
 * The same search always gives the same witness. */
#ifndef EXPLORE_SEARCH_H
#define EXPLORE_SEARCH_H

#include "core/reduce.h"

typedef enum {
    TRIAL_FAILS,
    TRIAL_HOLDS,
    TRIAL_SKIPPED, /* the candidate hit a limit */
    TRIAL_ABORTED  /* the search cannot go on */
} TrialResult;

/* Judges candidates. An implementation embeds this as its first member. */
typedef struct Trial Trial;
struct Trial {
    TrialResult (*run)(Trial *trial, Number *const *pairs);
};

typedef struct {
    Number **witness; /* NULL, or `arity` pairs: the caller owns them and the array */
    uint64_t tried;
    uint64_t skipped;
    bool was_aborted;
} Findings;

Findings search_pairs(Trial *trial, size_t arity, const Reducer *reducer, uint64_t try_limit);

#endif
