/* The built-ins on lists and maps. Those that take a sequence also take a string, as its
 * characters, and a map, as its keys. */
#include "core/sum.h"
#include "lang/builtins/builtin.h"
#include "lang/value/compare.h"
#include "lang/value/list.h"
#include "lang/value/map.h"
#include "lang/value/string.h"
#include "lang/value/value_text.h"

static Value run_len(const Call *call)
{
    return value_integer((int64_t)sequence_count(call->arguments[0]));
}

static Value run_range(const Call *call)
{
    int64_t from = call->count == 2 ? call->arguments[0].integer : 0;
    int64_t to = call->arguments[call->count - 1].integer;
    uint64_t count = from < to ? (uint64_t)to - (uint64_t)from : 0;

    /* No one sees a range that a loop goes through, so it may be as long as a loop can count. */
    bool is_free = call->use == USE_LOOP && count <= PTRDIFF_MAX;
    if (!is_free && !holder_check_limits(VALUE_LIST, count, 0, call->error)) {
        return NO_VALUE;
    }
    return list_from_range(from, (size_t)count);
}

static Value run_sum(const Call *call)
{
    const List *list = call->arguments[0].list;
    const Reducer *reducer = &call_settings(call)->reducer;
    if (list_count(list) == 0) {
        return value_integer(0);
    }
    const NumberList *numbers = list_numbers(list);
    if (numbers) {
        return value_from_number(sum_in_order(reducer, numbers, call->error));
    }
    Value sum = list_get(list, 0);
    for (size_t i = 1; value_exists(sum) && i < list_count(list) && !interrupt_is_raised(); i++) {
        Value item = list_get(list, i);
        int64_t total = 0;
        if (sum.type == VALUE_INTEGER && item.type == VALUE_INTEGER &&
            integer_add(sum.integer, item.integer, &total)) {
            sum.integer = total;
        } else {
            value_store(&sum, operator_apply(OPERATOR_ADD, sum, item, reducer, call->error));
            value_release(item);
        }
    }
    return sum;
}

/* Whether some item is `wanted`. It looks no further than the first that is. */
static Value has_boolean(const Call *call, bool wanted)
{
    const List *list = call->arguments[0].list;
    for (size_t i = 0; i < list_count(list); i++) {
        Value item = list_get(list, i);
        if (item.type != VALUE_BOOLEAN) {
            value_fail(call->error, "each item must be a boolean, but one is", item);
            error_hint(call->error, "for example: all({mag(x) > 100 for x in xs})");
            value_release(item);
            return NO_VALUE;
        }
        if (item.boolean == wanted) {
            return value_boolean(wanted);
        }
    }
    return value_boolean(!wanted);
}

static Value run_any(const Call *call)
{
    return has_boolean(call, true);
}

static Value run_all(const Call *call)
{
    return has_boolean(call, false);
}

static Value reverse_string(Value string, Error *error)
{
    Buffer text = {0};
    for (size_t i = sequence_count(string); i > 0; i--) {
        Value character = sequence_get(string, i - 1);
        value_append(&text, character, SIZE_MAX);
        value_release(character);
    }
    return string_from_buffer(&text, error);
}

static Value run_reverse(const Call *call)
{
    Value sequence = call->arguments[0];
    if (sequence.type == VALUE_STRING) {
        return reverse_string(sequence, call->error);
    }
    size_t left = sequence_count(sequence);
    List *reversed = list_new(left);
    while (left > 0 && list_append(reversed, sequence_get(sequence, left - 1), call->error)) {
        left--;
    }
    return list_finish(reversed, left == 0);
}

/* A list with one item from each of the sequences, for each position that all of them have. */
static Value zip(const Value *sequences, size_t count, Error *error)
{
    size_t length = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        length = sequence_count(sequences[i]) < length ? sequence_count(sequences[i]) : length;
    }
    if (!holder_check_limits(VALUE_LIST, (uint64_t)length * (count + 1), 0, error)) {
        return NO_VALUE;
    }
    List *rows = list_new(length);
    bool goes_on = true;
    for (size_t position = 0; goes_on && position < length; position++) {
        List *row = list_new(count);
        for (size_t i = 0; goes_on && i < count; i++) {
            goes_on = list_append(row, sequence_get(sequences[i], position), error);
        }
        goes_on = list_append(rows, list_finish(row, goes_on), error) && interrupt_check(error);
    }
    return list_finish(rows, goes_on);
}

static Value run_zip(const Call *call)
{
    return zip(call->arguments, call->count, call->error);
}

static Value run_enumerate(const Call *call)
{
    Value sequences[] = {list_from_range(0, sequence_count(call->arguments[0])),
                         call->arguments[0]};
    Value rows = zip(sequences, COUNT_OF(sequences), call->error);
    value_release(sequences[0]);
    return rows;
}

static bool list_contains(const List *list, Value wanted)
{
    bool is_found = false;
    for (size_t i = 0; !is_found && i < list_count(list) && !interrupt_is_raised(); i++) {
        Value item = list_get(list, i);
        is_found = value_equal(item, wanted);
        value_release(item);
    }
    return is_found;
}

static Value run_contains(const Call *call)
{
    Value whole = call->arguments[0];
    Value wanted = call->arguments[1];
    if (whole.type == VALUE_MAP) {
        Value found = map_find(whole.map, wanted, call->error);
        return call->error->class == ERROR_NONE ? value_boolean(value_exists(found)) : NO_VALUE;
    }
    if (whole.type == VALUE_LIST) {
        return value_boolean(list_contains(whole.list, wanted));
    }
    if (wanted.type != VALUE_STRING) {
        error_set(call->error, ERROR_RUNTIME, "a string contains only strings, not %s",
                  value_type_phrase(wanted.type));
        return NO_VALUE;
    }
    return value_boolean(string_contains(whole.string, wanted.string));
}

