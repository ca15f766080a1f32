/* One step of a reduction: firing a redex, and the event that tells what happened. */
#ifndef CORE_STEP_H
#define CORE_STEP_H

#include "core/redex.h"

/* An event borrows its numbers. */
typedef struct {
    Action action;
    const Number *before; /* NULL for ACTION_START and ACTION_ADD */
    const Number *after;
    Path path;        /* of the redex */
    Carry carry[2];   /* of an explosion, indexed by Side */
    bool is_by_hand;  /* a person chose the redex, not the strategy */
    const char *note; /* NULL, or a user's printable text about `after` */
} Event;

/* The smaller half on the left; and the nearest regular number on each side. */
extern const Halves puzzle_halves;
extern const Neighbour puzzle_neighbour;

/* The number after `redex` fires, or NULL on failure. It fills in an explosion's carries.
 * What nobody else holds of `number` is reused, so a reduction that is not watched copies nothing.
 */
Number *step_apply(Number *number, const Rules *rules, const Redex *redex, Carry carry[2],
                   Error *error);

/* The same for a number that is still wanted. `event` borrows both numbers. */
Number *step_fire(const Number *number, const Rules *rules, const Redex *redex, Event *event,
                  Error *error);

#endif
