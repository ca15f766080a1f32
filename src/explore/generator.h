/* Reduced pairs to try things on: random ones, and all of them from the smallest up. */
#ifndef EXPLORE_GENERATOR_H
#define EXPLORE_GENERATOR_H

#include "base/random.h"
#include "core/lines.h"
#include "core/number_list.h"
#include "core/rules.h"

/* A pair that is reduced under `rules`. Under the puzzle's, it is shaped like a real homework's. */
Number *generate_random(Random *random, const Rules *rules);

/* A homework of such pairs. */
Lines lines_at_random(Random *random, size_t count);

/* `number` with one of its leaves drawn again. */
Number *generate_variation(Random *random, const Rules *rules, const Number *number);

/* Every pair that is reduced under `rules` and has this size: the number of its pairs plus the
 * sum of its leaves. [0,0] has size 1, and each size has about four times as many as the last. */
NumberList *generate_all(int size, const Rules *rules);

#endif