static Value run_get(const Call *call)
{
    Value found = map_find(call->arguments[0].map, call->arguments[1], call->error);
    bool is_missing = !value_exists(found) && call->error->class == ERROR_NONE;
    return value_retain(is_missing ? call->arguments[2] : found);
}

static Value run_keys(const Call *call)
{
    const Map *map = call->arguments[0].map;
    List *keys = list_new(map_count(map));
    bool goes_on = true;
    for (size_t i = 0; goes_on && i < map_count(map); i++) {
        goes_on = list_append(keys, value_retain(map_key(map, i)), call->error);
    }
    return list_finish(keys, goes_on);
}

static Value put_at_path(Value whole, Value place, Value part, Error *error)
{
    if (!value_is_number(whole)) {
        value_fail(error, "put takes a map, a list or a number, not", whole);
        return NO_VALUE;
    }
    if (!value_is_number(part)) {
        value_fail(error, "a part of a number is a pair or an integer of 0 or more, not", part);
        return NO_VALUE;
    }
    Number *number = value_to_number(whole);
    Path path;
    bool is_put = value_to_path(place, number, &path, error);
    if (is_put) {
        number = path_replace(number, &path, value_to_number(part));
        is_put = number_check_limits(number, error);
    }
    Value result = is_put ? value_of_number(number) : NO_VALUE;
    number_release(number);
    return result;
}

static Value put_at_index(const Call *call)
{
    const Value *arguments = call->arguments;
    size_t position = 0;
    if (!operator_position(arguments[0], arguments[1], &position, call->error)) {
        return NO_VALUE;
    }
    return list_put(arguments[0].list, position, arguments[2], call->may_reuse, call->error);
}

static Value run_put(const Call *call)
{
    const Value *arguments = call->arguments;
    if (arguments[0].type == VALUE_MAP) {
        return map_put(arguments[0].map, arguments[1], arguments[2], call->may_reuse, call->error);
    }
    return arguments[0].type == VALUE_LIST
               ? put_at_index(call)
               : put_at_path(arguments[0], arguments[1], arguments[2], call->error);
}

const Builtin collection_builtins[] = {
    {{"len", "len(xs)",
      "The number of items in a list, of characters in a string, or of keys in a map.",
      "len({7, 8, 9})", "3"},
     .run = run_len,
     .parameters = {TAKES_SEQUENCE},
     .shortcut = SHORTCUT_LEN},
    {{"range", "range(n) or range(a, b)",
      "The integers from 0, or from a, up to but without the end.", "range(2, 5)", "{2, 3, 4}"},
     .run = run_range,
     .parameters = {TAKES_INTEGER, TAKES_INTEGER},
     .arity = ARITY_LAST_OPTIONAL},
    {{"sum", "sum(list)", "The items added from left to right; 0 if there are none.",
      "sum({[1,1], [2,2], [3,3]})", "[[[1,1],[2,2]],[3,3]]"},
     .run = run_sum,
     .parameters = {TAKES_LIST}},
    {{"any", "any(list)", "Whether some item is true.", "any({n > 2 for n in range(4)})", "true"},
     .run = run_any,
     .parameters = {TAKES_LIST}},
    {{"all", "all(list)", "Whether every item is true.", "all({n > 2 for n in range(4)})", "false"},
     .run = run_all,
     .parameters = {TAKES_LIST}},
    {{"reverse", "reverse(xs)", "The list, or the string, backwards.", "reverse({1, 2, 3})",
      "{3, 2, 1}"},
     .run = run_reverse,
     .parameters = {TAKES_SEQUENCE}},
    {{"enumerate", "enumerate(xs)", "Each item, after its index.", "enumerate(\"LR\")",
      "{{0, \"L\"}, {1, \"R\"}}"},
     .run = run_enumerate,
     .parameters = {TAKES_SEQUENCE}},
    {{"zip", "zip(xs, ys, ...)", "The items side by side, as far as the shortest goes.",
      "zip({1, 2, 3}, \"ab\")", "{{1, \"a\"}, {2, \"b\"}}"},
     .run = run_zip,
     .parameters = {TAKES_SEQUENCE, TAKES_SEQUENCE},
     .arity = ARITY_LAST_REPEATS},
    {{"contains", "contains(xs, x)",
      "Whether x is an item of the list, a key of the map, or a part of the string.",
      "contains(\"LLRL\", \"LR\")", "true"},
     .run = run_contains,
     .parameters = {TAKES_SEQUENCE, TAKES_ANY}},
    {{"get", "get(map, key, default)", "The key's value, or the default if the map lacks the key.",
      "get({\"a\": 1}, \"b\", 0)", "0"},
     .run = run_get,
     .parameters = {TAKES_MAP, TAKES_ANY, TAKES_ANY},
     .shortcut = SHORTCUT_GET},
    {{"keys", "keys(map)", "The keys, in the order of their insertion.",
      "keys({\"b\": 1, \"a\": 2})", "{\"b\", \"a\"}"},
     .run = run_keys,
     .parameters = {TAKES_MAP}},
    {{"put", "put(whole, place, value)",
      "A copy with that value at a map's key, a list's index or a number's path.",
      "put([[1,2],3], \"LR\", [4,5])", "[[1,[4,5]],3]"},
     .run = run_put,
     .parameters = {TAKES_ANY, TAKES_ANY, TAKES_ANY},
     .shortcut = SHORTCUT_PUT},
    {.run = NULL},
};
