/* The built-ins on numbers. */
#include "lang/builtins/builtin.h"

#include "core/best.h"
#include "explore/generator.h"
#include "lang/value/list.h"

#include <inttypes.h>

static const Rules *rules_of(const Call *call)
{
    return &call_settings(call)->reducer.rules;
}

static Value run_mag(const Call *call)
{
    int64_t magnitude = 0;
    if (!rules_magnitude(rules_of(call), call->number, &magnitude, call->error)) {
        return NO_VALUE;
    }
    if (call->use == USE_VIEW) {
        call->machine->measured = number_retain(call->number);
    }
    return value_integer(magnitude);
}

static Value run_reduce(const Call *call)
{
    return value_from_number(reduce(&call_settings(call)->reducer, call->number, call->error));
}

/* With no redex, the number is unchanged. */
static Value fire(const Call *call, const Redex *redex, bool is_by_hand)
{
    if (!redex) {
        return call->error->class == ERROR_NONE ? value_of_number(call->number) : NO_VALUE;
    }
    return value_from_number(reduce_one_step(&call_settings(call)->reducer, call->number, redex,
                                             is_by_hand, call->error));
}

static Value run_next(const Call *call)
{
    Redex redex = {0};
    return fire(call,
                redex_choose(call->number, rules_of(call), &redex, call->error) ? &redex : NULL,
                false);
}

static Value fire_leftmost(const Call *call, Action action)
{
    Redex redex = {0};
    bool is_found = redex_furthest(call->number, rules_of(call), action, SIDE_LEFT, &redex);
    return fire(call, is_found ? &redex : NULL, true);
}

static Value run_explode(const Call *call)
{
    return fire_leftmost(call, ACTION_EXPLODE);
}

static Value run_split(const Call *call)
{
    return fire_leftmost(call, ACTION_SPLIT);
}

typedef struct {
    Observer observer;
    Observer *outer; /* a view that is watching too, or NULL */
    List *states;
    size_t levels; /* a step copies a path, so memory grows with the depth of each state */
} Collector;

static bool collect_state(Observer *observer, const Event *event, Error *error)
{
    Collector *collector = (Collector *)observer;
    collector->levels += (size_t)number_height(event->after);
    if (collector->levels > MAX_KEPT_STATE_LEVELS) {
        error_set_limit(error, "the depths of these states add up to", MAX_KEPT_STATE_LEVELS,
                        "level");
        error_hint(error, "steps keeps every state; `trace` shows them without keeping any");
        return false;
    }
    return list_append(collector->states, value_of_number(event->after), error) &&
           (!collector->outer || collector->outer->observe(collector->outer, event, error));
}

static Value run_steps(const Call *call)
{
    Reducer reducer = call_settings(call)->reducer;
    Collector collector = {{collect_state}, reducer.observer, list_new(0), 0};
    reducer.observer = &collector.observer;
    Number *reduced = reduce(&reducer, call->number, call->error);
    Value states = list_finish(collector.states, reduced != NULL);
    number_release(reduced);
    return states;
}

static Value run_is_reduced(const Call *call)
{
    return value_boolean(!redex_exists(call->number, rules_of(call)));
}

static Value run_is_pair(const Call *call)
{
    return value_boolean(call->arguments[0].type == VALUE_PAIR);
}

static Value run_left(const Call *call)
{
    return value_of_number(number_child(call->number, SIDE_LEFT));
}

static Value run_right(const Call *call)
{
    return value_of_number(number_child(call->number, SIDE_RIGHT));
}

static Value run_depth(const Call *call)
{
    return value_integer(number_height(call->number));
}

static bool append_leaves(List *leaves, const Number *number, Error *error)
{
    if (!number_is_pair(number)) {
        return list_append(leaves, value_integer(number_value(number)), error);
    }
    return append_leaves(leaves, number_child(number, SIDE_LEFT), error) &&
           append_leaves(leaves, number_child(number, SIDE_RIGHT), error);
}

static Value run_leaves(const Call *call)
{
    List *leaves = list_new(number_leaf_count(call->number));
    return list_finish(leaves, append_leaves(leaves, call->number, call->error));
}

static Value run_random(const Call *call)
{
    Random *random = &call_settings(call)->random;
    if (call->count == 0) {
        return value_from_number(generate_random(random, rules_of(call)));
    }
    int64_t bound = call->arguments[0].integer;
    if (bound < 1) {
        error_set(call->error, ERROR_RUNTIME, "there is no integer from 0 and below %" PRId64,
                  bound);
        return NO_VALUE;
    }

    /* Draws past the last whole multiple of the bound would favour the small results. */
    uint64_t usable = UINT64_MAX - UINT64_MAX % (uint64_t)bound;
    uint64_t draw = random_next(random);
    while (draw >= usable) {
        draw = random_next(random);
    }
    return value_integer((int64_t)(draw % (uint64_t)bound));
}

