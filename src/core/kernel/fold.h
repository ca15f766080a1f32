/* Adding many packed lines to a sum, in order.
 *
 * That looks serial, but a sum soon forgets its past: two folds over the same lines, from
 * different starts, are nearly always equal after a few dozen additions. So the lines are cut
 * into chunks, one for each lane of each thread. A lane starts from a guess, warms up on the lines
 * before its chunk, notes the sum with which it enters the chunk, and folds to the chunk's end.
 *
 * The guess cannot make the result wrong. The chunks are then joined in order, and a lane's
 * result is taken only from a line at which its sum was the true one. Until then, which may be
 * never, the chunk is done again.
 */
#ifndef CORE_KERNEL_FOLD_H
#define CORE_KERNEL_FOLD_H

#include "core/kernel/lanes.h"

/* The fewest lines for which one thread's lanes are worth their warming up. */
enum { FOLD_WARM_UP = 48, FOLD_LINES_PER_THREAD = LANES * FOLD_WARM_UP / 3 };

/* After Ctrl-C it returns soon, and the result means nothing. */
Packed packed_fold(const Engine *engine, Packed sum, const Packed *lines, size_t count);

#endif
