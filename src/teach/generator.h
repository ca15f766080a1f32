/* Reduced pairs to try things on: random ones, and all of them from the smallest up. */
#ifndef TEACH_GENERATOR_H
#define TEACH_GENERATOR_H

#include "base/random.h"
#include "core/number.h"
#include "core/rules.h"

/* A pair that is reduced under `rules`. Under the puzzle's, it is shaped like a real homework's. */
Number *generate_random(Random *random, const Rules *rules);

#endif
