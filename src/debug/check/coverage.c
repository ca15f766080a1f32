#include "debug/check/coverage.h"

#include "mistakes/judge/likeness.h"
#include "text/homework.h"

bool coverage_open(Coverage *coverage, const Lines *lines, Error *error)
{
    *coverage = (Coverage){0};
    bool is_open = additions_open(&coverage->homework, lines, error);
    for (size_t i = 0; is_open && i < PUZZLE_SAMPLE_COUNT; i++) {
        Lines sample = lines_from_text(puzzle_samples[i]);
        is_open = additions_open(&coverage->samples[i], &sample, error);
        lines_free(&sample);
    }
    if (!is_open) {
        coverage_close(coverage);
    }
    return is_open;
}

void coverage_close(Coverage *coverage)
{
    additions_close(&coverage->homework);
    for (size_t i = 0; i < PUZZLE_SAMPLE_COUNT; i++) {
        additions_close(&coverage->samples[i]);
    }
}

bool coverage_has_begun(const Coverage *coverage)
{
    return coverage->furthest > 0 || coverage->is_in_part_2;
}

static bool is_past_part_1(const Coverage *coverage)
{
    return coverage->furthest == coverage->homework.part_1.count;
}

void coverage_describe(Coverage *coverage, Context *context)
{
    context->homework = &coverage->homework;
    context->samples = coverage->samples;
    context->has_begun_homework = coverage_has_begun(coverage);
    /* Part 2 often begins with the first two lines, which is no return to part 1. */
    context->due = coverage->is_in_part_2 || is_past_part_1(coverage)
                       ? NULL
                       : coverage->homework.part_1.items[coverage->next];
}

static bool admit_homework(Coverage *coverage, const Number *start)
{
    Side earlier = SIDE_LEFT;
    bool is_of_part_2 = additions_find_in_part_2(&coverage->homework, start, &earlier);
    size_t addition = additions_find_in_part_1(&coverage->homework, start, coverage->next);
    if (addition != NOT_IN_HOMEWORK) {
        coverage->next = addition + 1;
        coverage->furthest = addition < coverage->furthest ? coverage->furthest : addition + 1;
        coverage->is_in_part_2 = false;
        return true;
    }
    coverage->is_in_part_2 |= is_of_part_2;
    coverage->sums_in_order[earlier] += is_of_part_2;
    return is_of_part_2;
}

static bool is_other_work(const Coverage *coverage, const Context *context, const Number *start)
{
    for (size_t i = 0; i < PUZZLE_SAMPLE_COUNT; i++) {
        if (additions_include(&coverage->samples[i], start)) {
            return true;
        }
    }
    bool adds_a_line = false;
    for (Side side = SIDE_LEFT; number_is_pair(start) && side <= SIDE_RIGHT; side++) {
        adds_a_line |= additions_have_line(&coverage->homework, number_child(start, side));
    }
    return !context->has_begun_homework && !adds_a_line && !is_near_copy(start, context->due);
}

/* Whether `number` is all the lines paired up from the left, with nothing reduced. */
static bool has_all_lines(const Lines *lines, const Number *number)
{
    for (size_t i = lines->count - 1; i > 0; i--) {
        if (!number_is_pair(number) ||
            !number_equal(number_child(number, SIDE_RIGHT), lines->items[i])) {
            return false;
        }
        number = number_child(number, SIDE_LEFT);
    }
    return number_equal(number, lines->items[0]);
}

static bool is_worked_on_later(const Context *context, const Number *left, const Number *right)
{
    Number *start = start_of_sum(left, right);
    bool is_worked_on = false;
    for (size_t offset = 1; !is_worked_on && offset <= context->after; offset++) {
        const Number *later = context->mention[offset].number;
        is_worked_on = later && leads_to(start, later);
    }
    number_release(start);
    return is_worked_on;
}

/* Part 1 would go on from the sum of line 1 and itself, and part 2 from line 1 again. */
static MistakeSet name_doubled_line(const Coverage *coverage, const Context *context,
                                    const Number *line)
{
    const Lines *lines = &coverage->homework.lines;
    if (!number_equal(line, lines->items[0]) || lines->count < 2) {
        return mistake_named("self-pair");
    }
    Number *sum = run_add(&puzzle_rules, line, line);
    bool is_in_part_1 = sum && is_worked_on_later(context, sum, lines->items[1]);
    number_release(sum);
    if (is_in_part_1) {
        return mistake_named("first-line-twice");
    }
    bool is_in_part_2 =
        is_past_part_1(coverage) || is_worked_on_later(context, line, lines->items[1]);
    return mistake_named("self-pair") | (is_in_part_2 ? 0 : mistake_named("first-line-twice"));
}

/* An addition that works in place leaves each line changed into a part of a sum. */
static bool is_changed_line(const Context *context, const Number *operand)
{
    if (additions_have_line(context->homework, operand)) {
        return false;
    }
    for (size_t back = 1; back <= context->before; back++) {
        const Mention *earlier = context->mention - back;
        if (earlier->has_moved && earlier->number && is_reduced(earlier->number) &&
            !number_equal(operand, earlier->number) && is_part_of(operand, earlier->number)) {
            return true;
        }
    }
    return false;
}

static MistakeSet name_mistakes(const Coverage *coverage, const Context *context,
                                const Number *start)
{
    if (has_all_lines(&coverage->homework.lines, start)) {
        return mistake_named("reduce-at-end");
    }
    if (!number_is_pair(start)) {
        return 0;
    }
    const Number *left = number_child(start, SIDE_LEFT);
    const Number *right = number_child(start, SIDE_RIGHT);
    bool starts_with_line = additions_have_line(&coverage->homework, left);
    if (starts_with_line && number_equal(left, right)) {
        return name_doubled_line(coverage, context, left);
    }
    if (starts_with_line && context->result && number_equal(right, context->result)) {
        return mistake_named("operands-swapped");
    }
    bool is_mutated = is_changed_line(context, left) || is_changed_line(context, right);
    return is_mutated ? mistake_named("operands-mutated") : 0;
}

bool coverage_admit(Coverage *coverage, const Context *context, const Number *start,
                    Verdict *verdict)
{
    if (admit_homework(coverage, start)) {
        return true;
    }
    if (is_other_work(coverage, context, start)) {
        coverage->others++;
        return true;
    }
    verdict_clear(verdict);
    verdict->kind = VERDICT_WRONG_OPERANDS;
    verdict->found = number_retain(start);
    verdict->mistakes = name_mistakes(coverage, context, start);
    bool is_of_part_1 =
        !verdict->mistakes || verdict->mistakes == mistake_named("first-line-twice");
    verdict->expected = context->due && is_of_part_1 ? number_retain(context->due) : NULL;
    return false;
}

MistakeSet coverage_one_order(const Coverage *coverage)
{
    /* The sum of the first two lines is counted as part 1, and three lines show too little. */
    size_t count = coverage->homework.lines.count;
    size_t half = count * (count - 1) / 2 - 1;
    for (Side side = SIDE_LEFT; count > 3 && side <= SIDE_RIGHT; side++) {
        if (coverage->sums_in_order[side] >= half &&
            coverage->sums_in_order[side_opposite(side)] == 0) {
            return mistake_named("one-order") << side;
        }
    }
    return 0;
}
