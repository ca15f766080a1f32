#include "mistakes/pieces.h"

#include "core/redex.h"
#include "core/strategy.h"

static bool choose_leftmost_action(const Number *number, const Rules *rules, Redex *redex,
                                   Error *error)
{
    return strategies[STRATEGY_LEFTMOST].choose(number, rules, redex, error);
}

static bool choose_splits_until_none(const Number *number, const Rules *rules, Redex *redex,
                                     Error *error)
{
    bool is_splitting = redex->action == ACTION_SPLIT;
    return (is_splitting && redex_furthest(number, rules, ACTION_SPLIT, SIDE_LEFT, redex)) ||
           puzzle_rules.strategy->choose(number, rules, redex, error);
}

static bool choose_splits_in_one_pass(const Number *number, const Rules *rules, Redex *redex,
                                      Error *error)
{
    if (redex->action == ACTION_SPLIT) {
        /* The search goes on to the right of the last split, and so passes over its halves. */
        while (redex_next(number, rules, redex)) {
            if (redex->action == ACTION_SPLIT) {
                return true;
            }
        }
    }
    return puzzle_rules.strategy->choose(number, rules, redex, error);
}

const Strategy strategy_leftmost_action = {.choose = choose_leftmost_action};
const Strategy strategy_splits_until_none = {.choose = choose_splits_until_none};
const Strategy strategy_splits_in_one_pass = {.choose = choose_splits_in_one_pass};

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

const Neighbour neighbour_unless_pair = {.aim = aim_unless_pair};
const Neighbour neighbour_at_far_end = {.aim = aim_at_far_end};
const Neighbour neighbour_every_leaf = {.aim = aim_across};
