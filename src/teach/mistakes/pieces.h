/* Wrong pieces for the stepper, each with the shape of the right one that it replaces. */
#ifndef TEACH_MISTAKES_PIECES_H
#define TEACH_MISTAKES_PIECES_H

#include "core/step.h"

/* In place of redex_choose(). On entry `redex` is the one that fired last. */
bool choose_splits_until_none(const Number *number, const Rules *rules, Redex *redex);
bool choose_splits_in_one_pass(const Number *number, const Rules *rules, Redex *redex);

/* In place of step_halve(). */
Number *halve_larger_first(int64_t value);
Number *halve_both_down(int64_t value);
Number *halve_both_up(int64_t value);

/* In place of step_deliver(). */
Number *deliver_unless_pair(Number *number, const Path *from, Side side, Carry *carry,
                            Error *error);
Number *deliver_to_far_end(Number *number, const Path *from, Side side, Carry *carry, Error *error);
Number *deliver_to_every_leaf(Number *number, const Path *from, Side side, Carry *carry,
                              Error *error);

#endif
