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

enum { PACKED_SLOTS = 16, PACKED_EMPTY = 0x80 };

typedef struct {
    uint8_t slot[PACKED_SLOTS];
} Packed;

/* False unless `number` is a pair that the puzzle's rules leave as it is. */
bool packed_from_number(const Number *number, Packed *packed);

Number *packed_to_number(const Packed *packed);

#endif
