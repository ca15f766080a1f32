#include "core/kernel/lanes.h"

BatchAdder *batch_adder(size_t index)
{
    BatchAdder *adders[3];
    size_t count = 0;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512bw")) {
        adders[count++] = batch_add_avx512;
    }
    if (__builtin_cpu_supports("avx2")) {
        adders[count++] = batch_add_avx2;
    }
#endif
    adders[count++] = batch_add_baseline;
    return index < count ? adders[index] : NULL;
}

Packed batch_get(const Batch *batch, size_t lane)
{
    Packed number;
    for (int slot = 0; slot < PACKED_SLOTS; slot++) {
        number.slot[slot] = batch->slot[slot][lane];
    }
    return number;
}

void lanes_clear(Lanes *lanes)
{
    *lanes = (Lanes){.idle_count = LANES};
    for (size_t lane = 0; lane < LANES; lane++) {
        lanes->idle[lane] = (uint8_t)lane;
        lanes->cursor[lane] = PACKED_SLOTS;
    }
}
