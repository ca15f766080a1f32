/* One step of a reduction: firing a redex, and the event that tells what happened. */
#ifndef CORE_STEP_H
#define CORE_STEP_H

#include "core/redex.h"

/* One half of an exploded pair, and where it went. */
typedef struct {
    int64_t value;
    bool is_delivered; /* false if no regular number lies on that side */
    Path target;       /* the leaf that received it, the same before and after the step */
} Carry;

/* An event borrows its numbers. */
typedef struct {
    Action action;
    const Number *before; /* NULL for ACTION_START and ACTION_ADD */
    const Number *after;
    Path path;      /* of the redex */
    Carry carry[2]; /* of an explosion, indexed by Side */
} Event;

/* The number after `redex` fires, or NULL past a limit. `event` borrows both numbers. */
Number *step_fire(const Number *number, const Redex *redex, Event *event, Error *error);

/* The pieces that a step is made of. A model of someone's mistake swaps one of them. */
typedef struct {
    /* The pair that `value` splits into. */
    Number *(*halve)(int64_t value);

    /* `number` with the carry added on that side of `from`. Fills in where it went. */
    Number *(*deliver)(Number *number, const Path *from, Side side, Carry *carry, Error *error);
} StepPieces;

Number *step_halve(int64_t value);
Number *step_deliver(Number *number, const Path *from, Side side, Carry *carry, Error *error);

/* `number` with `amount` added to the leaf at `path`, or NULL on overflow. */
Number *step_add_to_leaf(Number *number, const Path *path, int64_t amount, Error *error);

Number *step_fire_with(const StepPieces *pieces, const Number *number, const Redex *redex,
                       Event *event, Error *error);

#endif
