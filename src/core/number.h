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

typedef struct Number Number;

typedef enum { SIDE_LEFT, SIDE_RIGHT } Side;

/* What each side of a pair counts for in its magnitude. */
enum { LEFT_WEIGHT = 3, RIGHT_WEIGHT = 2 };

static inline Side side_opposite(Side side)
{
    return side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
}

Number *number_leaf(int64_t value);
Number *number_pair(Number *left, Number *right);

Number *number_retain(const Number *number);
void number_release(Number *number); /* NULL is allowed */

bool number_is_pair(const Number *number);
int64_t number_value(const Number *leaf);
const Number *number_child(const Number *pair, Side side);

/* A number knows these about itself, so each takes constant time. */
int number_height(const Number *number); /* 0 for a leaf, 1 for [1,2] */
size_t number_leaf_count(const Number *number);
int64_t number_largest_leaf(const Number *number);
uint64_t number_hash(const Number *number); /* equal for equal numbers, on every platform */

bool number_equal(const Number *a, const Number *b);

/* Fails if the magnitude does not fit in 64 bits. */
bool number_magnitude(const Number *number, int64_t *magnitude, Error *error);

/* Fails if `number` is too deep or too large. Check whatever is built from users' input. */
bool number_check_limits(const Number *number, Error *error);

#endif
