#include "core/number.h"

#include "base/bounds.h"
#include "base/random.h"
#include "base/spares.h"
#include "core/pair.h"

#include <assert.h>

/* clang-format off */
#define LEAF(value) {.largest = (value), .leaf_count = 1}
#define FOUR_LEAVES(from) LEAF(from), LEAF((from) + 1), LEAF((from) + 2), LEAF((from) + 3)
/* clang-format on */

const Number number_small_leaves[SMALL_LEAF_COUNT] = {
    FOUR_LEAVES(0),  FOUR_LEAVES(4),  FOUR_LEAVES(8),  FOUR_LEAVES(12),
    FOUR_LEAVES(16), FOUR_LEAVES(20), FOUR_LEAVES(24), FOUR_LEAVES(28),
};

void number_free(Number *number)
{
    number_release(number->child[SIDE_LEFT]);
    number_release(number->child[SIDE_RIGHT]);
    spares_give(number, sizeof(Number));
}

Number *number_large_leaf(int64_t value)
{
    assert(value >= SMALL_LEAF_COUNT);
    Number *leaf = spares_take(sizeof(Number));
    *leaf = (Number){.largest = value, .references = 1, .leaf_count = 1};
    return leaf;
}

Number *number_pair(Number *left, Number *right)
{
    Number *pair = spares_take(sizeof(Number));
    pair->child[SIDE_LEFT] = left;
    pair->child[SIDE_RIGHT] = right;
    pair->references = 1;
    pair_summarise(pair, left, right);
    return pair;
}

uint64_t number_hash(const Number *number)
{
    if (!number_is_pair(number)) {
        return (uint64_t)number_value(number) + 1;
    }
    if (number->hash == 0) {
        uint64_t left = number_hash(number->child[SIDE_LEFT]) * UINT64_C(0x9E3779B97F4A7C15);
        /* Like the count, the hash is no part of the value that `const` protects. */
        ((Number *)number)->hash = random_mix(left + number_hash(number->child[SIDE_RIGHT]));
    }
    return number->hash;
}

int number_compare(const Number *a, const Number *b)
{
    if (a == b) {
        return 0;
    }
    if (number_is_pair(a) != number_is_pair(b)) {
        return number_is_pair(a) ? 1 : -1;
    }
    if (!number_is_pair(a)) {
        return (number_value(a) > number_value(b)) - (number_value(a) < number_value(b));
    }
    int order = number_compare(a->child[SIDE_LEFT], b->child[SIDE_LEFT]);
    return order != 0 ? order : number_compare(a->child[SIDE_RIGHT], b->child[SIDE_RIGHT]);
}

bool number_equal_in_full(const Number *a, const Number *b)
{
    if (a->leaf_count != b->leaf_count || a->largest != b->largest) {
        return false;
    }
    return !number_is_pair(a) || (number_equal(a->child[SIDE_LEFT], b->child[SIDE_LEFT]) &&
                                  number_equal(a->child[SIDE_RIGHT], b->child[SIDE_RIGHT]));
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
