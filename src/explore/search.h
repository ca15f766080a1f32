/* Searching pairs for a small example: the smallest in order, then random ones, shrunk.
 * The same search always gives the same witness.
 *
 * The size of a candidate is the number of its pairs plus the sum of its regular numbers.
 */
#ifndef EXPLORE_SEARCH_H
#define EXPLORE_SEARCH_H

#include "core/reduce.h"

typedef enum {
    CANDIDATE_FAILS,
    CANDIDATE_HOLDS,
    CANDIDATE_SKIPPED, /* it hit a limit */
    CANDIDATE_ABORTED  /* the search cannot go on */
} CandidateResult;

/* What to look for. An implementation embeds this as its first member. */
typedef struct PairSearch PairSearch;
struct PairSearch {
    CandidateResult (*test)(PairSearch *search, Number *const *pairs);
    size_t arity;
    bool tries_unreduced;
    uint64_t try_limit;
};

typedef struct {
    Number **witness; /* NULL, or `arity` pairs: the caller owns them and the array */
    uint64_t size;    /* of those together */
    bool is_smallest; /* every smaller candidate was tried, and failed */
    uint64_t tried;
    uint64_t skipped;
    bool was_aborted;
} SearchResult;

SearchResult search_run(PairSearch *search, const Reducer *reducer);

#endif
