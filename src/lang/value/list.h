/* List values. A list can be appended to only while it has a single owner, who is building it. */
#ifndef LANG_VALUE_LIST_H
#define LANG_VALUE_LIST_H

#include "core/number_list.h"
#include "lang/value/value.h"

List *list_new(void);

/* A list of pairs that takes `numbers` over, and leaves them packed. */
List *list_from_numbers(NumberList *numbers);

/* The `count` integers that start at `first`, which take no memory. */
List *list_from_range(int64_t first, size_t count);

List *list_retain(const List *list);
void list_release(List *list);

/* Takes `item` over. Fails past a limit, and on NO_VALUE, whose error is already set. */
bool list_append(List *list, Value item, Error *error);

/* Ends the building of a list: its value, or NO_VALUE if something went wrong on the way. */
Value list_finish(List *list, bool is_complete);

/* Fails if a list of `count` items would be past the limit. */
bool list_check_size(uint64_t count, Error *error);

size_t list_count(const List *list);
Value list_get(const List *list, size_t index);

/* Appends all of `more`. False, with nothing changed, if the list is shared or would be too long.
 */
bool list_extend(List *list, const List *more);

Value list_join(List *first, const List *second, Error *error);
bool list_equal(const List *a, const List *b);

/* The items in the form that the core takes, or NULL unless all are pairs. The list owns it. */
const NumberList *list_numbers(const List *list);

#endif
