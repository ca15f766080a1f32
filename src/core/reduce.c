#include "core/reduce.h"

#include "base/interrupt.h"
#include "core/kernel/add.h"

bool reducer_tell(const Reducer *reducer, const Event *event, Error *error)
{
    return !reducer->observer || reducer->observer->observe(reducer->observer, event, error);
}

bool reducer_may_step(const Reducer *reducer, int64_t steps_taken, Error *error)
{
    const Rules *rules = &reducer->rules;
    if (steps_taken >= rules->step_limit) {
        error_set_limit(error, "the reduction takes", (size_t)rules->step_limit, "step");
        error_hint(error, "for a script or `solve`, `--set steps=N` changes the step limit");
        return false;
    }
    return interrupt_check(error);
}

/* The next state, or NULL on failure. */
static Number *take_step(const Reducer *reducer, Number *state, const Redex *redex, Event *event,
                         Error *error)
{
    if (!reducer->observer) {
        return step_apply(state, &reducer->rules, redex, event->carry, error);
    }
    Number *next = step_fire(state, &reducer->rules, redex, event, error);
    if (next && !reducer_tell(reducer, event, error)) {
        number_release(next);
        next = NULL;
    }
    number_release(state);
    return next;
}

static Number *run_steps(const Reducer *reducer, Action opening, Number *state, Error *error)
{
    const Rules *rules = &reducer->rules;
    Event event = {.action = opening, .after = state};
    Redex redex = {0};
    bool goes_on = number_check_limits(state, error) && reducer_tell(reducer, &event, error);
    for (int64_t steps = 0; goes_on && redex_choose(state, rules, &redex, error); steps++) {
        goes_on = reducer_may_step(reducer, steps, error);
        if (goes_on) {
            state = take_step(reducer, state, &redex, &event, error);
            goes_on = state != NULL;
        }
    }
    if (!goes_on || error->class != ERROR_NONE) {
        number_release(state);
        return NULL;
    }
    return state;
}

Number *reduce(const Reducer *reducer, const Number *number, Error *error)
{
    return run_steps(reducer, ACTION_START, number_retain(number), error);
}

Number *reduce_one_step(const Reducer *reducer, const Number *number, const Redex *redex,
                        bool is_by_hand, Error *error)
{
    Event event;
    Number *after = step_fire(number, &reducer->rules, redex, &event, error);
    event.is_by_hand = is_by_hand;
    if (after &&
        !(reducer_tell(reducer, &(Event){.action = ACTION_START, .after = number}, error) &&
          reducer_tell(reducer, &event, error))) {
        number_release(after);
        return NULL;
    }
    return after;
}

Number *reduce_addition(const Reducer *reducer, const Number *a, const Number *b, Error *error)
{
    Packed first;
    Packed second;
    if (kernel_serves(reducer) && packed_from_number(a, &first) && packed_from_number(b, &second)) {
        Packed sum = packed_add(&first, &second);
        return packed_to_number(&sum);
    }
    return run_steps(reducer, ACTION_ADD, number_pair(number_retain(a), number_retain(b)), error);
}
