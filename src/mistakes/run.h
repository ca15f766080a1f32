/* Reducing under rules that may be wrong. Nothing here prints or fails: a run that would go on for
 * ever, or past a limit, gives up instead. */
#ifndef MISTAKES_RUN_H
#define MISTAKES_RUN_H

#include "core/step.h"

/* A reduction in progress. What its strategy does next may depend on what it did last. */
typedef struct {
    Number *state; /* NULL once it has given up */
    Redex last;
    Carry carry[2]; /* of the last explosion */
    int64_t steps_left;
} Run;

Run run_start(const Number *number);
Run run_copy(const Run *run);
void run_free(Run *run);

/* Takes one step. False if the rules see none, or the run gives up. */
bool run_step(Run *run, const Rules *rules);

/* Whether the rules take the run's state for reduced. */
bool run_is_finished(const Run *run, const Rules *rules);

/* The first state after `number`, or NULL if the rules take it for reduced. */
Number *run_next(const Rules *rules, const Number *number);

/* These return NULL on giving up. */
Number *run_reduce(const Rules *rules, const Number *number);
Number *run_add(const Rules *rules, const Number *a, const Number *b);

#endif
