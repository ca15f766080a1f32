#include "core/sum.h"

Number *sum_in_order(const Reducer *reducer, const NumberList *list, Error *error)
{
    Number *sum = number_list_get(list, 0);
    size_t count = number_list_count(list);
    if (count == 1) {
        Number *reduced = reduce(reducer, sum, error);
        number_release(sum);
        return reduced;
    }
    for (size_t i = 1; sum && i < count; i++) {
        Number *line = number_list_get(list, i);
        Number *next = reduce_addition(reducer, sum, line, error);
        number_release(line);
        number_release(sum);
        sum = next;
    }
    return sum;
}
