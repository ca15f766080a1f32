/* Equality, order and hashes of values.
 *
 * A large value takes long. After Ctrl-C these return soon, and their results mean nothing, so a
 * caller checks for it before any result can be seen.
 */
#ifndef LANG_VALUE_COMPARE_H
#define LANG_VALUE_COMPARE_H

#include "lang/value/string.h"

/* What the functions below do in their slow cases. */
bool value_equal_on_heap(Value a, Value b);
bool value_hash_holder(Value value, uint64_t *hash, Error *error);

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

/* The same as value_hash(), for a value that holds no others. */
static inline uint64_t value_hash_plain(Value value)
{
    if (value.type == VALUE_STRING) {
        return USUALLY(value.string->hash != 0) ? value.string->hash : string_hash(value.string);
    }
    if (value.type == VALUE_PAIR) {
        return number_hash(value.pair);
    }
    uint64_t bits = (uint64_t)value.integer;
    return bits + ((bits >> 32) * UINT64_C(0xBF58476D1CE4E5B9) >> 32);
}

/* Equal for equal values. Fails if the value is a function or holds one. */
static inline bool value_hash(Value value, uint64_t *hash, Error *error)
{
    if (value.type >= VALUE_LIST) {
        return value_hash_holder(value, hash, error);
    }
    *hash = value_hash_plain(value);
    return true;
}

/* `*order` is negative, 0 or positive. Strings and lists go as in a dictionary.
 * Fails across types, and on maps and functions that are not equal. */
bool value_compare(Value a, Value b, int *order, Error *error);

#endif
