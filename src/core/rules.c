#include "core/rules.h"

#include "base/integer.h"
#include "core/step.h"
#include "core/strategy.h"

#include <inttypes.h>
#include <string.h>

const Rules puzzle_rules = {
    .depth = PUZZLE_DEPTH,
    .threshold = PUZZLE_THRESHOLD,
    .weights = {[SIDE_LEFT] = PUZZLE_LEFT_WEIGHT, [SIDE_RIGHT] = PUZZLE_RIGHT_WEIGHT},
    .strategy = &strategies[STRATEGY_PUZZLE],
    .halves = &puzzle_halves,
    .neighbour = &puzzle_neighbour,
    .step_limit = USUAL_STEP_LIMIT,
};

bool rules_are_puzzle(const Rules *rules)
{
    Rules puzzle = puzzle_rules;
    puzzle.seed = rules->seed;
    puzzle.step_limit = rules->step_limit;
    return memcmp(rules, &puzzle, sizeof puzzle) == 0;
}

/* A piece that a mistake has swapped has no name: the mistake's stands for it. */
static void append_piece(Buffer *changes, const char *piece, const char *name)
{
    if (name && strcmp(name, "puzzle") != 0) {
        buffer_printf(changes, ", %s %s", piece, name);
    }
}

void rules_append_changes(Buffer *buffer, const Rules *rules)
{
    Buffer changes = {0};
    if (rules->depth != puzzle_rules.depth) {
        buffer_printf(&changes, ", depth %" PRId64, rules->depth);
    }
    if (rules->threshold != puzzle_rules.threshold) {
        buffer_printf(&changes, ", split %" PRId64, rules->threshold);
    }
    append_piece(&changes, "strategy", rules->strategy->name);
    append_piece(&changes, "halves", rules->halves->name);
    append_piece(&changes, "neighbour", rules->neighbour->name);
    if (memcmp(rules->weights, puzzle_rules.weights, sizeof rules->weights) != 0) {
        buffer_printf(&changes, ", weights [%" PRId64 ",%" PRId64 "]", rules->weights[SIDE_LEFT],
                      rules->weights[SIDE_RIGHT]);
    }
    append_piece(&changes, "mistake", rules->mistake);
    buffer_append(buffer, changes.length > 0 ? changes.text + strlen(", ") : "");
    buffer_free(&changes);
}

bool rules_try_magnitude(const Rules *rules, const Number *number, int64_t *magnitude)
{
    if (!number_is_pair(number)) {
        *magnitude = number_value(number);
        return true;
    }
    int64_t left = 0;
    int64_t right = 0;
    return rules_try_magnitude(rules, number->child[SIDE_LEFT], &left) &&
           rules_try_magnitude(rules, number->child[SIDE_RIGHT], &right) &&
           integer_multiply(left, rules->weights[SIDE_LEFT], &left) &&
           integer_multiply(right, rules->weights[SIDE_RIGHT], &right) &&
           integer_add(left, right, magnitude);
}

bool rules_magnitude(const Rules *rules, const Number *number, int64_t *magnitude, Error *error)
{
    bool fits = rules_try_magnitude(rules, number, magnitude);
    if (!fits) {
        error_set(error, ERROR_LIMIT, "integer overflow: the magnitude does not fit in 64 bits");
    }
    return fits;
}
