#include "core/best.h"

static Number *add_lines(const Reducer *reducer, const NumberList *list, size_t first,
                         size_t second, Error *error)
{
    Number *a = number_list_get(list, first);
    Number *b = number_list_get(list, second);
    Number *sum = reduce_addition(reducer, a, b, error);
    number_release(a);
    number_release(b);
    return sum;
}

Number *best_sum(const Reducer *reducer, const NumberList *list, Best *best, Error *error)
{
    Reducer unwatched = {.rules = reducer->rules};
    size_t count = number_list_count(list);
    *best = (Best){.magnitude = -1};
    for (size_t first = 0; first < count; first++) {
        for (size_t second = 0; second < count; second++) {
            if (first == second) {
                continue;
            }
            Best candidate = {first, second, 0};
            Number *sum = add_lines(&unwatched, list, first, second, error);
            bool is_measured = sum && number_magnitude(sum, &candidate.magnitude, error);
            number_release(sum);
            if (!is_measured) {
                return NULL;
            }
            if (candidate.magnitude > best->magnitude) {
                *best = candidate;
            }
        }
    }
    return add_lines(reducer, list, best->first, best->second, error);
}
