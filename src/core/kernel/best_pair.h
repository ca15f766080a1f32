/* The best sum of two packed lines.
 *
 * Heavy lines are tried first. A pair is skipped, or given up part of the way, only if its mass
 * cannot even tie with the best so far (ranking.h). So the winner, and the choice among equals, are
 * those of trying all.
 */
#ifndef CORE_KERNEL_BEST_PAIR_H
#define CORE_KERNEL_BEST_PAIR_H

#include "core/best.h"
#include "core/kernel/lanes.h"

enum { BEST_LINES_PER_THREAD = 250 };

/* Ignores gaps. The magnitude is -1 if there is no pair to try.
 * After Ctrl-C it returns soon, and the result means nothing. */
Best packed_best(const Engine *engine, const Packed *lines, size_t count, Progress *progress);

#endif
