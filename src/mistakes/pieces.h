/* Wrong pieces for the rules. They have no names, since each goes by its mistake's. */
#ifndef MISTAKES_PIECES_H
#define MISTAKES_PIECES_H

#include "core/rules.h"

extern const Strategy strategy_leftmost_action;
extern const Strategy strategy_splits_until_none;
extern const Strategy strategy_splits_in_one_pass;

extern const Halves halves_larger_first;
extern const Halves halves_both_down;
extern const Halves halves_both_up;

extern const Neighbour neighbour_unless_pair;
extern const Neighbour neighbour_at_far_end;
extern const Neighbour neighbour_every_leaf;

#endif
