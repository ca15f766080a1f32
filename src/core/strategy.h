/* The strategies that have names. */
#ifndef CORE_STRATEGY_H
#define CORE_STRATEGY_H

#include "core/rules.h"

typedef enum {
    STRATEGY_PUZZLE,      /* the leftmost explosion, else the leftmost split */
    STRATEGY_LEFTMOST,    /* the leftmost of either kind; a pair comes before its own leaves */
    STRATEGY_RIGHTMOST,   /* the rightmost explosion, else the rightmost split */
    STRATEGY_SPLIT_FIRST, /* the leftmost split, else the leftmost explosion */
    STRATEGY_RANDOM,      /* any one, as a function of the seed and the number */
    STRATEGY_COUNT
} StrategyId;

extern const Strategy strategies[STRATEGY_COUNT];

#endif
