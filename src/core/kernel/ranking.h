/* Which sums could have a large magnitude, known without adding.
 *
 * No step raises the total of the leaves, and what the first explosions throw off the two ends
 * of [a,b] can be read from a and b. What is left is the sum's mass. Its magnitude is at most that
 * of the same mass packed, as nines, into the slots that weigh most.
 */
#ifndef CORE_KERNEL_RANKING_H
#define CORE_KERNEL_RANKING_H

#include "core/kernel/packed.h"

typedef struct {
    uint32_t index; /* of the line */
    uint32_t mass;
} Ranked;

/* The lines as first and as second operands, each from the heaviest down. Gaps are left out, and
 * so is any line that has stood twice before: it could only tie with a pair that comes earlier. */
typedef struct {
    Ranked *as_operand[2]; /* indexed by Side */
    size_t count;
} Ranking;

Ranking ranking_new(const Packed *lines, size_t count);
void ranking_free(Ranking *ranking);

/* The least mass with which a sum can reach that magnitude. */
uint32_t ranking_mass_needed(int magnitude);

#endif
