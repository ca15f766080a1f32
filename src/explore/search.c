#include "explore/search.h"

#include "base/integer.h"
#include "base/memory.h"
#include "explore/generator.h"
#include "explore/shrinker.h"

enum { LARGEST_IN_ORDER = 10, TRIES_PER_LEAF_VALUE = 10 };

/* How far the search goes in order: nearly `tries` pairs are no larger than `size`. The smallest
 * pairs that can explode are large, so among unreduced ones it goes further. */
typedef struct {
    uint64_t tries;
    int size;
} Reach;

static const Reach reach_of_reduced = {1000, 6};
static const Reach reach_of_any = {250000, LARGEST_IN_ORDER};

typedef struct {
    Property property; /* for the shrinker */
    PairSearch *search;
    const Reducer *reducer;
    Number **pairs; /* the candidate */
    NumberList *by_size[LARGEST_IN_ORDER + 1];
    uint64_t least_size; /* every candidate that is smaller has failed */
    bool is_found;
    SearchResult result;
} Searcher;

static bool is_over(const Searcher *searcher, uint64_t try_limit)
{
    return searcher->is_found || searcher->result.was_aborted ||
           searcher->result.tried >= try_limit;
}

static void place(Searcher *searcher, size_t index, Number *pair)
{
    number_release(searcher->pairs[index]);
    searcher->pairs[index] = pair;
}

static void report_progress(const Searcher *searcher, uint64_t tried)
{
    uint64_t total = searcher->search->try_limit;
    progress_report(searcher->reducer->progress, "searching",
                    (size_t)(tried < SIZE_MAX ? tried : SIZE_MAX),
                    (size_t)(total < SIZE_MAX ? total : SIZE_MAX));
}

static void try_candidate(Searcher *searcher)
{
    PairSearch *search = searcher->search;
    SearchResult *result = &searcher->result;
    report_progress(searcher, result->tried);
    CandidateResult candidate = search->test(search, searcher->pairs);
    result->tried++;
    result->skipped += candidate == CANDIDATE_SKIPPED;
    result->was_aborted = candidate == CANDIDATE_ABORTED;
    searcher->is_found = candidate == CANDIDATE_HOLDS;
}

/* Tries each way to fill the places from `index` on, sharing out `extra` size among them. */
static void try_fillings(Searcher *searcher, size_t index, int extra, uint64_t try_limit)
{
    size_t arity = searcher->search->arity;
    if (index == arity) {
        try_candidate(searcher);
        return;
    }
    for (int own = index + 1 == arity ? extra : 0; own <= extra; own++) {
        const NumberList *pairs = searcher->by_size[1 + own];
        for (size_t i = 0; i < number_list_count(pairs) && !is_over(searcher, try_limit); i++) {
            place(searcher, index, number_list_get(pairs, i));
            try_fillings(searcher, index + 1, extra - own, try_limit);
        }
    }
}

static void try_in_order(Searcher *searcher)
{
    const PairSearch *search = searcher->search;
    Rules rules = searcher->reducer->rules;
    if (search->tries_unreduced) {
        rules.depth = rules.threshold = LARGEST_IN_ORDER;
    }
    Reach reach = search->tries_unreduced ? reach_of_any : reach_of_reduced;
    uint64_t half = search->try_limit - search->try_limit / 2;
    uint64_t try_limit = half < reach.tries ? half : reach.tries;
    for (int size = 1; size <= reach.size && !is_over(searcher, try_limit); size++) {
        searcher->by_size[size] = generate_all(size, &rules);
        try_fillings(searcher, 0, size - 1, try_limit);
        searcher->least_size += !is_over(searcher, try_limit) && searcher->result.skipped == 0;
    }
    for (int size = 1; size <= reach.size; size++) {
        number_list_free(searcher->by_size[size]);
    }
}

/* Rules under which what is reduced may be too deep or too large for the true ones. */
static void loosen(Rules *rules, Random *random)
{
    rules->depth += rules->depth < MAX_NESTING - 2 ? (int64_t)random_below(random, 3) : 0;
    if (!integer_multiply(rules->threshold, 1 + (int64_t)random_below(random, 3),
                          &rules->threshold)) {
        rules->threshold = INT64_MAX;
    }
}

/* The leaves start small and grow, since light numbers are far cheaper to judge and to shrink. */
static void try_at_random(Searcher *searcher)
{
    const PairSearch *search = searcher->search;
    Random random = {0};
    for (int64_t tries = 0; !is_over(searcher, search->try_limit); tries++) {
        Rules rules = searcher->reducer->rules;
        if (search->tries_unreduced) {
            loosen(&rules, &random);
        }
        int64_t grown = 2 + tries / TRIES_PER_LEAF_VALUE;
        rules.threshold = grown < rules.threshold ? grown : rules.threshold;
        /* Shallow numbers are rare in a homework, but are the ones that people think of. */
        if (random_below(&random, 3) == 0 && rules.depth > 2) {
            rules.depth = 1 + (int)random_below(&random, 2);
        }
        for (size_t i = 0; i < search->arity; i++) {
            /* Unrelated numbers hardly ever satisfy an equation, so some are near twins. */
            bool is_twin = i > 0 && random_below(&random, 4) == 0;
            place(searcher, i,
                  is_twin ? generate_variation(&random, &rules, searcher->pairs[i - 1])
                          : generate_random(&random, &rules));
        }
        try_candidate(searcher);
    }
}

static bool still_holds(Property *property, Number *const *pairs, size_t count)
{
    (void)count;
    Searcher *searcher = (Searcher *)property;
    if (searcher->result.was_aborted) {
        return false;
    }
    CandidateResult candidate = searcher->search->test(searcher->search, pairs);
    searcher->result.was_aborted = candidate == CANDIDATE_ABORTED;
    return candidate == CANDIDATE_HOLDS;
}

static uint64_t size_of(const Number *number)
{
    if (!number_is_pair(number)) {
        return (uint64_t)number_value(number);
    }
    return 1 + size_of(number_child(number, SIDE_LEFT)) + size_of(number_child(number, SIDE_RIGHT));
}

SearchResult search_run(PairSearch *search, const Reducer *reducer)
{
    size_t arity = search->arity;
    Searcher searcher = {
        .property = {still_holds},
        .search = search,
        .reducer = reducer,
        .pairs = memory_zeroed(arity, sizeof(Number *)),
        .least_size = arity,
    };
    try_in_order(&searcher);
    try_at_random(&searcher);
    if (searcher.is_found) {
        shrink(&searcher.property, searcher.pairs, &arity, arity);
    }
    report_progress(&searcher, search->try_limit);

    if (!searcher.is_found || searcher.result.was_aborted) {
        lines_free(&(Lines){searcher.pairs, arity, arity});
        return searcher.result;
    }
    searcher.result.witness = searcher.pairs;
    for (size_t i = 0; i < arity; i++) {
        searcher.result.size += size_of(searcher.pairs[i]);
    }
    searcher.result.is_smallest = searcher.result.size == searcher.least_size;
    return searcher.result;
}
