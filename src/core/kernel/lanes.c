#include "core/kernel/lanes.h"
#include "core/rules.h"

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

typedef uint8_t Bytes __attribute__((vector_size(16)));

static Bytes load(const Batch *batch, int slot, size_t lane)
{
    Bytes bytes;
    memcpy(&bytes, &batch->slot[slot][lane], sizeof bytes);
    return bytes;
}

/* The magnitude of a subtree, from those of its halves. If no leaf ends in its middle, it is one
 * leaf, whose value is on the right. */
static Bytes combine(Bytes middle_slot, Bytes left, Bytes right)
{
    Bytes is_leaf = (Bytes)(middle_slot == PACKED_EMPTY);
    return (right & is_leaf) |
           ((PUZZLE_LEFT_WEIGHT * left + PUZZLE_RIGHT_WEIGHT * right) & ~is_leaf);
}

/* Four slots weigh 9 * 25 at most, which still fits a byte. */
static Bytes quarter_magnitudes(const Batch *sums, int first, size_t lane)
{
    Bytes slots[4];
    for (int i = 0; i < 4; i++) {
        slots[i] = load(sums, first + i, lane);
    }
    return combine(slots[1], combine(slots[0], slots[0], slots[1]),
                   combine(slots[2], slots[2], slots[3]));
}

void batch_magnitudes(const Batch *sums, uint16_t magnitudes[LANES])
{
    typedef uint16_t Words __attribute__((vector_size(2 * sizeof(Bytes))));
    for (size_t lane = 0; lane < LANES; lane += sizeof(Bytes)) {
        Words quarters[4];
        for (int i = 0; i < 4; i++) {
            quarters[i] = __builtin_convertvector(quarter_magnitudes(sums, 4 * i, lane), Words);
        }
        /* The top two levels of a sum are always pairs. */
        Words left = PUZZLE_LEFT_WEIGHT * quarters[0] + PUZZLE_RIGHT_WEIGHT * quarters[1];
        Words right = PUZZLE_LEFT_WEIGHT * quarters[2] + PUZZLE_RIGHT_WEIGHT * quarters[3];
        Words whole = PUZZLE_LEFT_WEIGHT * left + PUZZLE_RIGHT_WEIGHT * right;
        memcpy(&magnitudes[lane], &whole, sizeof whole);
    }
}
