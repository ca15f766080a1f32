/* What the binary operators do to values. `and` and `or` belong to the evaluator. */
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
    OPERATOR_INDEX,
    OPERATOR_EQUAL,
    OPERATOR_NOT_EQUAL,
    OPERATOR_LESS,
    OPERATOR_LESS_EQUAL,
    OPERATOR_GREATER,
    OPERATOR_GREATER_EQUAL,
    OPERATOR_AND,
    OPERATOR_OR
} Operator;

static inline bool operator_is_comparison(Operator op)
{
    return op >= OPERATOR_EQUAL && op <= OPERATOR_GREATER_EQUAL;
}

/* Takes both operands over. */
Value operator_apply(Operator op, Value left, Value right, const Reducer *reducer, Error *error);

/* Division that rounds down, as in Python, so that a remainder has the sign of the divisor. */
static inline Value operator_divide(Operator op, int64_t a, int64_t b)
{
    if (b == -1 && op == OPERATOR_REMAINDER) {
        return value_integer(0);
    }
    if (b == 0 || (b == -1 && a == INT64_MIN)) {
        return NO_VALUE;
    }
    bool was_rounded_up = a % b != 0 && (a < 0) != (b < 0);
    if (op == OPERATOR_DIVIDE) {
        return value_integer(was_rounded_up ? a / b - 1 : a / b);
    }
    return value_integer(was_rounded_up ? a % b + b : a % b);
}

/* The usual case, for the evaluator to inline. On NO_VALUE, operator_apply() says why. */
static inline Value operator_on_integers(Operator op, int64_t a, int64_t b)
{
    int64_t result = 0;
    switch (op) {
    case OPERATOR_ADD:
        return integer_add(a, b, &result) ? value_integer(result) : NO_VALUE;
    case OPERATOR_SUBTRACT:
        return integer_subtract(a, b, &result) ? value_integer(result) : NO_VALUE;
    case OPERATOR_MULTIPLY:
        return integer_multiply(a, b, &result) ? value_integer(result) : NO_VALUE;
    case OPERATOR_DIVIDE:
    case OPERATOR_REMAINDER:
        return operator_divide(op, a, b);
    case OPERATOR_EQUAL:
        return value_boolean(a == b);
    case OPERATOR_NOT_EQUAL:
        return value_boolean(a != b);
    case OPERATOR_LESS:
        return value_boolean(a < b);
    case OPERATOR_LESS_EQUAL:
        return value_boolean(a <= b);
    case OPERATOR_GREATER:
        return value_boolean(a > b);
    case OPERATOR_GREATER_EQUAL:
        return value_boolean(a >= b);
    default:
        return NO_VALUE;
    }
}

#endif
