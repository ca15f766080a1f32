#include "debug/trial/probes.h"

#include "base/interrupt.h"
#include "explore/generator.h"
#include "text/homework.h"

#include <assert.h>

enum { POOL_SIZE = 24000, ENOUGH_TO_CHOOSE_FROM = 9, ENOUGH_TO_GENERALISE = 100 };

const char simplest_homework[] = "[5,4]\n[3,7]\n";

/* The series begins with these. Nearly any carry, right or wrong, gives the right answer to one of
 * the explosions, which tells a fault of exploding from one of carrying. */
static const char *const first_candidates[] = {
    simplest_homework,
    "[0,[0,[[3,3],0]]]\n[1,2]\n",
    "[[[[5,0],0],0],0]\n[1,2]\n",
    "[1,2]\n[0,[0,[0,[0,4]]]]\n",
    "[0,[0,[0,[6,0]]]]\n[1,2]\n",
    "[0,[[0,[3,3]],0]]\n[1,2]\n",
};

/* Zeros keep situations apart, and large values bring on splits. */
typedef struct {
    uint64_t zeros_in_eight;
    uint64_t least;
    uint64_t most;
} LeafOdds;

static Number *draw_leaf(Random *random, const LeafOdds *odds)
{
    bool is_zero = random_below(random, 8) < odds->zeros_in_eight;
    uint64_t value = odds->least + random_below(random, odds->most - odds->least + 1);
    return number_leaf(is_zero ? 0 : (int64_t)value);
}

/* A tree of just that height, with a spine that reaches it and some growth off the spine. */
static Number *draw_tree(Random *random, const LeafOdds *odds, int height,
                         uint64_t branches_in_eight)
{
    if (height == 0) {
        return draw_leaf(random, odds);
    }
    int other_height = 0;
    if (height > 1 && random_below(random, 8) < branches_in_eight) {
        other_height = 1 + (int)random_below(random, (uint64_t)height - 1);
    }
    Number *spine = draw_tree(random, odds, height - 1, branches_in_eight);
    Number *other = draw_tree(random, odds, other_height, branches_in_eight);
    return random_below(random, 2) == 0 ? number_pair(spine, other) : number_pair(other, spine);
}

/* Chance seldom gives two such lines, and the first probes need them. */
static Lines draw_equal_weights(Random *random)
{
    int64_t left = 1 + (int64_t)random_below(random, 6);
    int64_t right = 1 + (int64_t)random_below(random, 5);
    Lines lines = {0};
    ARRAY_PUSH(&lines, number_pair(number_leaf(left + PUZZLE_RIGHT_WEIGHT), number_leaf(right)));
    ARRAY_PUSH(&lines, number_pair(number_leaf(left), number_leaf(right + PUZZLE_LEFT_WEIGHT)));
    return lines;
}

static Lines draw_candidate(size_t index)
{
    static const LeafOdds every_odds[] = {{0, 1, 4}, {0, 1, 8}, {2, 1, 4}, {2, 1, 9},
                                          {4, 1, 9}, {3, 5, 9}, {1, 4, 9}};
    static const int heights[] = {1, 1, 1, 2, 3, 4, 4, 4, 4};
    if (index < COUNT_OF(first_candidates)) {
        return lines_from_text(first_candidates[index]);
    }
    Random random = {random_mix(index)};
    uint64_t kind = random_below(&random, 100);
    if (kind < 3) {
        return kind == 0 ? lines_at_random(&random, 2) : draw_equal_weights(&random);
    }
    const LeafOdds *odds = &every_odds[random_below(&random, COUNT_OF(every_odds))];
    uint64_t branches_in_eight = 2 * random_below(&random, 4);
    size_t count = random_below(&random, 8) == 0 ? 3 + (size_t)random_below(&random, 2) : 2;
    Lines lines = {0};
    while (lines.count < count) {
        int height = heights[random_below(&random, COUNT_OF(heights) - (count > 2 ? 3 : 0))];
        ARRAY_PUSH(&lines, draw_tree(&random, odds, height, branches_in_eight));
    }
    return lines;
}

static ProbeTags tag(size_t index, int part, bool weighs_rivals)
{
    Lines lines = draw_candidate(index);
    ProbeTags tags = {.is_weighed = weighs_rivals};
    if (lines_are_distinct(&lines)) {
        tags.meetings = situations_met(&lines, part, weighs_rivals);
    }
    lines_free(&lines);
    return tags;
}

