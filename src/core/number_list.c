#include "core/number_list.h"

#include "base/memory.h"

/* The first bytes of a gap hold the position of its number in `trees`. */
struct NumberList {
    ARRAY(Packed) packed;
    ARRAY(Number *) trees;
};

NumberList *number_list_new(void)
{
    return memory_zeroed(1, sizeof(NumberList));
}

void number_list_free(NumberList *list)
{
    if (!list) {
        return;
    }
    for (size_t i = 0; i < list->trees.count; i++) {
        number_release(list->trees.items[i]);
    }
    free(list->trees.items);
    free(list->packed.items);
    free(list);
}

void number_list_append(NumberList *list, const Number *number)
{
    Packed packed;
    if (!packed_from_number(number, &packed)) {
        packed = packed_blank();
        memcpy(&packed, &list->trees.count, sizeof list->trees.count);
        ARRAY_PUSH(&list->trees, number_retain(number));
    }
    ARRAY_PUSH(&list->packed, packed);
}

size_t number_list_count(const NumberList *list)
{
    return list->packed.count;
}

Number *number_list_get(const NumberList *list, size_t index)
{
    const Packed *packed = &list->packed.items[index];
    if (!packed_is_gap(packed)) {
        return packed_to_number(packed);
    }
    size_t position = 0;
    memcpy(&position, packed, sizeof position);
    return number_retain(list->trees.items[position]);
}

const Packed *number_list_packed(const NumberList *list)
{
    return list->packed.items;
}

bool number_list_has_gaps(const NumberList *list)
{
    return list->trees.count > 0;
}

Packed *number_list_reserve(NumberList *list, size_t count)
{
    ARRAY_RESERVE(&list->packed, count);
    return list->packed.items + list->packed.count;
}

void number_list_extend(NumberList *list, size_t count)
{
    list->packed.count += count;
}
