#include "core/sum.h"

#include "base/interrupt.h"
#include "base/parallel.h"
#include "core/kernel/add.h"
#include "core/kernel/fold.h"

/* The kernel takes this many lines at most, so that there is progress to report in between. */
enum { MOST_LINES_AT_ONCE = 1 << 21 };

static size_t count_packed_lines(const NumberList *list, size_t from)
{
    size_t left = number_list_count(list) - from;
    size_t most = left < MOST_LINES_AT_ONCE ? left : MOST_LINES_AT_ONCE;
    size_t count = number_list_has_gaps(list) ? 0 : most;
    while (count < most && !packed_is_gap(&number_list_packed(list)[from + count])) {
        count++;
    }
    return count;
}

/* Adds as many lines as the kernel can take, or else one line, and moves `*next` past them. */
static Number *add_some(const Reducer *reducer, const Number *sum, const NumberList *list,
                        size_t *next, Error *error)
{
    Packed packed;
    size_t count = kernel_serves(reducer) && packed_from_number(sum, &packed)
                       ? count_packed_lines(list, *next)
                       : 0;
    if (count > 0) {
        Engine engine = {batch_adder(0), parallel_threads_for(count, FOLD_LINES_PER_THREAD)};
        packed = packed_fold(&engine, packed, number_list_packed(list) + *next, count);
        *next += count;
        return interrupt_check(error) ? packed_to_number(&packed) : NULL;
    }
    Number *line = number_list_get(list, (*next)++);
    Number *result = reduce_addition(reducer, sum, line, error);
    number_release(line);
    if (!result && error->class == ERROR_LIMIT && !reducer->observer) {
        error_detail(error, "while adding number %zu of %zu", *next, number_list_count(list));
    }
    return result;
}

Number *sum_in_order(const Reducer *reducer, const NumberList *list, Error *error)
{
    /* A view prints as it goes, and a line of progress would run into its text. */
    Progress *progress = reducer->observer ? NULL : reducer->progress;
    size_t count = number_list_count(list);
    Number *sum = number_list_get(list, 0);
    if (count == 1) {
        Number *reduced = reduce(reducer, sum, error);
        number_release(sum);
        return reduced;
    }
    for (size_t next = 1; sum && next < count;) {
        progress_report(progress, "adding lines", next, count);
        Number *previous = sum;
        sum = add_some(reducer, previous, list, &next, error);
        number_release(previous);
    }
    progress_report(progress, "adding lines", count, count);
    return sum;
}
