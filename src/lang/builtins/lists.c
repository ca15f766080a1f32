/* The built-ins on lists. */
#include "lang/builtins/builtin.h"

#include "base/display.h"
#include "base/interrupt.h"
#include "core/best.h"
#include "core/sum.h"
#include "lang/value/list.h"
#include "lang/value/operator.h"

static Value run_sum(const Call *call)
{
    const List *list = call->arguments[0].list;
    const Reducer *reducer = &call->settings->reducer;
    if (list_count(list) == 0) {
        return value_integer(0);
    }
    const NumberList *numbers = list_numbers(list);
    if (numbers) {
        return value_from_number(sum_in_order(reducer, numbers, call->error));
    }
    Value sum = list_get(list, 0);
    for (size_t i = 1; value_exists(sum) && i < list_count(list); i++) {
        if (!interrupt_check(call->error)) {
            value_release(sum);
            return NO_VALUE;
        }
        sum = operator_apply(OPERATOR_ADD, sum, list_get(list, i), reducer, call->error);
    }
    return sum;
}

static Number *find_best(const Call *call, Best *best)
{
    const NumberList *numbers = list_numbers(call->arguments[0].list);
    if (!numbers || number_list_count(numbers) < 2) {
        error_set(call->error, ERROR_RUNTIME,
                  "the best sum is chosen from a list of two or more pairs, %s",
                  numbers ? "and this one is too short" : "and this one holds something else");
        return NULL;
    }
    return best_sum(&call->settings->reducer, numbers, best, call->error);
}

static Value run_best(const Call *call)
{
    Best best;
    return value_from_number(find_best(call, &best));
}

static Value run_best_pair(const Call *call)
{
    Best best;
    Number *sum = find_best(call, &best);
    List *indices = list_new();
    bool is_complete = sum &&
                       list_append(indices, value_integer((int64_t)best.first), call->error) &&
                       list_append(indices, value_integer((int64_t)best.second), call->error);
    number_release(sum);
    return list_finish(indices, is_complete);
}

static Value run_len(const Call *call)
{
    Value value = call->arguments[0];
    if (value.type == VALUE_LIST) {
        return value_integer((int64_t)list_count(value.list));
    }
    if (value.type == VALUE_STRING) {
        return value_integer(
            (int64_t)display_character_count(value.string->text, value.string->length));
    }
    error_set(call->error, ERROR_RUNTIME, "len takes a list or a string, not %s",
              value_type_name(value.type));
    if (value.type == VALUE_PAIR) {
        error_hint(call->error, "len(leaves(x)) counts the regular numbers in a pair");
    }
    return NO_VALUE;
}

static Value extreme(const Call *call, const char *name, Operator beats)
{
    const List *list =
        call->count == 1 && call->arguments[0].type == VALUE_LIST ? call->arguments[0].list : NULL;
    size_t count = list ? list_count(list) : call->count;
    Value best = NO_VALUE;
    for (size_t i = 0; i < count; i++) {
        Value item = list ? list_get(list, i) : value_retain(call->arguments[i]);
        if (item.type != VALUE_INTEGER) {
            error_set(call->error, ERROR_RUNTIME, "%s compares integers, not %s", name,
                      value_type_name(item.type));
            error_hint(call->error, "for magnitudes, write %s({mag(x) for x in xs})", name);
            value_release(item);
            return NO_VALUE;
        }
        if (i == 0 || operator_on_integers(beats, item.integer, best.integer).boolean) {
            best = item;
        }
    }
    if (count == 0) {
        error_set(call->error, ERROR_RUNTIME, "an empty list has no %s", name);
    }
    return best;
}

static Value run_min(const Call *call)
{
    return extreme(call, "min", OPERATOR_LESS);
}

static Value run_max(const Call *call)
{
    return extreme(call, "max", OPERATOR_GREATER);
}

static Value run_range(const Call *call)
{
    int64_t from = call->count == 2 ? call->arguments[0].integer : 0;
    int64_t to = call->arguments[call->count - 1].integer;
    uint64_t count = from < to ? (uint64_t)to - (uint64_t)from : 0;
    if (!list_check_size(count, call->error)) {
        return NO_VALUE;
    }
    return list_finish(list_from_range(from, count), true);
}

const Builtin list_builtins[] = {
    {{"sum", "sum(list)", "The items added from left to right; 0 if there are none.",
      "sum({[1,1], [2,2], [3,3]})", "[[[1,1],[2,2]],[3,3]]"},
     .run = run_sum,
     .parameters = {TAKES_LIST}},
    {{"best", "best(list)", "The sum of two different items that has the largest magnitude.",
      "best({[1,1], [2,2], [3,3]})", "[[3,3],[2,2]]"},
     .run = run_best,
     .parameters = {TAKES_LIST}},
    {{"best_pair", "best_pair(list)",
      "The indices of those two items; on a tie, the first in reading order.",
      "best_pair({[1,1], [2,2], [3,3]})", "{2, 1}"},
     .run = run_best_pair,
     .parameters = {TAKES_LIST}},
    {{"len", "len(x)", "The number of items in a list, or of characters in a string.",
      "len({7, 8, 9})", "3"},
     .run = run_len,
     .parameters = {TAKES_ANY}},
    {{"min", "min(list) or min(a, b, ...)", "The smallest of some integers.", "min(4, 2, 8)", "2"},
     .run = run_min,
     .parameters = {TAKES_ANY},
     .arity = ARITY_LAST_REPEATS},
    {{"max", "max(list) or max(a, b, ...)", "The largest of some integers.", "max({4, 2, 8})", "8"},
     .run = run_max,
     .parameters = {TAKES_ANY},
     .arity = ARITY_LAST_REPEATS},
    {{"range", "range(n) or range(a, b)",
      "The integers from 0, or from a, up to but without the end.", "range(2, 5)", "{2, 3, 4}"},
     .run = run_range,
     .parameters = {TAKES_INTEGER, TAKES_INTEGER},
     .arity = ARITY_LAST_OPTIONAL},
    {.run = NULL},
};
