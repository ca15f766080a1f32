/* A model of a solver: the core's stepper, with any of its pieces swapped for a wrong one.
 * mistake.h builds the models. Nothing here prints or fails: a model that would run for ever, or
 * past a limit, gives up instead. */
#ifndef TEACH_MISTAKES_MODEL_H
#define TEACH_MISTAKES_MODEL_H

#include "core/step.h"

/* Which sums of two lines part 2 tries. */
typedef enum { ORDER_BOTH, ORDER_EARLIER_FIRST, ORDER_LATER_FIRST } Order;

typedef struct {
    Rules rules;

    /* Replaces `redex`, the one that fired last or an ACTION_START, with the next one. */
    bool (*choose)(const Number *number, const Rules *rules, Redex *redex);
    StepPieces pieces;

    bool reduces_at_end;
    Order order;
    bool adds_line_to_itself;
    bool swaps_weights;
} Model;

/* A reduction in progress under some model, which may depend on what it did last. */
typedef struct {
    Number *state; /* NULL once it has given up */
    Redex last;
    int64_t steps_left;
} Run;

Run run_start(const Number *number);
Run run_copy(const Run *run);
void run_free(Run *run);

/* Takes one step. False if the model sees none, or gives up. */
bool run_step(Run *run, const Model *model);

/* Whether the model takes the run's state for reduced. */
bool run_is_finished(const Run *run, const Model *model);

/* The first state after `number`, or NULL if the model takes it for reduced. */
Number *model_next(const Model *model, const Number *number);

/* These return NULL, or false, on giving up. */
Number *model_reduce(const Model *model, const Number *number);
Number *model_add(const Model *model, const Number *a, const Number *b);
bool model_magnitude(const Model *model, const Number *number, int64_t *magnitude);

#endif
