/* The project's own random generator (SplitMix64), so that a seed means the same everywhere.
 * Stored worksheets depend on its exact output: it must never change. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

/* Start one as (Random){seed}. */
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);

/* A value from 0 up to, but without, `bound`, which is at least 1. */
uint64_t random_below(Random *random, uint64_t bound);

/* A seed that differs from run to run, and is short enough to type. */
uint64_t random_fresh_seed(void);

/* Scrambles `bits`, so that each one affects all of the result. */
static inline uint64_t random_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

#endif