static ProbeTags *tags_of(ProbePool *pool, int part, size_t index)
{
    if (index == pool->tags[part - 1].count) {
        ARRAY_PUSH(&pool->tags[part - 1], tag(index, part, false));
    }
    return &pool->tags[part - 1].items[index];
}

/* In either part, since a crash in the other may take the answer with it. */
static bool touches(size_t index, SituationSet situations)
{
    Lines lines = draw_candidate(index);
    Meetings parts[PART_COUNT];
    situations_meet(&lines, parts);
    lines_free(&lines);
    return (parts[0].touched & situations) != 0;
}

static bool suits(const ProbeSeries *series, ProbeTags *tags, size_t index)
{
    SituationSet bit = situation_bit(series->situation);
    const Meetings *meetings = &tags->meetings;
    if ((meetings->met & (bit | ~series->allowed)) != bit || meetings->touched & series->avoided) {
        return false;
    }
    for (size_t i = 0; i < series->count; i++) {
        if (series->chosen[i] == index) {
            return false;
        }
    }
    if (!(meetings_shown(meetings) & bit) && !tags->is_weighed) {
        *tags = tag(index, series->part, true);
    }
    return meetings_shown(meetings) & bit && !(series->avoided && touches(index, series->avoided));
}

/* The sides take turns. */
static Side side_due(const ProbeSeries *series)
{
    return (Side)(series->count % 2);
}

static bool shows_on_side_due(const ProbeSeries *series, const Meetings *meetings)
{
    return (meetings->shown[side_due(series)] & situation_bit(series->situation)) != 0;
}

/* Higher is better, and the earliest wins a tie. The first explosions take the candidates in order,
 * since those at the start were chosen for them. */
static int merit(const ProbeSeries *series, const Meetings *meetings)
{
    if (series->situation == SITUATION_EXPLOSION || series->situation == SITUATION_ZERO_VALUE) {
        return 0;
    }
    bool is_on_side = shows_on_side_due(series, meetings);
    int breadth = series->count < 2 ? -__builtin_popcountll(meetings->met)
                                    : __builtin_popcountll(meetings->met & ~series->covered);
    return is_on_side * SITUATION_COUNT + breadth;
}

/* What all the candidates so far that meet the situation have in common. */
typedef struct {
    size_t count;
    SituationSet common;
} Prerequisites;

static void narrow_prerequisites(Prerequisites *prerequisites, const ProbeSeries *series,
                                 const Meetings *meetings)
{
    if (meetings->met & situation_bit(series->situation)) {
        prerequisites->count++;
        prerequisites->common &= meetings->met;
    }
}

static bool is_hopeless(const Prerequisites *prerequisites, const ProbeSeries *series)
{
    return prerequisites->count >= ENOUGH_TO_GENERALISE &&
           prerequisites->common & ~series->allowed & ~situation_bit(series->situation);
}

Lines probes_next(ProbePool *pool, ProbeSeries *series)
{
    assert(series->count < MOST_PROBES);
    size_t best = 0;
    int best_merit = 0;
    size_t suitable = 0;
    /* The situations of part 2 are common, and slow to tag. */
    size_t size = situation_rows[series->situation].area == AREA_PART_2 ? POOL_SIZE / 8 : POOL_SIZE;
    Prerequisites prerequisites = {.common = ~(SituationSet)0};
    for (size_t i = 0; i < size && !is_hopeless(&prerequisites, series) && !interrupt_is_raised();
         i++) {
        /* What is drawn already costs nothing to look through. */
        if (series->count + suitable >= ENOUGH_TO_CHOOSE_FROM &&
            (i == pool->tags[series->part - 1].count || series->avoided)) {
            break;
        }
        ProbeTags *tags = tags_of(pool, series->part, i);
        narrow_prerequisites(&prerequisites, series, &tags->meetings);
        if (suits(series, tags, i) &&
            (suitable++ == 0 || merit(series, &tags->meetings) > best_merit)) {
            best = i;
            best_merit = merit(series, &tags->meetings);
        }
    }
    if (suitable == 0) {
        return (Lines){0};
    }
    const Meetings *meetings = &tags_of(pool, series->part, best)->meetings;
    series->covered |= meetings->met;
    series->last_side =
        shows_on_side_due(series, meetings) ? side_due(series) : side_opposite(side_due(series));
    series->chosen[series->count++] = best;
    return draw_candidate(best);
}

void probe_pool_free(ProbePool *pool)
{
    for (size_t i = 0; i < PART_COUNT; i++) {
        free(pool->tags[i].items);
    }
}
