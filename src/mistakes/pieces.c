#include "mistakes/pieces.h"

#include "base/memory.h"
#include "core/redex.h"

#include <assert.h>

typedef struct {
    Strategy strategy;
    Quirk quirks;
} QuirkyStrategy;

static bool has_quirk(const Rules *rules, Quirk quirk)
{
    return (((const QuirkyStrategy *)rules->strategy)->quirks & quirk) != 0;
}

static bool is_overlooked(const Number *number, const Rules *rules, const Redex *redex)
{
    enum { LARGEST_DIGIT = 9 };
    if (redex->action == ACTION_EXPLODE) {
        return has_quirk(rules, QUIRK_SKIPS_TWO_DIGIT_PAIRS) &&
               number_largest_leaf(path_follow(number, &redex->path)) > LARGEST_DIGIT;
    }
    bool is_first = has_quirk(rules, QUIRK_SKIPS_FIRST_LEAF);
    for (int depth = 0; is_first && depth < redex->path.length; depth++) {
        is_first = path_turn(&redex->path, depth) == SIDE_LEFT;
    }
    return is_first;
}

/* Moves `redex` rightwards, to the next one of that kind that is not overlooked. */
static bool find_next(const Number *number, const Rules *rules, Action action, Redex *redex)
{
    while (redex_next(number, rules, redex)) {
        if (redex->action == action && !is_overlooked(number, rules, redex)) {
            return true;
        }
    }
    return false;
}

static bool find_explosion(const Number *number, const Rules *rules, Redex *redex)
{
    return redex_furthest(number, rules, ACTION_EXPLODE, SIDE_LEFT, redex) &&
           (!is_overlooked(number, rules, redex) ||
            find_next(number, rules, ACTION_EXPLODE, redex));
}

static Side side_searched_first(const Number *pair, const Rules *rules)
{
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        if (has_quirk(rules, QUIRK_OWN_LEAVES_FIRST) && !number_is_pair(number_child(pair, side))) {
            return side;
        }
    }
    return has_quirk(rules, QUIRK_RIGHT_SIDE_FIRST) ? SIDE_RIGHT : SIDE_LEFT;
}

/* Extends the redex's path, which leads to `subtree`. */
static bool find_split_below(const Number *number, const Number *subtree, const Rules *rules,
                             Redex *redex)
{
    if (!number_is_pair(subtree)) {
        return !is_overlooked(number, rules, redex);
    }
    Side side = side_searched_first(subtree, rules);
    for (int tries = 0; tries < 2; tries++, side = side_opposite(side)) {
        const Number *child = number_child(subtree, side);
        if (number_largest_leaf(child) >= rules->threshold) {
            path_push(&redex->path, side);
            if (find_split_below(number, child, rules, redex)) {
                return true;
            }
            redex->path.length--;
        }
    }
    return false;
}

static bool find_split(const Number *number, const Rules *rules, Redex *redex)
{
    redex->action = ACTION_SPLIT;
    redex->path.length = 0;
    return number_largest_leaf(number) >= rules->threshold &&
           find_split_below(number, number, rules, redex);
}

static bool find_either(const Number *number, const Rules *rules, Redex *redex)
{
    bool is_found = redex_first(number, rules, redex);
    while (is_found && is_overlooked(number, rules, redex)) {
        is_found = redex_next(number, rules, redex);
    }
    return is_found;
}

static bool choose_with_quirks(const Number *number, const Rules *rules, Redex *redex, Error *error)
{
    (void)error;
    if (has_quirk(rules, QUIRK_EITHER_KIND)) {
        return find_either(number, rules, redex);
    }
    bool is_splitting = redex->action == ACTION_SPLIT;
    if (is_splitting && has_quirk(rules, QUIRK_KEEPS_SPLITTING)) {
        return find_split(number, rules, redex) || find_explosion(number, rules, redex);
    }
    /* A pass goes on to the right of the last split, and so passes over its halves. */
    if (is_splitting && has_quirk(rules, QUIRK_SPLITS_IN_ONE_PASS) &&
        find_next(number, rules, ACTION_SPLIT, redex)) {
        return true;
    }
    return find_explosion(number, rules, redex) || find_split(number, rules, redex);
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

/* The pairs that additions made lie down the left edge, the latest at the root. */
static bool aim_within_lines(size_t additions, const Number *number, Side side, Carry *carry)
{
    carry->is_delivered = path_cross(&carry->target, side);
    int depth = carry->target.length - 1;
    bool is_barred = carry->is_delivered && (size_t)depth < additions;
    while (is_barred && depth > 0) {
        is_barred = path_turn(&carry->target, --depth) == SIDE_LEFT;
    }
    carry->is_delivered &= !is_barred;
    path_descend(number, &carry->target, side_opposite(side));
    return true;
}

static bool aim_within_operand(const Number *number, const Rules *rules, Side side, Carry *carry,
                               Error *error)
{
    (void)rules;
    (void)error;
    return aim_within_lines(1, number, side, carry);
}

typedef struct {
    Neighbour neighbour;
    size_t additions;
} StaleNeighbour;

static bool aim_past_no_addition(const Number *number, const Rules *rules, Side side, Carry *carry,
                                 Error *error)
{
    (void)error;
    size_t additions = ((const StaleNeighbour *)rules->neighbour)->additions;
    return aim_within_lines(additions, number, side, carry);
}

const Neighbour *neighbour_within_lines(size_t additions)
{
    /* What earlier additions made has exploded. */
    static const StaleNeighbour every[] = {
        {{.aim = aim_past_no_addition}, 1}, {{.aim = aim_past_no_addition}, 2},
        {{.aim = aim_past_no_addition}, 3}, {{.aim = aim_past_no_addition}, 4},
        {{.aim = aim_past_no_addition}, 5},
    };
    assert(additions > 0);
    return &every[(additions < COUNT_OF(every) ? additions : COUNT_OF(every)) - 1].neighbour;
}

const Neighbour neighbour_none = {.aim = aim_nowhere};
const Neighbour neighbour_at_far_end_of_sibling = {.aim = aim_at_far_end_of_sibling};
const Neighbour neighbour_within_operand = {.aim = aim_within_operand};
const Neighbour neighbour_unless_pair = {.aim = aim_unless_pair};
const Neighbour neighbour_at_far_end = {.aim = aim_at_far_end};
const Neighbour neighbour_every_leaf = {.aim = aim_across};
