/* The addition of add.h in vector form. A file that includes this defines ADDER, the function's
 * name; VECTOR_BYTES; and TARGET, the attribute that selects its instructions.
 *
 * Lanes cannot branch apart, so each has its own cursor, and the code sweeps over the slots,
 * forwards and backwards in turn. At each slot, the lanes whose cursors stand there take one turn
 * of the loop in add.c, and masks hold the others still. Each lane so makes exactly the moves that
 * it would make alone.
 */
#include "core/kernel/lanes.h"

typedef uint8_t Bytes __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t Words __attribute__((vector_size(2 * VECTOR_BYTES)));
typedef Bytes Mask; /* all ones or all zeros in each lane */

/* A move waits for the one before it, so several vectors in turn keep the processor busy. Many
 * stay a loop, or the sweep would outgrow the processor's cache of instructions. */
enum { WAYS = LANES / VECTOR_BYTES, WAYS_UNROLLED = WAYS <= 4 ? WAYS : 1 };

/* An addition of real lines takes about 19. */
enum { SWEEPS_IN_A_SPELL = 6 };

typedef enum { FORWARDS, BACKWARDS } Direction;

/* A value on its way to a wide leaf waits in an empty slot until the cursor takes it along. */
typedef struct {
    Bytes value[PACKED_SLOTS];
    Mask is_empty[PACKED_SLOTS];
    Bytes cursor;
} Rows;

INLINE TARGET Bytes load(const Batch *batch, int slot, int lane)
{
    Bytes bytes;
    memcpy(&bytes, &batch->slot[slot][lane], sizeof bytes);
    return bytes;
}

INLINE TARGET Bytes choose(Mask mask, Bytes if_set, Bytes if_clear)
{
    return (if_set & mask) | (if_clear & ~mask);
}

INLINE TARGET void explode_deep_pairs(Rows *rows, const Batch *a, const Batch *b, int lane)
{
    Bytes carry = {0};
#pragma GCC unroll 16
    for (int slot = 0; slot < PACKED_SLOTS; slot++) {
        const Batch *half = slot < PACKED_SLOTS / 2 ? a : b;
        Bytes first = load(half, 2 * slot % PACKED_SLOTS, lane);
        Bytes second = load(half, 2 * slot % PACKED_SLOTS + 1, lane);
        Mask explodes = (Mask)(first != PACKED_EMPTY);
        Mask is_empty = (Mask)(second == PACKED_EMPTY);
        if (slot > 0) {
            rows->value[slot - 1] += (first + carry) & explodes;
        }
        rows->value[slot] = ((second & ~is_empty) + carry) & ~explodes;
        rows->is_empty[slot] = is_empty;
        carry = second & explodes;
    }
}

/* Adds to a slot on the left. Returns the lanes in which that slot must now split. */
INLINE TARGET Mask give_left(Rows *rows, int slot, Bytes amount, Mask gives)
{
    if (slot < 0) {
        return (Mask){0};
    }
    rows->value[slot] += amount & gives;
    rows->is_empty[slot] &= ~gives;
    return (Mask)(rows->value[slot] > PACKED_LARGEST) & gives;
}

/* In a sum, a leaf is 1, 2 or 4 slots wide, and ends at a multiple of its width. `slot` is a
 * constant once the loops are unrolled, so each slot keeps only the cases that it can meet. */
INLINE TARGET void visit(Rows *rows, int slot, Direction direction)
{
    const Mask none = {0};
    Bytes value = rows->value[slot];
    Mask is_here = (Mask)(rows->cursor == (uint8_t)slot);
    /* A cursor that the forward sweep has left behind stands at a leaf that must split. */
    bool is_known = direction == BACKWARDS;
    Mask passes = is_known || slot % 4 == 3 ? none : is_here & rows->is_empty[slot];
    Mask splits = is_known ? is_here : is_here & ~passes & (Mask)(value > PACKED_LARGEST);
    Mask is_wide = slot % 2 == 1 ? splits & rows->is_empty[slot - 1] : none;
    Mask is_widest = slot % 4 == 3 ? is_wide & rows->is_empty[slot - 2] : none;

    Bytes left_half = (value >> 1) & splits;
    Bytes goes_right = (value - left_half) & (passes | (splits & ~is_wide));
    rows->value[slot] = value - left_half - goes_right;
    if (slot + 1 < PACKED_SLOTS) {
        rows->value[slot + 1] += goes_right;
    }

    /* A mask is -1 where it is set. The cursor goes on by one, or back by one or two; after a wide
     * split it stays, unless the left half must split too. */
    Mask back_one = give_left(rows, slot - 1, left_half, splits & ~is_widest);
    Mask back_two = slot % 4 == 3 ? give_left(rows, slot - 2, left_half, is_widest) : none;
    Mask goes_on =
        is_here & ~back_one & ~(is_wide & (Mask)(rows->value[slot] > PACKED_LARGEST)) & ~back_two;
    rows->cursor += back_one + back_two + back_two - goes_on;
}

INLINE TARGET void visit_each(Rows rows[WAYS], int slot, Direction direction)
{
#pragma GCC unroll WAYS_UNROLLED
    for (int way = 0; way < WAYS; way++) {
        visit(&rows[way], slot, direction);
    }
}

