#include "lang/value/list.h"

#include "base/bounds.h"
#include "base/spares.h"

#include <assert.h>
#include <string.h>

/* A homework this short is unpacked for good, since a script may go through it many times. */
enum { MOST_LINES_UNPACKED = 20000 };

/* A slice this short is copied, so that it does not keep a large store alive. */
enum { MOST_ITEMS_COPIED = 4 };

static size_t store_bytes(size_t capacity)
{
    return sizeof(ItemStore) + capacity * sizeof(Value);
}

static ItemStore *new_store(size_t capacity)
{
    ItemStore *store = spares_take(store_bytes(capacity));
    *store = (ItemStore){.references = 1, .capacity = (uint32_t)capacity};
    return store;
}

static void truncate_store(ItemStore *store, size_t count)
{
    while (store->used > count) {
        value_release(store->slots[--store->used]);
    }
}

/* What a list keeps, and in which form, is no part of the value that `const` protects. */
static List *bookkeeping(const List *list)
{
    return (List *)list;
}

static List *new_view(ItemStore *store)
{
    List *list = spares_take(sizeof *list);
    *list = (List){{.references = 1, .rank = 1, .nesting = 1}, .store = store};
    list->items = store ? store->slots : NULL;
    return list;
}

/* Another view of the list's items, to be made longer or shorter. */
static List *share(const List *list)
{
    List *view = spares_take(sizeof *view);
    *view = *list;
    view->holder.references = 1;
    view->numbers = NULL;
    if (view->store) {
        view->store->references++;
    }
    return view;
}

void list_free(List *list)
{
    if (list->store && --list->store->references == 0) {
        truncate_store(list->store, 0);
        spares_give(list->store, store_bytes(list->store->capacity));
    }
    if (list->numbers) {
        number_list_free(list->numbers);
    }
    spares_give(list, sizeof *list);
}

List *list_new(size_t expected)
{
    return new_view(new_store(expected));
}

static void enlarge(List *list)
{
    size_t capacity = 2 * list->count + 2;
    list->store = spares_enlarge(list->store, store_bytes(capacity));
    list->store->capacity = (uint32_t)capacity;
    list->items = list->store->slots;
}

/* Takes `item` over. The store has room for it, just past the list's end. */
static inline void push(List *list, Value item)
{
    assert(list->items + list->count == list->store->slots + list->store->used);
    list->items[list->count++] = item;
    list->store->used++;
    holder_count(&list->holder, item);
    holder_outrank(&list->holder, value_holder(item).rank, 0);
}

static void push_items(List *list, const List *more, size_t from, size_t to)
{
    for (size_t i = from; i < to; i++) {
        push(list, list_get(more, i));
    }
}

bool list_append(List *list, Value item, Error *error)
{
    Holder after = list->holder;
    holder_count(&after, item);
    if (!value_exists(item) || !holder_check_limits(VALUE_LIST, after.size, after.nesting, error)) {
        value_release(item);
        return false;
    }
    if (list->count == list->store->capacity) {
        enlarge(list);
    }
    push(list, item);
    return true;
}

Value list_finish(List *list, bool is_complete)
{
    if (!is_complete) {
        list_free(list);
        return NO_VALUE;
    }
    return (Value){.type = VALUE_LIST, .list = list};
}

Value list_of(const Value *items, size_t count, Error *error)
{
    List *list = list_new(count);
    bool are_values = true;
    for (size_t i = 0; i < count; i++) {
        push(list, value_load(&items[i]));
        are_values &= value_exists(items[i]);
    }
    const Holder *holder = &list->holder;
    return list_finish(
        list, are_values && holder_check_limits(VALUE_LIST, holder->size, holder->nesting, error));
}

Value list_from_range(int64_t first, size_t count)
{
    List *list = new_view(NULL);
    list->range_start = first;
    list->count = count;
    list->holder.size = (uint32_t)count;
    return list_finish(list, true);
}

Value list_from_numbers(NumberList *numbers)
{
    Value list = list_from_range(0, number_list_count(numbers));
    list.list->numbers = numbers;
    return list;
}

Value list_unpack(const List *list, size_t index)
{
    if (list->count > MOST_LINES_UNPACKED) {
        return value_from_number(number_list_get(list->numbers, index));
    }
    ItemStore *store = new_store(list->count);
    for (size_t i = 0; i < list->count; i++) {
        store->slots[store->used++] = value_from_number(number_list_get(list->numbers, i));
    }
    bookkeeping(list)->store = store;
    bookkeeping(list)->items = store->slots;
    return list_get(list, index);
}

static uint32_t size_of_items(const List *list, size_t from, size_t to)
{
    uint32_t size = (uint32_t)(to - from);
    for (size_t i = from; list->holder.nesting > 1 && i < to; i++) {
        size += value_holder(list->items[i]).size;
    }
    return size;
}

