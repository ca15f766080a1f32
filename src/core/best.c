#include "core/best.h"

#include "base/interrupt.h"
#include "base/parallel.h"
#include "core/kernel/add.h"
#include "core/kernel/best_pair.h"

static Number *add_lines(const Reducer *reducer, const NumberList *list, const Best *pair,
                         Error *error)
{
    Number *first = number_list_get(list, pair->first);
    Number *second = number_list_get(list, pair->second);
    Number *sum = reduce_addition(reducer, first, second, error);
    number_release(first);
    number_release(second);
    return sum;
}

static bool try_pair(const Reducer *reducer, const NumberList *list, Best pair, Best *best,
                     Error *error)
{
    Number *sum = interrupt_check(error) ? add_lines(reducer, list, &pair, error) : NULL;
    bool is_measured = sum && rules_magnitude(&reducer->rules, sum, &pair.magnitude, error);
    number_release(sum);
    if (is_measured) {
        best_consider(best, &pair);
    } else if (error->class == ERROR_LIMIT) {
        error_detail(error, "while adding numbers %zu and %zu of %zu", pair.first + 1,
                     pair.second + 1, number_list_count(list));
    }
    return is_measured;
}

static bool is_for_kernel(const Reducer *reducer, const NumberList *list, size_t index)
{
    return kernel_serves(reducer) && !packed_is_gap(&number_list_packed(list)[index]);
}

/* Tries one line, which the kernel cannot take, with each other line. A pair of two such lines is
 * left to the turn of its first one. */
static bool try_line(const Reducer *reducer, const NumberList *list, size_t line, Best *best,
                     Error *error)
{
    bool goes_on = true;
    for (size_t other = 0; goes_on && other < number_list_count(list); other++) {
        if (other != line) {
            goes_on = try_pair(reducer, list, (Best){line, other, 0}, best, error);
        }
        if (goes_on && is_for_kernel(reducer, list, other)) {
            goes_on = try_pair(reducer, list, (Best){other, line, 0}, best, error);
        }
    }
    return goes_on;
}

Number *best_sum(const Reducer *reducer, const NumberList *list, Best *best, Error *error)
{
    Reducer unwatched = {.rules = reducer->rules};
    size_t count = number_list_count(list);
    *best = NO_BEST;
    if (kernel_serves(&unwatched)) {
        Engine engine = {batch_adder(0), parallel_threads_for(count, BEST_LINES_PER_THREAD)};
        *best = packed_best(&engine, number_list_packed(list), count, reducer->progress);
    }
    bool goes_on = interrupt_check(error);
    for (size_t line = 0; goes_on && line < count; line++) {
        if (!is_for_kernel(&unwatched, list, line)) {
            progress_report(reducer->progress, "trying pairs", line, count);
            goes_on = try_line(&unwatched, list, line, best, error);
        }
    }
    progress_report(reducer->progress, "trying pairs", count, count);
    return goes_on ? add_lines(reducer, list, best, error) : NULL;
}
