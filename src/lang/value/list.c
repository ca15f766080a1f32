#include "lang/value/list.h"

#include "base/bounds.h"
#include "base/memory.h"

/* A list has `values`, or `numbers`, or both: either is made from the other when it is wanted.
 * A list with items but with neither is a range. */
struct List {
    size_t references;
    size_t count;
    size_t size; /* the items, with those of the lists among them */
    int nesting;
    ARRAY(Value) values;
    NumberList *numbers;
    int64_t range_start;
};

/* A homework this short is unpacked for good, since a script may go through it many times. */
enum { MOST_LINES_UNPACKED = 20000 };

List *list_new(void)
{
    List *list = memory_allocate(sizeof *list);
    *list = (List){.references = 1, .nesting = 1};
    return list;
}

List *list_from_numbers(NumberList *numbers)
{
    List *list = list_new();
    list->numbers = numbers;
    list->count = number_list_count(numbers);
    list->size = list->count;
    return list;
}

List *list_from_range(int64_t first, size_t count)
{
    List *list = list_new();
    list->range_start = first;
    list->count = count;
    list->size = count;
    return list;
}

/* The reference count and the choice of form are not part of the value that `const` protects. */
static List *bookkeeping(const List *list)
{
    return (List *)list;
}

List *list_retain(const List *list)
{
    bookkeeping(list)->references++;
    return bookkeeping(list);
}

void list_release(List *list)
{
    if (--list->references > 0) {
        return;
    }
    for (size_t i = 0; i < list->values.count; i++) {
        value_release(list->values.items[i]);
    }
    free(list->values.items);
    number_list_free(list->numbers);
    free(list);
}

bool list_check_size(uint64_t count, Error *error)
{
    if (count > MAX_LIST_ITEMS) {
        error_set_limit(error, "the list's length, with the lists in it, is", MAX_LIST_ITEMS,
                        "item");
        return false;
    }
    return true;
}

static bool count_inner_list(List *list, const List *inner, Error *error)
{
    if (inner->nesting >= MAX_NESTING) {
        error_set_limit(error, "the list's nesting has", MAX_NESTING, "level");
        return false;
    }
    list->size += inner->size;
    list->nesting = inner->nesting < list->nesting ? list->nesting : inner->nesting + 1;
    return true;
}

bool list_append(List *list, Value item, Error *error)
{
    if (!value_exists(item)) {
        return false;
    }
    ARRAY_PUSH(&list->values, item);
    list->count++;
    list->size++;
    return (item.type != VALUE_LIST || count_inner_list(list, item.list, error)) &&
           list_check_size(list->size, error);
}

Value list_finish(List *list, bool is_complete)
{
    if (!is_complete) {
        list_release(list);
        return NO_VALUE;
    }
    return (Value){.type = VALUE_LIST, .list = list};
}

size_t list_count(const List *list)
{
    return list->count;
}

static Value get_packed(List *list, size_t index)
{
    if (list->count > MOST_LINES_UNPACKED) {
        return value_from_number(number_list_get(list->numbers, index));
    }
    for (size_t i = list->values.count; i <= index; i++) {
        ARRAY_PUSH(&list->values, value_from_number(number_list_get(list->numbers, i)));
    }
    return value_retain(list->values.items[index]);
}

Value list_get(const List *list, size_t index)
{
    if (index < list->values.count) {
        return value_retain(list->values.items[index]);
    }
    if (!list->numbers) {
        return value_integer(list->range_start + (int64_t)index);
    }
    return get_packed(bookkeeping(list), index);
}

bool list_extend(List *list, const List *more)
{
    bool is_unshared = list->references == 1 && !list->numbers && list->values.count == list->count;
    if (!is_unshared || list->size + more->size > MAX_LIST_ITEMS) {
        return false;
    }
    ARRAY_RESERVE(&list->values, more->count);
    for (size_t i = 0; i < more->count; i++) {
        list->values.items[list->values.count++] = list_get(more, i);
    }
    list->count += more->count;
    list->size += more->size;
    list->nesting = more->nesting > list->nesting ? more->nesting : list->nesting;
    return true;
}

Value list_join(List *first, const List *second, Error *error)
{
    if (!list_check_size(first->size + second->size, error)) {
        return list_finish(first, false);
    }
    /* Extending the first in place, where that is possible, makes a chain of + linear. */
    if (list_extend(first, second)) {
        return list_finish(first, true);
    }
    List *joined = list_new();
    list_extend(joined, first);
    list_extend(joined, second);
    list_release(first);
    return list_finish(joined, true);
}

bool list_equal(const List *a, const List *b)
{
    bool is_equal = a->count == b->count;
    for (size_t i = 0; is_equal && a != b && i < a->count; i++) {
        Value from_a = list_get(a, i);
        Value from_b = list_get(b, i);
        is_equal = value_equal(from_a, from_b);
        value_release(from_a);
        value_release(from_b);
    }
    return is_equal;
}

const NumberList *list_numbers(const List *list)
{
    if (list->numbers) {
        return list->numbers;
    }
    NumberList *numbers = number_list_new();
    for (size_t i = 0; i < list->count; i++) {
        if (i == list->values.count || list->values.items[i].type != VALUE_PAIR) {
            number_list_free(numbers);
            return NULL;
        }
        number_list_append(numbers, list->values.items[i].pair);
    }
    bookkeeping(list)->numbers = numbers;
    return numbers;
}