static Value run_abs(const Call *call)
{
    Value n = call->arguments[0];
    Operator op = n.integer < 0 ? OPERATOR_SUBTRACT : OPERATOR_ADD;
    return operator_apply(op, value_integer(0), n, &call_settings(call)->reducer, call->error);
}

static Number *find_best(const Call *call, Best *best)
{
    const NumberList *numbers = list_numbers(call->arguments[0].list);
    if (!numbers || number_list_count(numbers) < 2) {
        error_set(call->error, ERROR_RUNTIME,
                  "the best sum is chosen from a list of two or more pairs, %s",
                  numbers ? "and this one is too short" : "and this one holds something else");
        return NULL;
    }
    return best_sum(&call_settings(call)->reducer, numbers, best, call->error);
}

static Value run_best(const Call *call)
{
    Best best;
    return value_from_number(find_best(call, &best));
}

static Value run_best_pair(const Call *call)
{
    Best best;
    Number *sum = find_best(call, &best);
    if (!sum) {
        return NO_VALUE;
    }
    number_release(sum);
    Value indices[] = {value_integer((int64_t)best.first), value_integer((int64_t)best.second)};
    return list_of(indices, COUNT_OF(indices), call->error);
}

const Builtin number_builtins[] = {
    {{"mag", "mag(x)", "The magnitude: 3 times the left's plus 2 times the right's.",
      "mag([[1,2],3])", "27"},
     .run = run_mag,
     .parameters = {TAKES_NUMBER}},
    {{"reduce", "reduce(x)", "The number once nothing more can explode or split.",
      "reduce([11,[1,[2,[3,[4,5]]]]])", "[[5,6],[1,[2,[7,0]]]]"},
     .run = run_reduce,
     .parameters = {TAKES_NUMBER}},
    {{"next", "next(x)", "The number after one step, or unchanged if it is reduced.",
      "next([10,11])", "[[5,5],11]"},
     .run = run_next,
     .parameters = {TAKES_NUMBER},
     .wants_unreduced = true},
    {{"explode", "explode(x)", "The number after its leftmost explosion, if it has one.",
      "explode([[[[[9,8],1],2],3],4])", "[[[[0,9],2],3],4]"},
     .run = run_explode,
     .parameters = {TAKES_NUMBER},
     .wants_unreduced = true},
    {{"split", "split(x)", "The number after its leftmost split, if it has one.", "split([1,11])",
      "[1,[5,6]]"},
     .run = run_split,
     .parameters = {TAKES_NUMBER},
     .wants_unreduced = true},
    {{"steps", "steps(x)",
      "The states of the reduction, first and last included; for those of a + b, give it [a,b].",
      "steps([10,1])", "{[10,1], [[5,5],1]}"},
     .run = run_steps,
     .parameters = {TAKES_NUMBER},
     .wants_unreduced = true},
    {{"is_reduced", "is_reduced(x)", "Whether nothing can explode or split.", "is_reduced([10,1])",
      "false"},
     .run = run_is_reduced,
     .parameters = {TAKES_NUMBER},
     .wants_unreduced = true},
    {{"is_pair", "is_pair(x)", "Whether the value is a pair.", "is_pair(7)", "false"},
     .run = run_is_pair,
     .parameters = {TAKES_ANY}},
    {{"left", "left(pair)", "The pair's first element.", "left([[1,2],3])", "[1,2]"},
     .run = run_left,
     .parameters = {TAKES_PAIR}},
    {{"right", "right(pair)", "The pair's second element.", "right([[1,2],3])", "3"},
     .run = run_right,
     .parameters = {TAKES_PAIR}},
    {{"depth", "depth(x)", "How many pairs lie around the deepest regular number.",
      "depth([[1,2],3])", "2"},
     .run = run_depth,
     .parameters = {TAKES_NUMBER}},
    {{"leaves", "leaves(x)", "The regular numbers, from left to right.", "leaves([[1,2],3])",
      "{1, 2, 3}"},
     .run = run_leaves,
     .parameters = {TAKES_NUMBER}},
    {{"random", "random() or random(n)",
      "A reduced pair, shaped like a line of a real homework; or an integer from 0 and without n.",
      "{is_reduced(random()), random(1)}", "{true, 0}"},
     .run = run_random,
     .parameters = {TAKES_INTEGER},
     .arity = ARITY_LAST_OPTIONAL},
    {{"abs", "abs(n)", "The integer without its sign.", "abs(-7)", "7"},
     .run = run_abs,
     .parameters = {TAKES_INTEGER}},
    {{"best", "best(list)", "The sum of two different items that has the largest magnitude.",
      "best({[1,1], [2,2], [3,3]})", "[[3,3],[2,2]]"},
     .run = run_best,
     .parameters = {TAKES_LIST}},
    {{"best_pair", "best_pair(list)",
      "The indices of those two items; on a tie, the first in reading order.",
      "best_pair({[1,1], [2,2], [3,3]})", "{2, 1}"},
     .run = run_best_pair,
     .parameters = {TAKES_LIST}},
    {.run = NULL},
};
