/* The built-ins that put values in order. */
#include "lang/builtins/builtin.h"
#include "lang/value/compare.h"
#include "lang/value/list.h"

#include <string.h>

/* What an item, which it takes over, is ordered by: itself, or what the key function gives. */
static Value key_of(const Call *call, const Value *function, Value item)
{
    if (function) {
        value_store(&item, machine_call(call->machine, *function, &item, 1));
    }
    return item;
}

/* Once there is an error, the answer means nothing. */
static inline bool is_less(Value a, Value b, Error *error)
{
    if (a.type == VALUE_INTEGER && b.type == VALUE_INTEGER) {
        return a.integer < b.integer;
    }
    int order = 0;
    return error->class == ERROR_NONE && interrupt_check(error) &&
           value_compare(a, b, &order, error) && order < 0;
}

/* A key, and the position of its item, in the room of one Value. */
typedef struct {
    int64_t bits;
    uint32_t type;
    uint32_t position;
} Keyed;

static Value key_in(const Keyed *keyed)
{
    return (Value){keyed->type, .integer = keyed->bits};
}

/* On a tie the earlier half goes first, which makes the sort stable. */
static void merge(const Keyed *from, size_t half, size_t count, Keyed *to, Error *error)
{
    const Keyed *left = from;
    const Keyed *right = from + half;
    while (left < from + half && right < from + count) {
        bool takes_right = is_less(key_in(right), key_in(left), error);
        *to++ = *(takes_right ? right : left);
        right += takes_right;
        left += !takes_right;
    }
    const Keyed *rest = left < from + half ? left : right;
    memcpy(to, rest, (size_t)((from + half - left) + (from + count - right)) * sizeof *to);
}

/* Both arrays start with the same items, and `to` ends with them in order. */
static void merge_sort(Keyed *from, Keyed *to, size_t count, Error *error)
{
    if (count > 1 && !interrupt_is_raised()) {
        size_t half = count / 2;
        merge_sort(to, from, half, error);
        merge_sort(to + half, from + half, count - half, error);
        merge(from, half, count, to, error);
    }
}

static Value sort_keyed(Value sequence, Keyed *keyed, size_t count, Error *error)
{
    Keyed *copy = memcpy(memory_allocate(count * sizeof *copy), keyed, count * sizeof *copy);
    merge_sort(copy, keyed, count, error);
    free(copy);
    List *sorted = list_new(count);
    bool goes_on = error->class == ERROR_NONE;
    for (size_t i = 0; goes_on && i < count; i++) {
        goes_on = list_append(sorted, sequence_get(sequence, keyed[i].position), error);
    }
    return list_finish(sorted, goes_on);
}

static Value run_sort(const Call *call)
{
    Value sequence = call->arguments[0];
    const Value *function = call->count == 2 ? &call->arguments[1] : NULL;
    size_t count = sequence_count(sequence);
    Keyed *keyed = memory_allocate(count * sizeof *keyed);
    size_t ready = 0;
    for (bool goes_on = true; goes_on && ready < count; ready += goes_on) {
        Value key = key_of(call, function, sequence_get(sequence, ready));
        keyed[ready] = (Keyed){key.integer, (uint32_t)key.type, (uint32_t)ready};
        goes_on = value_exists(key);
    }
    Value sorted = ready == count ? sort_keyed(sequence, keyed, count, call->error) : NO_VALUE;
    for (size_t i = 0; i < ready; i++) {
        value_release(key_in(&keyed[i]));
    }
    free(keyed);
    return sorted;
}

typedef enum { END_LEAST, END_GREATEST } End;

/* The items of the first argument, or else the arguments themselves. */
static Value candidate(const Call *call, bool are_items, size_t position)
{
    return are_items ? sequence_get(call->arguments[0], position)
                     : value_retain(call->arguments[position]);
}

/* Of equals, the first. */
static Value extreme_of(const Call *call, bool are_items, size_t count, const Value *function,
                        End end)
{
    Error *error = call->error;
    Value best = key_of(call, function, candidate(call, are_items, 0));
    size_t position = 0;
    for (size_t i = 1; i < count && error->class == ERROR_NONE && interrupt_check(error); i++) {
        Value key = key_of(call, function, candidate(call, are_items, i));
        if (end == END_LEAST ? is_less(key, best, error) : is_less(best, key, error)) {
            value_store(&best, value_retain(key));
            position = i;
        }
        value_release(key);
    }
    value_release(best);
    return error->class == ERROR_NONE ? candidate(call, are_items, position) : NO_VALUE;
}

static Value extreme(const Call *call, End end)
{
    Value first = call->arguments[0];
    const Value *last = &call->arguments[call->count - 1];
    if (call->count == 2 && first.type == VALUE_INTEGER && last->type == VALUE_INTEGER) {
        return (first.integer < last->integer) == (end == END_LEAST) ? first : *last;
    }
    const Value *function = call->count > 1 && last->type == VALUE_FUNCTION ? last : NULL;
    size_t count = call->count - (function != NULL);
    if (count == 1 && first.type == VALUE_PAIR) {
        error_set(call->error, ERROR_RUNTIME, "one pair alone leaves nothing to choose");
        error_hint(call->error, "leaves(x) is a list of its regular numbers, and {1, 2} is a list");
        return NO_VALUE;
    }
    bool are_items = count == 1 && value_is_sequence(first);
    count = are_items ? sequence_count(first) : count;
    if (count == 0) {
        error_set(call->error, ERROR_RUNTIME, "an empty %s has no %s", value_type_name(first.type),
                  end == END_LEAST ? "min" : "max");
        return NO_VALUE;
    }
    return extreme_of(call, are_items, count, function, end);
}

static Value run_min(const Call *call)
{
    return extreme(call, END_LEAST);
}

static Value run_max(const Call *call)
{
    return extreme(call, END_GREATEST);
}

const Builtin order_builtins[] = {
    {{"sort", "sort(xs) or sort(xs, key)",
      "The items in order, or in the order of what key gives for them. Equals keep their order.",
      "sort({[9,1], [2,3]}, mag)", "{[2,3], [9,1]}"},
     .run = run_sort,
     .parameters = {TAKES_SEQUENCE, TAKES_FUNCTION},
     .arity = ARITY_LAST_OPTIONAL},
    {{"min", "min(xs), min(xs, key) or min(a, b, ...)", "The first of the smallest.",
      "min(4, 2, 8)", "2"},
     .run = run_min,
     .parameters = {TAKES_ANY},
     .arity = ARITY_LAST_REPEATS},
    {{"max", "max(xs), max(xs, key) or max(a, b, ...)", "The first of the largest.",
      "max({[1,9], [9,1]}, mag)", "[9,1]"},
     .run = run_max,
     .parameters = {TAKES_ANY},
     .arity = ARITY_LAST_REPEATS},
    {.run = NULL},
};