INLINE TARGET void sweep(Rows rows[WAYS])
{
#pragma GCC unroll 16
    for (int slot = 0; slot < PACKED_SLOTS; slot++) {
        visit_each(rows, slot, FORWARDS);
    }
#pragma GCC unroll 16
    for (int slot = PACKED_SLOTS - 2; slot > 0; slot--) {
        visit_each(rows, slot, BACKWARDS);
    }
}

/* The magnitude of a subtree, from those of its halves. If no leaf ends in its middle, it is one
 * leaf, whose value is on the right. */
INLINE TARGET Bytes combine(Bytes middle_slot, Bytes left, Bytes right)
{
    Mask is_leaf = (Mask)(middle_slot == PACKED_EMPTY);
    return choose(is_leaf, right, PUZZLE_LEFT_WEIGHT * left + PUZZLE_RIGHT_WEIGHT * right);
}

/* Four slots weigh 9 * 25 at most, which still fits a byte. */
INLINE TARGET Bytes quarter_magnitudes(const Batch *sums, int first, int lane)
{
    Bytes slots[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        slots[i] = load(sums, first + i, lane);
    }
    return combine(slots[1], combine(slots[0], slots[0], slots[1]),
                   combine(slots[2], slots[2], slots[3]));
}

INLINE TARGET void store_magnitudes(Lanes *lanes, int lane)
{
    Words quarters[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        quarters[i] = __builtin_convertvector(quarter_magnitudes(&lanes->sum, 4 * i, lane), Words);
    }

    /* The top two levels of a sum are always pairs. */
    Words left = PUZZLE_LEFT_WEIGHT * quarters[0] + PUZZLE_RIGHT_WEIGHT * quarters[1];
    Words right = PUZZLE_LEFT_WEIGHT * quarters[2] + PUZZLE_RIGHT_WEIGHT * quarters[3];
    Words whole = PUZZLE_LEFT_WEIGHT * left + PUZZLE_RIGHT_WEIGHT * right;
    memcpy(&lanes->magnitude[lane], &whole, sizeof whole);
}

INLINE TARGET void begin_spell(Rows *rows, const Lanes *lanes, int lane)
{
    Bytes cursor;
    memcpy(&cursor, &lanes->cursor[lane], sizeof cursor);
    Mask starts = (Mask)(cursor == PACKED_SLOTS);
    explode_deep_pairs(rows, &lanes->sum, &lanes->addend, lane);
    rows->cursor = cursor & ~starts;
#pragma GCC unroll 16
    for (int slot = 0; slot < PACKED_SLOTS; slot++) {
        rows->value[slot] = choose(starts, rows->value[slot], load(&lanes->sum, slot, lane));
        rows->is_empty[slot] =
            choose(starts, rows->is_empty[slot], load(&lanes->is_empty, slot, lane));
    }
}

INLINE TARGET void give_up_light_lanes(Rows *rows, uint16_t least_mass)
{
    Words mass = {0};
#pragma GCC unroll 16
    for (int slot = 0; slot < PACKED_SLOTS; slot++) {
        mass += __builtin_convertvector(rows->value[slot], Words);
    }
    /* By the sign of the difference, since gcc would compare such long vectors lane by lane. */
    Mask is_light = __builtin_convertvector(-((mass - least_mass) >> 15), Bytes);
    rows->cursor = choose(is_light, (Bytes){0} + PACKED_SLOTS, rows->cursor);
#pragma GCC unroll 16
    for (int slot = 0; slot < PACKED_SLOTS; slot++) {
        rows->value[slot] &= ~is_light;
    }
}

INLINE TARGET void end_spell(const Rows *rows, Lanes *lanes, int lane)
{
    Bytes empty_if_finished = (Mask)(rows->cursor == PACKED_SLOTS) & PACKED_EMPTY;
#pragma GCC unroll 16
    for (int slot = 0; slot < PACKED_SLOTS; slot++) {
        Bytes bytes = rows->value[slot] | (rows->is_empty[slot] & empty_if_finished);
        memcpy(&lanes->sum.slot[slot][lane], &bytes, sizeof bytes);
        memcpy(&lanes->is_empty.slot[slot][lane], &rows->is_empty[slot], sizeof bytes);
    }
    memcpy(&lanes->cursor[lane], &rows->cursor, sizeof rows->cursor);
    store_magnitudes(lanes, lane);
}

TARGET void ADDER(Lanes *lanes)
{
    Rows rows[WAYS];
    for (int way = 0; way < WAYS; way++) {
        begin_spell(&rows[way], lanes, way * VECTOR_BYTES);
    }
    for (int i = 0; i < SWEEPS_IN_A_SPELL; i++) {
        sweep(rows);
    }
    for (int way = 0; way < WAYS; way++) {
        if (lanes->least_mass > 0) {
            give_up_light_lanes(&rows[way], lanes->least_mass);
        }
        end_spell(&rows[way], lanes, way * VECTOR_BYTES);
    }

    /* With no branch, since which lanes have finished follows no pattern. */
    size_t count = 0;
#pragma GCC unroll 8
    for (size_t lane = 0; lane < LANES; lane++) {
        lanes->idle[count] = (uint8_t)lane;
        count += lanes->cursor[lane] == PACKED_SLOTS;
    }
    lanes->idle_count = count;
}
