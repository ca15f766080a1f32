#include "lang/value/operator.h"

#include "base/interrupt.h"
#include "lang/value/compare.h"
#include "lang/value/list.h"
#include "lang/value/map.h"
#include "lang/value/string.h"
#include "lang/value/value_text.h"

#include <inttypes.h>

static Value calculate(Operator op, int64_t a, int64_t b, Error *error)
{
    int64_t result = 0;
    if (integer_calculate(op, a, b, &result)) {
        return value_integer(result);
    }
    if (b == 0) {
        error_set(error, ERROR_RUNTIME, "division by zero");
    } else {
        error_set(error, ERROR_LIMIT, "integer overflow: the result does not fit in 64 bits");
    }
    return NO_VALUE;
}

static Value compare(Operator op, Value left, Value right, Error *error)
{
    int order = 0;
    if (op == OPERATOR_EQUAL || op == OPERATOR_NOT_EQUAL) {
        order = !value_equal(left, right);
    } else if (!value_compare(left, right, &order, error)) {
        return NO_VALUE;
    }
    return interrupt_check(error) ? value_boolean(integer_compare(op, order, 0)) : NO_VALUE;
}

static bool either_is(ValueType type, Value left, Value right)
{
    return left.type == type || right.type == type;
}

static Value refuse_addition(Value left, Value right, Error *error)
{
    error_set(error, ERROR_RUNTIME, "cannot add %s and %s", value_type_phrase(left.type),
              value_type_phrase(right.type));
    if (either_is(VALUE_STRING, left, right)) {
        error_hint(error, "str(x) turns any value into a string");
    } else if (either_is(VALUE_MAP, left, right)) {
        error_hint(error,
                   "put(m, key, value) is the map with one more entry; the empty one is {:}");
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

static Value add(Value left, Value right, const Reducer *reducer, Error *error)
{
    switch (left.type == right.type ? left.type : VALUE_NONE) {
    case VALUE_PAIR:
        return value_from_number(reduce_addition(reducer, left.pair, right.pair, error));
    case VALUE_STRING:
        return string_join(left.string, right.string, error);
    case VALUE_LIST:
        return list_join(left.list, right.list, error);
    default:
        return refuse_addition(left, right, error);
    }
}

static bool is_list_or_string(Value value)
{
    return value.type == VALUE_LIST || value.type == VALUE_STRING;
}

static Value repeat(Value whole, int64_t times, Error *error)
{
    uint64_t count = times > 0 ? (uint64_t)times : 0;
    return whole.type == VALUE_LIST ? list_repeat(whole.list, count, error)
                                    : string_repeat(whole.string, count, error);
}

Value operator_apply(Operator op, Value left, Value right, const Reducer *reducer, Error *error)
{
    if (operator_is_comparison(op)) {
        return compare(op, left, right, error);
    }
    if (left.type == VALUE_INTEGER && right.type == VALUE_INTEGER) {
        return calculate(op, left.integer, right.integer, error);
    }
    if (op == OPERATOR_ADD) {
        return add(left, right, reducer, error);
    }
    Value other = left.type == VALUE_INTEGER ? right : left;
    if (op == OPERATOR_MULTIPLY && either_is(VALUE_INTEGER, left, right) &&
        is_list_or_string(other)) {
        return repeat(other, left.type == VALUE_INTEGER ? left.integer : right.integer, error);
    }
    error_set(error, ERROR_RUNTIME, "this operator takes integers, not %s",
              value_type_phrase(other.type));
    if (other.type == VALUE_PAIR) {
        error_hint(error, "mag(x) is the magnitude of a pair, as an integer");
    } else if (other.type == VALUE_STRING && op == OPERATOR_REMAINDER) {
        error_hint(error, "format(\"{} and {}\", a, b) puts values into a string");
    }
    return NO_VALUE;
}

size_t sequence_count(Value sequence)
{
    if (sequence.type == VALUE_LIST) {
        return list_count(sequence.list);
    }
    return sequence.type == VALUE_STRING ? sequence.string->characters : map_count(sequence.map);
}

Value sequence_get(Value sequence, size_t position)
{
    if (sequence.type == VALUE_LIST) {
        return list_get(sequence.list, position);
    }
    return sequence.type == VALUE_STRING ? string_slice(sequence.string, position, position + 1)
                                         : value_retain(map_key(sequence.map, position));
}

static bool check_index(Value index, Error *error)
{
    if (index.type != VALUE_INTEGER) {
        error_set(error, ERROR_RUNTIME, "an index is an integer, not %s",
                  value_type_phrase(index.type));
    }
    return index.type == VALUE_INTEGER;
}

bool operator_position(Value whole, Value index, size_t *position, Error *error)
{
    if (!check_index(index, error)) {
        if (whole.type == VALUE_LIST && list_count(whole.list) == 0) {
            error_hint(error, "a map takes other keys, and the empty one is {:}");
        }
        return false;
    }
    int64_t count = (int64_t)sequence_count(whole);
    if (index.integer >= -count && index.integer < count) {
        *position = (size_t)(index.integer < 0 ? index.integer + count : index.integer);
        return true;
    }
    error_set(error, ERROR_RUNTIME, "index %" PRId64 " is outside %s of length %" PRId64,
              index.integer, value_type_phrase(whole.type), count);
    if (count > 0) {
        error_hint(error, "the first item is xs[0] and the last is xs[-1]");
    } else if (whole.type == VALUE_LIST) {
        error_hint(error, "if the list is `args`, give the script its arguments: snailfish "
                          "FILE.sf ARG...");
    }
    return false;
}

static Value look_up(const Map *map, Value key, Error *error)
{
    Value value = map_find(map, key, error);
    if (!value_exists(value) && error->class == ERROR_NONE) {
        value_fail(error, "the map has no key", key);
        error_hint(error, "contains(m, k) asks, and get(m, k, default) has a default");
    }
    return value_retain(value);
}

static Value refuse_indexing(const char *takers, Value whole, Error *error)
{
    error_set(error, ERROR_RUNTIME, "only %s, not %s", takers, value_type_phrase(whole.type));
    if (whole.type == VALUE_PAIR) {
        error_hint(error, "left(x) and right(x) take a pair apart, and + adds two pairs");
    }
    return NO_VALUE;
}

Value operator_index(Value whole, Value index, Error *error)
{
    if (whole.type == VALUE_MAP) {
        return look_up(whole.map, index, error);
    }
    if (!is_list_or_string(whole)) {
        return refuse_indexing("a list, a string or a map can be indexed", whole, error);
    }
    size_t position = 0;
    return operator_position(whole, index, &position, error) ? sequence_get(whole, position)
                                                             : NO_VALUE;
}

/* A bound past either end stands for that end. */
static size_t clamp(int64_t bound, int64_t count)
{
    bound = bound < 0 ? bound + count : bound;
    return bound < 0 ? 0 : (size_t)(bound < count ? bound : count);
}

Value operator_slice(Value whole, Value from, Value to, Error *error)
{
    if (!is_list_or_string(whole)) {
        return refuse_indexing("a list or a string can be sliced", whole, error);
    }
    int64_t count = (int64_t)sequence_count(whole);
    from = value_exists(from) ? from : value_integer(0);
    to = value_exists(to) ? to : value_integer(count);
    if (!check_index(from, error) || !check_index(to, error)) {
        return NO_VALUE;
    }
    size_t start = clamp(from.integer, count);
    size_t end = clamp(to.integer, count);
    end = end > start ? end : start;
    return whole.type == VALUE_LIST ? list_slice(whole.list, start, end)
                                    : string_slice(whole.string, start, end);
}
