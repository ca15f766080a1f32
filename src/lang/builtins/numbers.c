/* The built-ins on one number. */
#include "lang/builtins/builtin.h"

#include "explore/generator.h"
#include "lang/value/list.h"

static const Rules *rules_of(const Call *call)
{
    return &call->settings->reducer.rules;
}

static Value run_mag(const Call *call)
{
    int64_t magnitude = 0;
    return rules_magnitude(rules_of(call), call->number, &magnitude, call->error)
               ? value_integer(magnitude)
               : NO_VALUE;
}

static Value run_reduce(const Call *call)
{
    return value_from_number(reduce(&call->settings->reducer, call->number, call->error));
}

/* With no redex, the number is unchanged. */
static Value fire(const Call *call, const Redex *redex)
{
    Event event;
    return value_from_number(
        redex ? step_fire(call->number, rules_of(call), redex, &event, call->error)
              : number_retain(call->number));
}

static Value run_next(const Call *call)
{
    Redex redex = {0};
    return fire(call,
                redex_choose(call->number, rules_of(call), &redex, call->error) ? &redex : NULL);
}

static Value fire_leftmost(const Call *call, Action action)
{
    Redex redex = {0};
    bool is_found = redex_furthest(call->number, rules_of(call), action, SIDE_LEFT, &redex);
    return fire(call, is_found ? &redex : NULL);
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
    Reducer reducer = call->settings->reducer;
    Collector collector = {{collect_state}, reducer.observer, list_new(), 0};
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
    List *leaves = list_new();
    return list_finish(leaves, append_leaves(leaves, call->number, call->error));
}

static Value run_random(const Call *call)
{
    return value_from_number(generate_random(&call->settings->random, rules_of(call)));
}

const Builtin number_builtins[] = {
    {{"mag", "mag(x)", "The magnitude: 3 times the left's plus 2 times the right's.",
      "mag([[1,2],3])", "27"},
     .run = run_mag,
     .trait = TRAIT_MEASURES,
     .parameters = {TAKES_NUMBER}},
    {{"reduce", "reduce(x)", "The number once nothing more can explode or split.",
      "reduce([11,[1,[2,[3,[4,5]]]]])", "[[5,6],[1,[2,[7,0]]]]"},
     .run = run_reduce,
     .parameters = {TAKES_NUMBER}},
    {{"next", "next(x)", "The number after one step, or unchanged if it is reduced.",
      "next([10,11])", "[[5,5],11]"},
     .run = run_next,
     .parameters = {TAKES_NUMBER},
     .trait = TRAIT_WANTS_UNREDUCED},
    {{"explode", "explode(x)", "The number after its leftmost explosion, if it has one.",
      "explode([[[[[9,8],1],2],3],4])", "[[[[0,9],2],3],4]"},
     .run = run_explode,
     .parameters = {TAKES_NUMBER},
     .trait = TRAIT_WANTS_UNREDUCED},
    {{"split", "split(x)", "The number after its leftmost split, if it has one.", "split([1,11])",
      "[1,[5,6]]"},
     .run = run_split,
     .parameters = {TAKES_NUMBER},
     .trait = TRAIT_WANTS_UNREDUCED},
    {{"steps", "steps(x)",
      "The states of the reduction, first and last included; for those of a + b, give it [a,b].",
      "steps([10,1])", "{[10,1], [[5,5],1]}"},
     .run = run_steps,
     .parameters = {TAKES_NUMBER},
     .trait = TRAIT_WANTS_UNREDUCED},
    {{"is_reduced", "is_reduced(x)", "Whether nothing can explode or split.", "is_reduced([10,1])",
      "false"},
     .run = run_is_reduced,
     .parameters = {TAKES_NUMBER},
     .trait = TRAIT_WANTS_UNREDUCED},
    {{"is_pair", "is_pair(x)", "Whether the value is a pair.", "is_pair(7)", "false"},
     .run = run_is_pair,
     .parameters = {TAKES_ANY}},
    {{"left", "left(pair)", "The pair's first element.", "left([[1,2],3])", "[1,2]"},
     .run = run_left,
     .trait = TRAIT_GIVES_NUMBER,
     .parameters = {TAKES_PAIR}},
    {{"right", "right(pair)", "The pair's second element.", "right([[1,2],3])", "3"},
     .run = run_right,
     .trait = TRAIT_GIVES_NUMBER,
     .parameters = {TAKES_PAIR}},
    {{"depth", "depth(x)", "How many pairs lie around the deepest regular number.",
      "depth([[1,2],3])", "2"},
     .run = run_depth,
     .parameters = {TAKES_NUMBER}},
    {{"leaves", "leaves(x)", "The regular numbers, from left to right.", "leaves([[1,2],3])",
      "{1, 2, 3}"},
     .run = run_leaves,
     .parameters = {TAKES_NUMBER}},
    {{"random", "random()", "A reduced pair, shaped like a line of a real homework.",
      "is_reduced(random())", "true"},
     .run = run_random},
    {.run = NULL},
};
