/* A reduced pair in 16 bytes.
 *
 * A reduced number is at most four levels deep, so it fits a full tree with 16 slots along the
 * bottom. A leaf inside d pairs covers 16 >> d slots. Its value sits in the last of them, and
 * the others are empty:
 *
 *     [[1,[2,3]],4]     . . . 1   . 2 . 3   . . . .   . . . 4
 */
#ifndef CORE_KERNEL_PACKED_H
#define CORE_KERNEL_PACKED_H

#include "core/number.h"

#include <string.h>

enum { PACKED_SLOTS = 16, PACKED_LARGEST = 9, PACKED_EMPTY = 0x80 };

typedef struct {
    uint8_t slot[PACKED_SLOTS];
} Packed;

static inline Packed packed_blank(void)
{
    Packed blank;
    memset(blank.slot, PACKED_EMPTY, PACKED_SLOTS);
    return blank;
}

/* The last leaf of any number ends in the last slot. Without that, this is no number. */
static inline bool packed_is_gap(const Packed *packed)
{
    return packed->slot[PACKED_SLOTS - 1] == PACKED_EMPTY;
}

static inline bool packed_equal(const Packed *a, const Packed *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* False unless `number` is a pair that the puzzle's rules leave as it is. */
bool packed_from_number(const Number *number, Packed *packed);

Number *packed_to_number(const Packed *packed);

#endif
