#include "teach/mistakes/model.h"

#include "base/interrupt.h"

/* A right sum of two reduced pairs takes under a thousand steps, and a whole homework paired up
 * and reduced at once takes a few dozen for each leaf. */
enum { PATIENCE = 2000, PATIENCE_PER_LEAF = 100 };

Run run_start(const Number *number)
{
    return (Run){
        .state = number_retain(number),
        .last = {.action = ACTION_START},
        .steps_left = PATIENCE + PATIENCE_PER_LEAF * (int64_t)number_leaf_count(number),
    };
}

Run run_copy(const Run *run)
{
    Run copy = *run;
    copy.state = run->state ? number_retain(run->state) : NULL;
    return copy;
}

void run_free(Run *run)
{
    number_release(run->state);
    run->state = NULL;
}

bool run_step(Run *run, const Model *model)
{
    if (!run->state || !model->choose(run->state, &model->rules, &run->last)) {
        return false;
    }
    Number *next = NULL;
    if (run->steps_left-- > 0 && !interrupt_is_raised()) {
        Event event;
        Error past_a_limit = {0};
        next = step_fire_with(&model->pieces, run->state, &run->last, &event, &past_a_limit);
        if (!next) {
            error_clear(&past_a_limit);
        }
    }
    number_release(run->state);
    run->state = next;
    return next != NULL;
}

bool run_is_finished(const Run *run, const Model *model)
{
    return run->state && !redex_exists(run->state, &model->rules);
}

Number *model_next(const Model *model, const Number *number)
{
    Run run = run_start(number);
    if (!run_step(&run, model)) {
        run_free(&run);
    }
    return run.state;
}

Number *model_reduce(const Model *model, const Number *number)
{
    if (number_height(number) > MAX_NESTING) {
        return NULL;
    }
    Run run = run_start(number);
    while (run_step(&run, model)) {
    }
    return run.state;
}

Number *model_add(const Model *model, const Number *a, const Number *b)
{
    Number *pair = number_pair(number_retain(a), number_retain(b));
    Number *sum = model_reduce(model, pair);
    number_release(pair);
    return sum;
}

static Number *mirrored(const Number *number)
{
    if (!number_is_pair(number)) {
        return number_retain(number);
    }
    return number_pair(mirrored(number_child(number, SIDE_RIGHT)),
                       mirrored(number_child(number, SIDE_LEFT)));
}

bool model_magnitude(const Model *model, const Number *number, int64_t *magnitude)
{
    /* Swapping the weights is the same as swapping the sides. */
    Number *measured = model->swaps_weights ? mirrored(number) : number_retain(number);
    Error overflow = {0};
    bool fits = number_magnitude(measured, magnitude, &overflow);
    error_clear(&overflow);
    number_release(measured);
    return fits;
}
