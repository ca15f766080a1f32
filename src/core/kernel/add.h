/* The puzzle's addition on packed numbers, for when nobody watches the steps.
 *
 * Why it gives what the stepper gives:
 *
 * 1. The first explosions. In [a,b], the pairs inside four others are those that fill two
 *    neighbouring slots of a or b. They all explode, from left to right, before anything splits,
 *    and an explosion makes no new deep pair. So one pass folds 32 slots into 16.
 *
 * 2. The splits. After that, only a split can make a pair that explodes: the split of a leaf that
 *    is one slot wide. The new pair explodes at once, so the two steps are one move, in which the
 *    leaf becomes 0 and its halves go to its neighbours. A wider leaf splits where it stands.
 *
 * 3. The order. A cursor stands at the leftmost leaf that may be 10 or more. A move changes only
 *    one leaf to the left of the cursor, so the cursor either goes back to that leaf, or goes on.
 *
 * Why a value fits a byte: at each end of [a,b] a value is thrown off or a leaf is missing, so
 * at most 30 nines are left, 270 in all, and no move adds to the total. Three of the four subtrees
 * at depth 2 hold at most 26 nines, so with a total above 255 each of the four holds 5 or more.
 * It always will, since a move gives 5 or more to the leaf's sibling. That leaves 270 - 3 * 5.
 *
 * Why the step limit is out of reach: weigh each unit in the k-th leaf by 289 - k^2, for k from 1.
 * The weighted total starts below 270 * 289. A move lowers it by 10 or more, and a wider leaf's
 * split, of which there are at most 12, only raises some k. So there are under 7,803 moves.
 */
#ifndef CORE_KERNEL_ADD_H
#define CORE_KERNEL_ADD_H

#include "core/kernel/packed.h"
#include "core/reduce.h"

/* Whether the kernel may stand in for the stepper. */
static inline bool kernel_serves(const Reducer *reducer)
{
    enum { MOST_STEPS_OF_AN_ADDITION = 20000 };
    return !reducer->observer && rules_are_puzzle(&reducer->rules) &&
           reducer->rules.step_limit >= MOST_STEPS_OF_AN_ADDITION;
}

/* One addition at a time. lanes.h does many at once. */
Packed packed_add(const Packed *a, const Packed *b);

#endif
