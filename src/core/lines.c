#include "core/lines.h"

#include "core/best.h"
#include "core/sum.h"

Lines lines_from_list(const NumberList *list)
{
    Lines lines = {0};
    for (size_t i = 0; i < number_list_count(list); i++) {
        ARRAY_PUSH(&lines, number_list_get(list, i));
    }
    return lines;
}

Lines lines_copy(const Lines *lines)
{
    Lines copy = {0};
    for (size_t i = 0; i < lines->count; i++) {
        ARRAY_PUSH(&copy, number_retain(lines->items[i]));
    }
    return copy;
}

void lines_free(Lines *lines)
{
    for (size_t i = 0; i < lines->count; i++) {
        number_release(lines->items[i]);
    }
    free(lines->items);
    *lines = (Lines){0};
}

bool lines_are_distinct(const Lines *lines)
{
    for (size_t i = 0; i < lines->count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (number_equal(lines->items[i], lines->items[j])) {
                return false;
            }
        }
    }
    return true;
}

bool lines_solve(const Lines *lines, int part, int64_t *answer, Error *error)
{
    NumberList *list = number_list_new();
    for (size_t i = 0; i < lines->count; i++) {
        number_list_append(list, lines->items[i]);
    }
    Reducer reducer = {.rules = puzzle_rules};
    Number *sum = part == 1 ? sum_in_order(&reducer, list, error)
                            : best_sum(&reducer, list, &(Best){0}, error);
    bool is_solved = sum && rules_magnitude(&puzzle_rules, sum, answer, error);
    number_release(sum);
    number_list_free(list);
    return is_solved;
}
