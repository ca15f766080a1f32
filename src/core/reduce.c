#include "core/reduce.h"

#include "base/interrupt.h"
#include "core/kernel/add.h"

static bool tell(const Reducer *reducer, const Event *event, Error *error)
{
    return !reducer->observer || reducer->observer->observe(reducer->observer, event, error);
}

static bool may_take_step(const Rules *rules, int64_t steps_taken, Error *error)
{
    if (steps_taken >= rules->step_limit) {
        error_set_limit(error, "the reduction takes", (size_t)rules->step_limit, "step");
        error_hint(error, "for a script or `solve`, `--set steps=N` changes the step limit");
        return false;
    }
    return interrupt_check(error);
}

static Number *run_steps(const Reducer *reducer, Action opening, const Number *start, Error *error)
{
    Event event = {.action = opening, .after = start};
    if (!number_check_limits(start, error) || !tell(reducer, &event, error)) {
        return NULL;
    }
    Number *state = number_retain(start);
    Redex redex;
    for (int64_t steps = 0; state && redex_choose(state, &reducer->rules, &redex); steps++) {
        Number *next = NULL;
        if (may_take_step(&reducer->rules, steps, error)) {
            next = step_fire(state, &redex, &event, error);
        }
        if (next && !tell(reducer, &event, error)) {
            number_release(next);
            next = NULL;
        }
        number_release(state);
        state = next;
    }
    return state;
}

Number *reduce(const Reducer *reducer, const Number *number, Error *error)
{
    return run_steps(reducer, ACTION_START, number, error);
}

Number *reduce_addition(const Reducer *reducer, const Number *a, const Number *b, Error *error)
{
    Packed first;
    Packed second;
    if (kernel_serves(reducer) && packed_from_number(a, &first) && packed_from_number(b, &second)) {
        Packed sum = packed_add(&first, &second);
        return packed_to_number(&sum);
    }
    Number *pair = number_pair(number_retain(a), number_retain(b));
    Number *sum = run_steps(reducer, ACTION_ADD, pair, error);
    number_release(pair);
    return sum;
}
