#include "core/strategy.h"

#include "core/redex.h"

static bool choose_as_puzzle(const Number *number, const Rules *rules, Redex *redex, Error *error)
{
    (void)error;
    return redex_furthest(number, rules, ACTION_EXPLODE, SIDE_LEFT, redex) ||
           redex_furthest(number, rules, ACTION_SPLIT, SIDE_LEFT, redex);
}

static bool choose_leftmost(const Number *number, const Rules *rules, Redex *redex, Error *error)
{
    (void)error;
    return redex_first(number, rules, redex);
}

static bool choose_rightmost(const Number *number, const Rules *rules, Redex *redex, Error *error)
{
    (void)error;
    return redex_furthest(number, rules, ACTION_EXPLODE, SIDE_RIGHT, redex) ||
           redex_furthest(number, rules, ACTION_SPLIT, SIDE_RIGHT, redex);
}

static bool choose_split_first(const Number *number, const Rules *rules, Redex *redex, Error *error)
{
    (void)error;
    return redex_furthest(number, rules, ACTION_SPLIT, SIDE_LEFT, redex) ||
           redex_furthest(number, rules, ACTION_EXPLODE, SIDE_LEFT, redex);
}

static bool choose_at_random(const Number *number, const Rules *rules, Redex *redex, Error *error)
{
    (void)error;
    return redex_at_random(number, rules, redex);
}

const Strategy strategies[STRATEGY_COUNT] = {
    [STRATEGY_PUZZLE] = {"puzzle", choose_as_puzzle},
    [STRATEGY_LEFTMOST] = {"leftmost", choose_leftmost},
    [STRATEGY_RIGHTMOST] = {"rightmost", choose_rightmost},
    [STRATEGY_SPLIT_FIRST] = {"split-first", choose_split_first},
    [STRATEGY_RANDOM] = {"random", choose_at_random},
};
