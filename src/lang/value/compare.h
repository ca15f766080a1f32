/* Equality, order and hashes of values.
 *
 * A large value takes long. After Ctrl-C these return soon, and their results mean nothing, so a
 * caller checks for it before any result can be seen.
 */
#ifndef LANG_VALUE_COMPARE_H
#define LANG_VALUE_COMPARE_H

#include "base/random.h"
#include "lang/value/value.h"

/* What the functions below do with values on the heap. */
bool value_equal_on_heap(Value a, Value b);
bool value_hash_on_heap(Value value, uint64_t *hash, Error *error);

/* Whether they are one and the same, which makes them equal. */
static inline bool value_is_same(Value a, Value b)
{
    return a.type == b.type && a.integer == b.integer;
}

/* Structural, and false across types. The order of a map's keys does not matter. */
static inline bool value_equal(Value a, Value b)
{
    return value_is_same(a, b) ||
           (a.type == b.type && a.type >= VALUE_PAIR && value_equal_on_heap(a, b));
}

/* Equal for equal values. Fails if the value is a function or holds one. */
static inline bool value_hash(Value value, uint64_t *hash, Error *error)
{
    if (value.type >= VALUE_PAIR) {
        return value_hash_on_heap(value, hash, error);
    }
    *hash = (uint64_t)value.integer + random_mix((uint64_t)value.integer >> 32);
    return true;
}

/* `*order` is negative, 0 or positive. Strings and lists go as in a dictionary.
 * Fails across types, and on maps and functions that are not equal. */
bool value_compare(Value a, Value b, int *order, Error *error);

#endif
