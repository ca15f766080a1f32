/* Many additions at once, one in each byte lane of the processor's vectors.
 *
 * Some additions take twice as long as the usual one, so the lanes do not wait for each other. They
 * all work for a spell, and then each that has finished is given its next operands.
 */
#ifndef CORE_KERNEL_LANES_H
#define CORE_KERNEL_LANES_H

#include "core/kernel/packed.h"
#include "core/rules.h"

#include <stdalign.h>

enum { LANES = 256 };

/* A packed number in each lane, stored slot by slot. */
typedef struct {
    alignas(64) uint8_t slot[PACKED_SLOTS][LANES];
} Batch;

typedef struct {
    Batch sum;
    Batch addend;
    alignas(64) uint16_t magnitude[LANES];

    /* A lane gives up once its leaves add up to less than this, and ends with a magnitude of 0. */
    uint16_t least_mass;

    /* The lanes that have finished, in order. Only in these do `sum` and `magnitude` mean anything,
     * and only these may be given other operands. */
    uint8_t idle[LANES];
    size_t idle_count;

    /* How far the others have come. */
    Batch is_empty;
    alignas(64) uint8_t cursor[LANES];
} Lanes;

/* All idle, with zeros for operands. */
void lanes_clear(Lanes *lanes);

/* Each idle lane starts to add its addend to its sum, and then all work for a spell. */
typedef void BatchAdder(Lanes *lanes);

/* One source, compiled for each instruction set. */
BatchAdder batch_add_baseline;
BatchAdder batch_add_avx2;
BatchAdder batch_add_avx512;

/* The adders that this processor can run, fastest first, then NULL. */
BatchAdder *batch_adder(size_t index);

/* How to run the kernel. The core chooses one; tests try them all. */
typedef struct {
    BatchAdder *add;
    size_t threads;
} Engine;

static inline void batch_put(Batch *batch, size_t lane, const Packed *number)
{
#pragma GCC unroll 16
    for (int slot = 0; slot < PACKED_SLOTS; slot++) {
        batch->slot[slot][lane] = number->slot[slot];
    }
}

Packed batch_get(const Batch *batch, size_t lane);

#endif
