#include "lang/value/operator.h"

#include "lang/value/list.h"

#include <inttypes.h>

static Value apply_to_integers(Operator op, int64_t a, int64_t b, Error *error)
{
    Value result = operator_on_integers(op, a, b);
    if (!value_exists(result) && b == 0) {
        error_set(error, ERROR_RUNTIME, "division by zero");
    } else if (!value_exists(result)) {
        error_set(error, ERROR_LIMIT, "integer overflow: the result does not fit in 64 bits");
    }
    return result;
}

static Value index_list(Value list, Value index, Error *error)
{
    if (list.type != VALUE_LIST) {
        error_set(error, ERROR_RUNTIME, "only a list can be indexed, not %s",
                  value_type_name(list.type));
        if (list.type == VALUE_PAIR) {
            error_hint(error, "left(x) and right(x) take a pair apart, and + adds two pairs");
        }
        return NO_VALUE;
    }
    if (index.type != VALUE_INTEGER) {
        error_set(error, ERROR_RUNTIME, "an index is an integer, not %s",
                  value_type_name(index.type));
        return NO_VALUE;
    }
    size_t count = list_count(list.list);
    if (index.integer < 0 || (uint64_t)index.integer >= count) {
        error_set(error, ERROR_RUNTIME, "index %" PRId64 " is outside a list of length %zu",
                  index.integer, count);
        error_hint(
            error,
            count > 0
                ? "the first item is xs[0] and the last is xs[len(xs) - 1]"
                : "if the list is `args`, give the script its arguments: snailfish FILE.sf ARG...");
        return NO_VALUE;
    }
    return list_get(list.list, (size_t)index.integer);
}

static bool either_is(ValueType type, Value left, Value right)
{
    return left.type == type || right.type == type;
}

static Value refuse_addition(Value left, Value right, Error *error)
{
    error_set(error, ERROR_RUNTIME, "cannot add %s and %s", value_type_name(left.type),
              value_type_name(right.type));
    if (either_is(VALUE_STRING, left, right)) {
        error_hint(error, "str(x) turns any value into a string");
    } else if (either_is(VALUE_LIST, left, right)) {
        error_hint(error, "xs + {x} is the list with one more item");
    } else if (either_is(VALUE_PAIR, left, right) && either_is(VALUE_INTEGER, left, right)) {
        bool is_pair_first = left.type == VALUE_PAIR;
        error_hint(error, "reduce(%s) pairs them up and reduces; %s adds integers",
                   is_pair_first ? "[x, n]" : "[n, x]",
                   is_pair_first ? "mag(x) + n" : "n + mag(x)");
    }
    return NO_VALUE;
}

static Value refuse_arithmetic(Operator op, Value left, Value right, Error *error)
{
    ValueType wrong = left.type == VALUE_INTEGER ? right.type : left.type;
    error_set(error, ERROR_RUNTIME, "this %s takes integers, not %s",
              operator_is_comparison(op) ? "comparison" : "operator", value_type_name(wrong));
    if (wrong == VALUE_PAIR) {
        error_hint(error, "mag(x) is the magnitude of a pair, as an integer");
    }
    return NO_VALUE;
}

static Value apply_borrowed(Operator op, Value left, Value right, const Reducer *reducer,
                            Error *error)
{
    if (op == OPERATOR_INDEX) {
        return index_list(left, right, error);
    }
    if (op == OPERATOR_EQUAL || op == OPERATOR_NOT_EQUAL) {
        return value_boolean(value_equal(left, right) == (op == OPERATOR_EQUAL));
    }
    ValueType common = left.type == right.type ? left.type : VALUE_NONE;
    if (common == VALUE_INTEGER) {
        return apply_to_integers(op, left.integer, right.integer, error);
    }
    if (op != OPERATOR_ADD) {
        return refuse_arithmetic(op, left, right, error);
    }
    if (common == VALUE_PAIR) {
        return value_from_number(reduce_addition(reducer, left.pair, right.pair, error));
    }
    if (common == VALUE_STRING) {
        return value_join_strings(left.string, right.string, error);
    }
    return refuse_addition(left, right, error);
}

Value operator_apply(Operator op, Value left, Value right, const Reducer *reducer, Error *error)
{
    Value result;
    if (op == OPERATOR_ADD && left.type == VALUE_LIST && right.type == VALUE_LIST) {
        result = list_join(left.list, right.list, error);
    } else {
        result = apply_borrowed(op, left, right, reducer, error);
        value_release(left);
    }
    value_release(right);
    return result;
}
