#include "core/kernel/add.h"

/* The sum under construction. Slot i is at index i + 1, between two slots that swallow what is
 * thrown off the ends. */
typedef struct {
    unsigned value[PACKED_SLOTS + 2];
    unsigned ends; /* a bit for each index at which a leaf ends */
} Row;

enum { BEFORE_FIRST = 0, AFTER_LAST = PACKED_SLOTS + 1 };

static void explode_deep_pairs(Row *row, const Packed *a, const Packed *b)
{
    unsigned carry = 0;
    *row = (Row){.ends = 1U << BEFORE_FIRST | 1U << AFTER_LAST};
#pragma GCC unroll 16
    for (int slot = 0; slot < PACKED_SLOTS; slot++) {
        const uint8_t *two = &(slot < PACKED_SLOTS / 2 ? a : b)->slot[2 * slot % PACKED_SLOTS];
        /* Masks, since these two follow no pattern that a branch predictor could learn. */
        unsigned explodes = -(unsigned)(two[0] != PACKED_EMPTY);
        unsigned ends_leaf = -(unsigned)(two[1] != PACKED_EMPTY);
        row->value[slot] += (two[0] + carry) & explodes;
        row->value[slot + 1] = (two[1] + carry) & ends_leaf & ~explodes;
        row->ends |= (2U << slot) & ends_leaf;
        carry = (two[1] & explodes) | (carry & ~ends_leaf);
    }
}

static int end_after(const Row *row, int index)
{
    return index + 1 + __builtin_ctz(row->ends >> (index + 1));
}

static int end_before(const Row *row, int index)
{
    return 31 - __builtin_clz(row->ends & ((1U << index) - 1));
}

/* Splits the leaf at the cursor, and returns where the cursor goes. */
static int make_move(Row *row, int cursor)
{
    unsigned left_half = row->value[cursor] / 2;
    unsigned right_half = row->value[cursor] - left_half;
    if (row->ends >> (cursor - 1) & 1) {
        int next = end_after(row, cursor);
        row->value[BEFORE_FIRST] = 0;
        row->value[cursor - 1] += left_half;
        row->value[cursor] = 0;
        row->value[next] += right_half;
        return cursor - 1 != BEFORE_FIRST && row->value[cursor - 1] > PACKED_LARGEST ? cursor - 1
                                                                                     : next;
    }
    int middle = (end_before(row, cursor) + cursor) / 2;
    row->ends |= 1U << middle;
    row->value[middle] = left_half;
    row->value[cursor] = right_half;
    return middle;
}

Packed packed_add(const Packed *a, const Packed *b)
{
    Row row;
    explode_deep_pairs(&row, a, b);
    for (int cursor = end_after(&row, BEFORE_FIRST); cursor != AFTER_LAST;) {
        cursor =
            row.value[cursor] > PACKED_LARGEST ? make_move(&row, cursor) : end_after(&row, cursor);
    }
    Packed sum;
#pragma GCC unroll 16
    for (int slot = 0; slot < PACKED_SLOTS; slot++) {
        sum.slot[slot] =
            (uint8_t)(row.value[slot + 1] | (~row.ends >> (slot + 1) & 1) * PACKED_EMPTY);
    }
    return sum;
}
