#include "explore/search.h"

#include "base/memory.h"
#include "explore/generator.h"
#include "explore/shrinker.h"

enum {
    MOST_TRIED_IN_ORDER = 1000,
    HEAVIEST_IN_ORDER = 6, /* nearly that many pairs weigh no more than this */
    TRIES_PER_LEAF_VALUE = 10
};

typedef struct {
    Property property; /* for the shrinker */
    Trial *trial;
    const Reducer *reducer;
    size_t arity;
    uint64_t try_limit;
    Number **pairs; /* the candidate */
    NumberList *by_weight[HEAVIEST_IN_ORDER + 1];
    bool is_found;
    Findings findings;
} Searcher;

static bool is_over(const Searcher *searcher, uint64_t try_limit)
{
    return searcher->is_found || searcher->findings.was_aborted ||
           searcher->findings.tried >= try_limit;
}

static void place(Searcher *searcher, size_t index, Number *pair)
{
    number_release(searcher->pairs[index]);
    searcher->pairs[index] = pair;
}

static void try_candidate(Searcher *searcher)
{
    Findings *findings = &searcher->findings;
    progress_report(searcher->reducer->progress, "searching", findings->tried, searcher->try_limit);
    TrialResult result = searcher->trial->run(searcher->trial, searcher->pairs);
    findings->tried++;
    findings->skipped += result == TRIAL_SKIPPED;
    findings->was_aborted = result == TRIAL_ABORTED;
    searcher->is_found = result == TRIAL_HOLDS;
}

/* Tries each way to fill the places from `index` on, sharing out `extra` weight among them. */
static void try_fillings(Searcher *searcher, size_t index, int extra, uint64_t try_limit)
{
    if (index == searcher->arity) {
        try_candidate(searcher);
        return;
    }
    for (int own = index + 1 == searcher->arity ? extra : 0; own <= extra; own++) {
        const NumberList *pairs = searcher->by_weight[1 + own];
        for (size_t i = 0; i < number_list_count(pairs) && !is_over(searcher, try_limit); i++) {
            place(searcher, index, number_list_get(pairs, i));
            try_fillings(searcher, index + 1, extra - own, try_limit);
        }
    }
}

static void try_in_order(Searcher *searcher)
{
    uint64_t half = searcher->try_limit - searcher->try_limit / 2;
    uint64_t try_limit = half < MOST_TRIED_IN_ORDER ? half : MOST_TRIED_IN_ORDER;
    for (int weight = 1; weight <= HEAVIEST_IN_ORDER && !is_over(searcher, try_limit); weight++) {
        searcher->by_weight[weight] = generate_all(weight, &searcher->reducer->rules);
        try_fillings(searcher, 0, weight - 1, try_limit);
    }
    for (int weight = 1; weight <= HEAVIEST_IN_ORDER; weight++) {
        number_list_free(searcher->by_weight[weight]);
    }
}

/* The leaves start small and grow, since light numbers are far cheaper to judge and to shrink. */
static void try_at_random(Searcher *searcher)
{
    Random random = {0};
    Rules rules = searcher->reducer->rules;
    int64_t threshold = rules.threshold;
    int64_t depth = rules.depth;
    for (int64_t tries = 0; !is_over(searcher, searcher->try_limit); tries++) {
        int64_t grown = 2 + tries / TRIES_PER_LEAF_VALUE;
        rules.threshold = grown < threshold ? grown : threshold;
        /* Shallow numbers are rare in a homework, but are the ones that people think of. */
        bool is_shallow = random_below(&random, 3) == 0;
        rules.depth = is_shallow && depth > 2 ? 1 + (int)random_below(&random, 2) : depth;
        for (size_t i = 0; i < searcher->arity; i++) {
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
    if (searcher->findings.was_aborted) {
        return false;
    }
    TrialResult result = searcher->trial->run(searcher->trial, pairs);
    searcher->findings.was_aborted = result == TRIAL_ABORTED;
    return result == TRIAL_HOLDS;
}

Findings search_pairs(Trial *trial, size_t arity, const Reducer *reducer, uint64_t try_limit)
{
    Searcher searcher = {
        .property = {still_holds},
        .trial = trial,
        .reducer = reducer,
        .arity = arity,
        .try_limit = try_limit,
        .pairs = memory_zeroed(arity, sizeof(Number *)),
    };
    try_in_order(&searcher);
    try_at_random(&searcher);
    if (searcher.is_found) {
        shrink(&searcher.property, searcher.pairs, &searcher.arity, arity);
    }
    progress_report(reducer->progress, "searching", try_limit, try_limit);

    if (searcher.is_found && !searcher.findings.was_aborted) {
        searcher.findings.witness = searcher.pairs;
        return searcher.findings;
    }
    for (size_t i = 0; i < arity; i++) {
        number_release(searcher.pairs[i]);
    }
    free(searcher.pairs);
    return searcher.findings;
}
