#include "core/kernel/packed.h"

#include "core/redex.h"

static void pack(const Number *number, uint8_t *slots, int width)
{
    if (number->height == 0) {
        slots[width - 1] = (uint8_t)number->largest;
        return;
    }
    pack(number->child[SIDE_LEFT], slots, width / 2);
    pack(number->child[SIDE_RIGHT], slots + width / 2, width / 2);
}

bool packed_from_number(const Number *number, Packed *packed)
{
    if (number->height == 0 || redex_exists(number, &puzzle_rules)) {
        return false;
    }
    *packed = packed_blank();
    pack(number, packed->slot, PACKED_SLOTS);
    return true;
}

/* A run of slots is a pair exactly when a leaf ends in the middle of it. */
static Number *unpack(const uint8_t *slots, int width)
{
    int half = width / 2;
    if (width == 1 || slots[half - 1] == PACKED_EMPTY) {
        return number_leaf(slots[width - 1]);
    }
    return number_pair(unpack(slots, half), unpack(slots + half, half));
}

Number *packed_to_number(const Packed *packed)
{
    return unpack(packed->slot, PACKED_SLOTS);
}
