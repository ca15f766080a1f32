/* List values.
 *
 * A list is a view of a store that it shares with its slices and its longer selves. One that ends
 * where its store's items do can grow in place, and the earlier views see no change.
 */
#ifndef LANG_VALUE_LIST_H
#define LANG_VALUE_LIST_H

#include "core/number_list.h"
#include "lang/value/value.h"

typedef struct {
    size_t references;
    uint32_t used;
    uint32_t capacity;
    Value slots[];
} ItemStore;

/* The fields are visible only so that the usual cases can be inlined. A list with no store is a
 * homework, whose lines stay packed in `numbers`, or else a range. */
struct List {
    Holder holder;
    size_t count;
    Value *items; /* in the store */
    ItemStore *store;
    NumberList *numbers; /* beside a store, a copy for the core */
    int64_t range_start;
};

/* Starts to build a list, with room for as many items as are expected. */
List *list_new(size_t expected);

/* Whether nothing else shows its items. */
static inline bool list_is_sole_view(const List *list)
{
    return list->store && list->store->references == 1 && !list->numbers;
}

/* Whether its owner, if it has only one, may change it as a list that is still being built. */
static inline bool list_has_store_to_itself(const List *list)
{
    return list_is_sole_view(list) && list->store->used == list->count;
}

/* Adds to a list that is being built, and takes `item` over.
 * Fails, and leaves the list as it was, past a limit and on NO_VALUE, whose error is set. */
bool list_append(List *list, Value item, Error *error);

/* The usual case of that, in which there is room and the item holds no others. It borrows the item,
 * and on false has done nothing. */
static inline bool list_append_plain(List *list, Value item)
{
    if (item.type >= VALUE_LIST || list->count == list->store->capacity ||
        list->holder.size == MAX_LIST_ITEMS) {
        return false;
    }
    list->items[list->count++] = value_retain(item);
    list->store->used++;
    list->holder.size++;
    return true;
}

/* Ends the building of a list: its value, or NO_VALUE if something went wrong on the way. */
Value list_finish(List *list, bool is_complete);

/* A list of a few values, which it takes over. */
Value list_of(const Value *items, size_t count, Error *error);

/* A list of pairs that takes `numbers` over, and leaves them packed. */
Value list_from_numbers(NumberList *numbers);

/* The `count` integers that start at `first`, which take no memory. No limit is checked. */
Value list_from_range(int64_t first, size_t count);

void list_free(List *list);

static inline size_t list_count(const List *list)
{
    return list->count;
}

/* Whether `index` is a position in the list as it stands, and not one counted from the end. */
static inline bool list_has_position(const List *list, Value index)
{
    return index.type == VALUE_INTEGER && (uint64_t)index.integer < list->count;
}

/* Where an item lies, if its list alone shows it; otherwise NULL. */
static inline Value *list_place(const List *list, Value index)
{
    return list_is_sole_view(list) && list_has_position(list, index) ? &list->items[index.integer]
                                                                     : NULL;
}

/* What list_get() does for a homework. */
Value list_unpack(const List *list, size_t index);

static inline Value list_get(const List *list, size_t index)
{
    if (list->store) {
        return value_retain(list->items[index]);
    }
    return list->numbers ? list_unpack(list, index)
                         : value_integer(list->range_start + (int64_t)index);
}

/* The items from `from` up to, but without, `to`. Both lie within the list. */
Value list_slice(const List *list, size_t from, size_t to);

/* These fail past a limit. */
Value list_join(const List *first, const List *second, Error *error);
Value list_repeat(const List *list, uint64_t times, Error *error);

/* The list with another item at `index`. If the caller knows that nobody will look at `list` again,
 * it `may_reuse` it. A failure leaves it as it was. */
Value list_put(const List *list, size_t index, Value item, bool may_reuse, Error *error);

/* The items in the form that the core takes, or NULL unless all are pairs. The list owns it. */
const NumberList *list_numbers(const List *list);

#endif
