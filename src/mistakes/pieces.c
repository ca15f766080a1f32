#include "mistakes/pieces.h"

#include "base/memory.h"
#include "core/redex.h"

#include <assert.h>

typedef struct {
    Strategy strategy;
    Quirk quirks;
} QuirkyStrategy;

typedef enum { SEEK_EXPLOSION = 1 << 0, SEEK_SPLIT = 1 << 1, SEEK_EITHER = 3 } Sought;

typedef struct {
    const Rules *rules;
    Quirk quirks;
    Sought sought;
    Redex *redex;
} RedexSearch;

static Side side_searched_first(const RedexSearch *search, const Number *pair)
{
    Quirk quirks = search->sought == SEEK_SPLIT ? search->quirks : QUIRK_NONE;
    for (Side side = SIDE_LEFT; quirks & QUIRK_OWN_LEAVES_FIRST && side <= SIDE_RIGHT; side++) {
        if (!number_is_pair(number_child(pair, side))) {
            return side;
        }
    }
    return quirks & QUIRK_RIGHT_SIDE_FIRST ? SIDE_RIGHT : SIDE_LEFT;
}

static inline bool may_hold(const RedexSearch *search, const Number *subtree, int depth)
{
    return (search->sought & SEEK_EXPLOSION && number_is_pair(subtree) &&
            depth + number_height(subtree) > search->rules->depth) ||
           (search->sought & SEEK_SPLIT &&
            number_largest_leaf(subtree) >= search->rules->threshold);
}

static bool explodes(const RedexSearch *search, const Number *pair, int depth)
{
    enum { LARGEST_DIGIT = 9 };
    return search->sought & SEEK_EXPLOSION && number_height(pair) == 1 &&
           depth >= search->rules->depth &&
           !(search->quirks & QUIRK_SKIPS_TWO_DIGIT_PAIRS &&
             number_largest_leaf(pair) > LARGEST_DIGIT);
}

/* Extends the redex's path, which leads to a subtree that may hold one. */
static bool find_below(const RedexSearch *search, const Number *subtree, bool is_on_left_edge)
{
    Path *path = &search->redex->path;
    if (!number_is_pair(subtree)) {
        search->redex->action = ACTION_SPLIT;
        return !(is_on_left_edge && search->quirks & QUIRK_SKIPS_FIRST_LEAF);
    }
    if (explodes(search, subtree, path->length)) {
        search->redex->action = ACTION_EXPLODE;
        return true;
    }
    Side side = side_searched_first(search, subtree);
    for (int tries = 0; tries < 2; tries++, side = side_opposite(side)) {
        if (may_hold(search, number_child(subtree, side), path->length + 1)) {
            path_push(path, side);
            if (find_below(search, number_child(subtree, side),
                           is_on_left_edge && side == SIDE_LEFT)) {
                return true;
            }
            path->length--;
        }
    }
    return false;
}

/* The core goes straight to a redex, where no quirk makes the search turn back or aside. */
static inline bool find(RedexSearch *search, const Number *number, Sought sought)
{
    Quirk quirks = search->quirks;
    if (sought == SEEK_EXPLOSION && !(quirks & QUIRK_SKIPS_TWO_DIGIT_PAIRS)) {
        return redex_furthest(number, search->rules, ACTION_EXPLODE, SIDE_LEFT, search->redex);
    }
    if (sought == SEEK_SPLIT && !(quirks & (QUIRK_OWN_LEAVES_FIRST | QUIRK_SKIPS_FIRST_LEAF))) {
        Side side = quirks & QUIRK_RIGHT_SIDE_FIRST ? SIDE_RIGHT : SIDE_LEFT;
        return redex_furthest(number, search->rules, ACTION_SPLIT, side, search->redex);
    }
    search->sought = sought;
    search->redex->path.length = 0;
    return may_hold(search, number, 0) && find_below(search, number, true);
}

/* A pass goes on to the right of the last split, and so passes over its halves. */
static bool find_split_further_on(RedexSearch *search, const Number *number)
{
    Path *path = &search->redex->path;
    search->sought = SEEK_SPLIT;
    while (path_cross(path, SIDE_RIGHT)) {
        const Number *subtree = path_follow(number, path);
        if (may_hold(search, subtree, path->length) && find_below(search, subtree, false)) {
            return true;
        }
    }
    return false;
}

static bool choose_with_quirks(const Number *number, const Rules *rules, Redex *redex, Error *error)
{
    (void)error;
    Quirk quirks = ((const QuirkyStrategy *)rules->strategy)->quirks;
    RedexSearch search = {rules, quirks, .redex = redex};
    if (quirks & QUIRK_EITHER_KIND) {
        return find(&search, number, SEEK_EITHER);
    }
    if (redex->action == ACTION_SPLIT &&
        ((quirks & QUIRK_KEEPS_SPLITTING && find(&search, number, SEEK_SPLIT)) ||
         (quirks & QUIRK_SPLITS_IN_ONE_PASS && find_split_further_on(&search, number)))) {
        return true;
    }
    return find(&search, number, SEEK_EXPLOSION) || find(&search, number, SEEK_SPLIT);
}

