#include "core/number_list.h"

#include "base/memory.h"

struct NumberList {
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
    free(list);
}

void number_list_append(NumberList *list, const Number *number)
{
    ARRAY_PUSH(&list->trees, number_retain(number));
}

size_t number_list_count(const NumberList *list)
{
    return list->trees.count;
}

Number *number_list_get(const NumberList *list, size_t index)
{
    return number_retain(list->trees.items[index]);
}
