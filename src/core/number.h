/* Snailfish numbers: immutable binary trees with an integer, 0 or more, at each leaf.
 *
 * Numbers share subtrees and count their references. The types state the one ownership rule:
 *
 *     Number *         is a reference of your own. Release it, or give it to a function
 *                      whose parameter is a `Number *`, which takes it over.
 *     const Number *   is borrowed. Retain it to keep it.
 *
 * The counts are not atomic: a number belongs to one thread.
 */
#ifndef CORE_NUMBER_H
#define CORE_NUMBER_H

#include "base/error.h"

#include <stdint.h>

/* The fields are the core's own. They stand here only so that the accessors can be inlined. */
typedef struct Number Number;
struct Number {
    size_t references; /* 0 in the shared small leaves, which live for ever */
    Number *child[2];  /* indexed by Side; NULL in a leaf */
    int64_t largest;   /* the largest leaf, which in a leaf is its value */
    uint64_t hash;     /* of a pair; 0 until someone asks for it */
    uint32_t leaf_count;
    int height;
};

typedef enum { SIDE_LEFT, SIDE_RIGHT } Side;

static inline Side side_opposite(Side side)
{
    return (Side)(side ^ 1U);
}

/* Nearly every leaf is one of these, and so costs no allocation. */
enum { SMALL_LEAF_COUNT = 32 };
extern const Number number_small_leaves[SMALL_LEAF_COUNT];
Number *number_large_leaf(int64_t value);

static inline Number *number_leaf(int64_t value)
{
    return (uint64_t)value < SMALL_LEAF_COUNT ? (Number *)&number_small_leaves[value]
                                              : number_large_leaf(value);
}

Number *number_pair(Number *left, Number *right);

static inline Number *number_retain(const Number *number)
{
    /* The count is bookkeeping, not part of the value that `const` protects. */
    Number *owned = (Number *)number;
    if (owned->references > 0) {
        owned->references++;
    }
    return owned;
}

/* What number_release() does with the last reference. */
void number_free(Number *number);

/* NULL is allowed. */
static inline void number_release(Number *number)
{
    if (number && number->references > 0 && --number->references == 0) {
        number_free(number);
    }
}

static inline bool number_is_pair(const Number *number)
{
    return number->height > 0;
}

static inline int64_t number_value(const Number *leaf)
{
    return leaf->largest;
}

static inline const Number *number_child(const Number *pair, Side side)
{
    return pair->child[side];
}

/* 0 for a leaf, and 1 for [1,2]. */
static inline int number_height(const Number *number)
{
    return number->height;
}

static inline size_t number_leaf_count(const Number *number)
{
    return number->leaf_count;
}

static inline int64_t number_largest_leaf(const Number *number)
{
    return number->largest;
}

/* Equal for equal numbers, on every platform. */
uint64_t number_hash(const Number *number);

/* What number_equal() does unless they are one and the same, as shared subtrees are. */
bool number_equal_in_full(const Number *a, const Number *b);

static inline bool number_equal(const Number *a, const Number *b)
{
    return a == b || number_equal_in_full(a, b);
}

/* Negative, 0 or positive. A leaf comes before a pair, leaves go by their values, and pairs by
 * their left sides and then their right. */
int number_compare(const Number *a, const Number *b);

/* Fails if `number` is too deep or too large. Check whatever is built from users' input. */
bool number_check_limits(const Number *number, Error *error);

#endif