/* Rules point to their strategy, so each set of quirks needs one that lasts. */
/* clang-format off */
#define QUIRKY_1(quirks) {{.choose = choose_with_quirks}, (Quirk)(quirks)}
#define QUIRKY_4(from) QUIRKY_1(from), QUIRKY_1((from) + 1), QUIRKY_1((from) + 2), QUIRKY_1((from) + 3)
#define QUIRKY_16(from) QUIRKY_4(from), QUIRKY_4((from) + 4), QUIRKY_4((from) + 8), QUIRKY_4((from) + 12)
#define QUIRKY_64(from) QUIRKY_16(from), QUIRKY_16((from) + 16), QUIRKY_16((from) + 32), QUIRKY_16((from) + 48)
/* clang-format on */

const Strategy *strategy_with_quirks(Quirk quirks)
{
    static const QuirkyStrategy every[] = {QUIRKY_64(0), QUIRKY_64(64)};
    assert((size_t)quirks < COUNT_OF(every));
    return &every[quirks].strategy;
}

static Number *halve_larger_first(int64_t value, const Rules *rules, Error *error)
{
    (void)rules;
    (void)error;
    return number_pair(number_leaf(value - value / 2), number_leaf(value / 2));
}

static Number *halve_both_down(int64_t value, const Rules *rules, Error *error)
{
    (void)rules;
    (void)error;
    return number_pair(number_leaf(value / 2), number_leaf(value / 2));
}

static Number *halve_both_up(int64_t value, const Rules *rules, Error *error)
{
    (void)rules;
    (void)error;
    return number_pair(number_leaf(value - value / 2), number_leaf(value - value / 2));
}

const Halves halves_larger_first = {.halve = halve_larger_first};
const Halves halves_both_down = {.halve = halve_both_down};
const Halves halves_both_up = {.halve = halve_both_up};

/* At the whole of the subtree that touches the pair on that side. */
static bool aim_across(const Number *number, const Rules *rules, Side side, Carry *carry,
                       Error *error)
{
    (void)number;
    (void)rules;
    (void)error;
    carry->is_delivered = path_cross(&carry->target, side);
    return true;
}

static bool aim_nowhere(const Number *number, const Rules *rules, Side side, Carry *carry,
                        Error *error)
{
    aim_across(number, rules, side, carry, error);
    carry->is_delivered = false;
    return true;
}

static bool aim_unless_pair(const Number *number, const Rules *rules, Side side, Carry *carry,
                            Error *error)
{
    aim_across(number, rules, side, carry, error);
    carry->is_delivered &= !number_is_pair(path_follow(number, &carry->target));
    return true;
}

static bool aim_at_far_end(const Number *number, const Rules *rules, Side side, Carry *carry,
                           Error *error)
{
    aim_across(number, rules, side, carry, error);
    path_descend(number, &carry->target, side);
    return true;
}

static bool aim_at_far_end_of_sibling(const Number *number, const Rules *rules, Side side,
                                      Carry *carry, Error *error)
{
    int depth = carry->target.length;
    aim_across(number, rules, side, carry, error);
    path_descend(number, &carry->target,
                 carry->target.length == depth ? side : side_opposite(side));
    return true;
}

bool path_is_on_edge(const Path *path, Side side)
{
    Path beyond;
    path_copy(&beyond, path);
    return !path_cross(&beyond, side);
}

/* The pairs that additions made lie down the left edge, the latest at the root. */
bool path_is_operand(const Path *path, size_t additions)
{
    Path parent;
    path_copy(&parent, path);
    parent.length--;
    return (size_t)parent.length < additions && path_is_on_edge(&parent, SIDE_LEFT);
}

static bool aim_within_lines(const Number *number, const Rules *rules, Side side, Carry *carry,
                             Error *error)
{
    size_t additions = ((const StaleNeighbour *)rules->neighbour)->additions;
    aim_across(number, rules, side, carry, error);
    carry->is_delivered = carry->is_delivered && !path_is_operand(&carry->target, additions);
    path_descend(number, &carry->target, side_opposite(side));
    return true;
}

const StaleNeighbour stale_neighbours[MOST_STALE_PARENTS] = {
    {{.aim = aim_within_lines}, 1}, {{.aim = aim_within_lines}, 2}, {{.aim = aim_within_lines}, 3},
    {{.aim = aim_within_lines}, 4}, {{.aim = aim_within_lines}, 5},
};

const Neighbour neighbour_none = {.aim = aim_nowhere};
const Neighbour neighbour_at_far_end_of_sibling = {.aim = aim_at_far_end_of_sibling};
const Neighbour neighbour_unless_pair = {.aim = aim_unless_pair};
const Neighbour neighbour_at_far_end = {.aim = aim_at_far_end};
const Neighbour neighbour_every_leaf = {.aim = aim_across};
