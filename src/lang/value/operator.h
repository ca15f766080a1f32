/* What the operators do to values. `and`, `or` and `not` are jumps, and belong to the compiler. */
#ifndef LANG_VALUE_OPERATOR_H
#define LANG_VALUE_OPERATOR_H

#include "base/integer.h"
#include "core/reduce.h"
#include "lang/value/value.h"

typedef enum {
    OPERATOR_ADD,
    OPERATOR_SUBTRACT,
    OPERATOR_MULTIPLY,
    OPERATOR_DIVIDE,
    OPERATOR_REMAINDER,
    OPERATOR_EQUAL, /* each comparison is followed by its opposite */
    OPERATOR_NOT_EQUAL,
    OPERATOR_LESS,
    OPERATOR_GREATER_EQUAL,
    OPERATOR_GREATER,
    OPERATOR_LESS_EQUAL,
    OPERATOR_AND,
    OPERATOR_OR
} Operator;

static inline bool operator_is_comparison(Operator op)
{
    return op >= OPERATOR_EQUAL && op <= OPERATOR_LESS_EQUAL;
}

static inline Operator operator_opposite(Operator comparison)
{
    return (comparison - OPERATOR_EQUAL) % 2 == 0 ? comparison + 1 : comparison - 1;
}

/* Any operator up to the comparisons. */
Value operator_apply(Operator op, Value left, Value right, const Reducer *reducer, Error *error);

/* whole[index] */
Value operator_index(Value whole, Value index, Error *error);

/* whole[from:to], where NO_VALUE stands for an end. */
Value operator_slice(Value whole, Value from, Value to, Error *error);

/* Where `index` points in a list or a string, counting from the end if it is negative. */
bool operator_position(Value whole, Value index, size_t *position, Error *error);

/* The items of a list, the characters of a string, or the keys of a map. */
static inline bool value_is_sequence(Value value)
{
    return value.type >= VALUE_STRING && value.type <= VALUE_MAP;
}

size_t sequence_count(Value sequence);
Value sequence_get(Value sequence, size_t position);

/* Division that rounds down, as in Python, so that a remainder has the sign of the divisor. */
static inline bool integer_divide(Operator op, int64_t a, int64_t b, int64_t *result)
{
    if (b > 0 && (b & (b - 1)) == 0) {
        *result = op == OPERATOR_DIVIDE ? a >> __builtin_ctzll((uint64_t)b) : a & (b - 1);
        return true;
    }
    if (b == 0) {
        return false;
    }
    if (b == -1) {
        return integer_subtract(0, op == OPERATOR_DIVIDE ? a : 0, result);
    }
    bool was_rounded_up = (a < 0) != (b < 0) && a % b != 0;
    if (op == OPERATOR_DIVIDE) {
        *result = was_rounded_up ? a / b - 1 : a / b;
    } else {
        *result = was_rounded_up ? a % b + b : a % b;
    }
    return true;
}

/* The usual cases, for the machine to inline. On false, operator_apply() says why. */
static inline bool integer_calculate(Operator op, int64_t a, int64_t b, int64_t *result)
{
    switch (op) {
    case OPERATOR_ADD:
        return integer_add(a, b, result);
    case OPERATOR_SUBTRACT:
        return integer_subtract(a, b, result);
    case OPERATOR_MULTIPLY:
        return integer_multiply(a, b, result);
    default:
        return integer_divide(op, a, b, result);
    }
}

static inline bool integer_compare(Operator comparison, int64_t a, int64_t b)
{
    switch (comparison) {
    case OPERATOR_EQUAL:
        return a == b;
    case OPERATOR_NOT_EQUAL:
        return a != b;
    case OPERATOR_LESS:
        return a < b;
    case OPERATOR_GREATER_EQUAL:
        return a >= b;
    case OPERATOR_GREATER:
        return a > b;
    default:
        return a <= b;
    }
}

#endif
