/* The parameters of reduction: what can fire, and what goes first. */
#ifndef CORE_RULES_H
#define CORE_RULES_H

#include "base/buffer.h"

#include <stdbool.h>

typedef enum {
    STRATEGY_PUZZLE,      /* the leftmost explosion, else the leftmost split */
    STRATEGY_LEFTMOST,    /* the leftmost of either kind; a pair comes before its own leaves */
    STRATEGY_RIGHTMOST,   /* the rightmost explosion, else the rightmost split */
    STRATEGY_SPLIT_FIRST, /* the leftmost split, else the leftmost explosion */
    STRATEGY_RANDOM,      /* any one, as a function of the seed and the number */
    STRATEGY_COUNT
} Strategy;

typedef struct {
    int depth;         /* a pair inside this many pairs explodes; 1 or more */
    int64_t threshold; /* a regular number this large splits; 2 or more */
    Strategy strategy;
    uint64_t seed;      /* for STRATEGY_RANDOM */
    int64_t step_limit; /* for one reduction */
} Rules;

extern const Rules puzzle_rules;

/* Whether `rules` reduce every number as the puzzle does, given enough steps. */
bool rules_are_puzzle(const Rules *rules);

/* What differs from the puzzle, as in "depth 2, split 5, strategy leftmost". */
void rules_append_changes(Buffer *buffer, const Rules *rules);

const char *strategy_name(Strategy strategy);

#endif
