/* Many additions at once, one in each byte lane of the processor's vectors. */
#ifndef CORE_KERNEL_LANES_H
#define CORE_KERNEL_LANES_H

#include "core/kernel/packed.h"

#include <stdalign.h>

enum { LANES = 256 };

/* A packed number in each lane, stored slot by slot. */
typedef struct {
    alignas(64) uint8_t slot[PACKED_SLOTS][LANES];
} Batch;

/* Adds each lane of `addend` to the same lane of `sum`. */
typedef void BatchAdder(Batch *sum, const Batch *addend);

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

/* The magnitude in each lane of a batch of sums. */
void batch_magnitudes(const Batch *sums, uint16_t magnitudes[LANES]);

#endif