Value list_slice(const List *list, size_t from, size_t to)
{
    size_t count = to - from;
    if (!list->store && !list->numbers) {
        return list_from_range(list->range_start + (int64_t)from, count);
    }
    if (!list->store || count <= MOST_ITEMS_COPIED || holder_is_deep(&list->holder)) {
        List *copy = list_new(count);
        push_items(copy, list, from, to);
        return list_finish(copy, true);
    }
    List *slice = share(list);
    slice->items += from;
    slice->count = count;

    /* Either what is kept or what is dropped is counted, whichever is less. */
    if (count < list->count / 2) {
        slice->holder.size = size_of_items(list, from, to);
    } else {
        slice->holder.size -= size_of_items(list, 0, from) + size_of_items(list, to, list->count);
    }
    return list_finish(slice, true);
}

/* Whether `extra` items can follow the list in its store. */
static bool can_grow(const List *list, size_t extra)
{
    ItemStore *store = list->store;
    size_t end = (size_t)(list->items - store->slots) + list->count;
    if (store->references == 1) {
        truncate_store(store, end); /* no view is left of what lies beyond */
    }
    return end == store->used && extra <= store->capacity - end;
}

/* A copy in a store of its own, with room for `extra` items of rank `inner` or less. */
static List *copy_for(const List *list, size_t extra, uint64_t inner)
{
    List *copy = list_new(list->count + extra);
    copy->holder.rank = list->holder.rank;
    holder_outrank(&copy->holder, inner, list->count);
    push_items(copy, list, 0, list->count);
    return copy;
}

Value list_join(const List *first, const List *second, Error *error)
{
    if (!holder_check_limits(VALUE_LIST, first->holder.size + second->holder.size, 0, error)) {
        return NO_VALUE;
    }
    uint64_t inner = second->holder.rank - 1;
    bool grows = first->store && inner < first->holder.rank && can_grow(first, second->count);
    List *joined = grows ? share(first) : copy_for(first, first->count / 2 + second->count, inner);
    push_items(joined, second, 0, second->count);
    return list_finish(joined, true);
}

Value list_repeat(const List *list, uint64_t times, Error *error)
{
    /* Any more would be past the limit too, or add nothing. */
    uint64_t most = list->count > 0 ? MAX_LIST_ITEMS + 1 : 0;
    times = times < most ? times : most;
    if (!holder_check_limits(VALUE_LIST, times * list->holder.size, 0, error)) {
        return NO_VALUE;
    }
    List *repeated = list_new((size_t)times * list->count);
    push_items(repeated, list, 0, times > 0 ? list->count : 0);

    /* The other rounds change nothing in the Holder but its size. */
    size_t count = (size_t)times * list->count;
    for (size_t i = list->count; i < count; i++) {
        repeated->items[i] = value_retain(value_load(&repeated->items[i - list->count]));
    }
    repeated->count = count;
    repeated->store->used = (uint32_t)count;
    repeated->holder.size *= (uint32_t)times;
    return list_finish(repeated, true);
}

/* Lest the nesting only ever rise. */
static void recount(List *list)
{
    list->holder.size = 0;
    list->holder.nesting = 1;
    for (size_t i = 0; i < list->count; i++) {
        holder_count(&list->holder, list->items[i]);
    }
}

Value list_put(const List *list, size_t index, Value item, bool may_reuse, Error *error)
{
    Holder after = list->holder;
    after.size -= size_of_items(list, index, index + 1);
    holder_count(&after, item);
    if (!holder_check_limits(VALUE_LIST, after.size, after.nesting, error)) {
        return NO_VALUE;
    }
    uint64_t inner = value_holder(item).rank;
    bool reuses = may_reuse && list_is_sole_view(list) && inner < list->holder.rank;
    List *changed = reuses ? bookkeeping(list) : copy_for(list, 0, inner);
    changed->holder.references += reuses;
    value_store(&changed->items[index], value_retain(item));
    changed->holder.size = after.size;
    changed->holder.nesting = after.nesting;
    if (holder_is_deep(&after)) {
        recount(changed);
    }
    return list_finish(changed, true);
}

const NumberList *list_numbers(const List *list)
{
    if (list->numbers) {
        return list->numbers;
    }
    NumberList *numbers = number_list_new();
    for (size_t i = 0; i < list->count; i++) {
        if (!list->store || list->items[i].type != VALUE_PAIR) {
            number_list_free(numbers);
            return NULL;
        }
        number_list_append(numbers, list->items[i].pair);
    }
    bookkeeping(list)->numbers = numbers;
    return numbers;
}
