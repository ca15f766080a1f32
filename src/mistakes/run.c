#include "mistakes/run.h"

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

bool run_step(Run *run, const Rules *rules)
{
    Error past_a_limit = {0};
    if (!run->state || !redex_choose(run->state, rules, &run->last, &past_a_limit)) {
        return false;
    }
    if (run->steps_left-- <= 0 || interrupt_is_raised()) {
        run_free(run);
        return false;
    }
    run->state = step_apply(run->state, rules, &run->last, run->carry, &past_a_limit);
    if (!run->state) {
        error_clear(&past_a_limit);
    }
    return run->state != NULL;
}

bool run_is_finished(const Run *run, const Rules *rules)
{
    Redex next = run->last;
    return run->state && !redex_choose(run->state, rules, &next, &(Error){0});
}

Number *run_next(const Rules *rules, const Number *number)
{
    Run run = run_start(number);
    if (!run_step(&run, rules)) {
        run_free(&run);
    }
    return run.state;
}

Number *run_reduce(const Rules *rules, const Number *number)
{
    if (number_height(number) > MAX_NESTING) {
        return NULL;
    }
    Run run = run_start(number);
    while (run_step(&run, rules)) {
    }
    return run.state;
}

Number *run_add(const Rules *rules, const Number *a, const Number *b)
{
    Number *pair = number_pair(number_retain(a), number_retain(b));
    Number *sum = run_reduce(rules, pair);
    number_release(pair);
    return sum;
}
