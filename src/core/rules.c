#include "core/rules.h"

#include <inttypes.h>

const Rules puzzle_rules = {
    .depth = 4,
    .threshold = 10,
    .strategy = STRATEGY_PUZZLE,
    .step_limit = 10000000,
};

bool rules_are_puzzle(const Rules *rules)
{
    return rules->depth == puzzle_rules.depth && rules->threshold == puzzle_rules.threshold &&
           rules->strategy == puzzle_rules.strategy;
}

void rules_append_changes(Buffer *buffer, const Rules *rules)
{
    const char *separator = "";
    if (rules->depth != puzzle_rules.depth) {
        buffer_printf(buffer, "depth %d", rules->depth);
        separator = ", ";
    }
    if (rules->threshold != puzzle_rules.threshold) {
        buffer_printf(buffer, "%ssplit %" PRId64, separator, rules->threshold);
        separator = ", ";
    }
    if (rules->strategy != puzzle_rules.strategy) {
        buffer_printf(buffer, "%sstrategy %s", separator, strategy_name(rules->strategy));
    }
}

const char *strategy_name(Strategy strategy)
{
    static const char *const names[STRATEGY_COUNT] = {
        [STRATEGY_PUZZLE] = "puzzle",       [STRATEGY_LEFTMOST] = "leftmost",
        [STRATEGY_RIGHTMOST] = "rightmost", [STRATEGY_SPLIT_FIRST] = "split-first",
        [STRATEGY_RANDOM] = "random",
    };
    return names[strategy];
}
