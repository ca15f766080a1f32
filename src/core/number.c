#include "core/number.h"

#include "base/bounds.h"
#include "base/integer.h"
#include "base/memory.h"
#include "base/random.h"

/* clang-format off */
#define LEAF(value) {.largest = (value), .leaf_count = 1}
#define FOUR_LEAVES(from) LEAF(from), LEAF((from) + 1), LEAF((from) + 2), LEAF((from) + 3)
/* clang-format on */

/* Nearly every leaf is one of these, and so costs no allocation. */
static const Number small_leaves[] = {
    FOUR_LEAVES(0),  FOUR_LEAVES(4),  FOUR_LEAVES(8),  FOUR_LEAVES(12),
    FOUR_LEAVES(16), FOUR_LEAVES(20), FOUR_LEAVES(24), FOUR_LEAVES(28),
};

Number *number_leaf(int64_t value)
{
    if ((uint64_t)value < COUNT_OF(small_leaves)) {
        return number_retain(&small_leaves[value]);
    }
    Number *leaf = memory_allocate(sizeof *leaf);
    *leaf = (Number){.largest = value, .references = 1, .leaf_count = 1};
    return leaf;
}

Number *number_pair(Number *left, Number *right)
{
    Number *pair = memory_allocate(sizeof *pair);
    *pair = (Number){
        .child = {left, right},
        .largest = left->largest > right->largest ? left->largest : right->largest,
        .hash = random_mix(number_hash(left) * UINT64_C(0x9E3779B97F4A7C15) + number_hash(right)),
        .references = 1,
        .leaf_count = left->leaf_count + right->leaf_count,
        .height = 1 + (left->height > right->height ? left->height : right->height),
    };
    return pair;
}

void number_release(Number *number)
{
    if (number && number->references > 0 && --number->references == 0) {
        number_release(number->child[SIDE_LEFT]);
        number_release(number->child[SIDE_RIGHT]);
        free(number);
    }
}

bool number_equal(const Number *a, const Number *b)
{
    if (a == b) {
        return true;
    }
    if (a->height != b->height || number_hash(a) != number_hash(b)) {
        return false;
    }
    return !number_is_pair(a) || (number_equal(a->child[SIDE_LEFT], b->child[SIDE_LEFT]) &&
                                  number_equal(a->child[SIDE_RIGHT], b->child[SIDE_RIGHT]));
}

bool number_magnitude(const Number *number, int64_t *magnitude, Error *error)
{
    if (!number_is_pair(number)) {
        *magnitude = number_value(number);
        return true;
    }
    int64_t left = 0;
    int64_t right = 0;
    if (!number_magnitude(number->child[SIDE_LEFT], &left, error) ||
        !number_magnitude(number->child[SIDE_RIGHT], &right, error)) {
        return false;
    }
    if (left > INT64_MAX / LEFT_WEIGHT || right > INT64_MAX / RIGHT_WEIGHT ||
        !integer_add(LEFT_WEIGHT * left, RIGHT_WEIGHT * right, magnitude)) {
        error_set(error, ERROR_LIMIT, "integer overflow: the magnitude does not fit in 64 bits");
        return false;
    }
    return true;
}

bool number_check_limits(const Number *number, Error *error)
{
    if (number->height > MAX_NESTING) {
        error_set_limit(error, "the number's nesting has", MAX_NESTING, "level");
        return false;
    }
    if (number->leaf_count > MAX_LEAVES) {
        error_set_limit(error, "the number's size is", MAX_LEAVES, "regular number");
        return false;
    }
    return true;
}
