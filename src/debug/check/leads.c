/* The numbers from which the next state may follow, though the log has not shown them as states. */
#include "debug/check/reading.h"
#include "mistakes/judge/likeness.h"

static Number *pair_of(const Number *left, const Number *right)
{
    return left ? number_pair(number_retain(left), number_retain(right)) : NULL;
}

void leads_note_addition(Checker *checker, const Number *right)
{
    Number **leads = checker->leads;
    checker->shows_results = checker->is_sum_worked_out;
    checker->is_sum_worked_out = false;
    checker->is_sum_on_one_line = checker->had_plus_after;
    if (checker->was_added && leads[LEAD_WRITTEN_SUM]) {
        /* In a + b + c, the left operand is a sum that is not shown. */
        Number *left = run_reduce(&puzzle_rules, leads[LEAD_WRITTEN_SUM]);
        checker_keep(&leads[LEAD_WRITTEN_SUM], pair_of(left, right));
        checker_keep(&leads[LEAD_RUNNING_SUM], NULL);
        number_release(left);
    } else {
        checker_keep(&leads[LEAD_WRITTEN_SUM], pair_of(checker->last, right));
        checker_keep(&leads[LEAD_RUNNING_SUM], pair_of(checker->judge.state, right));
    }
}

void leads_note_line(Checker *checker, const Number *line)
{
    checker_keep(&checker->leads[LEAD_TWO_LINES], pair_of(checker->last_line, line));
    checker_keep(&checker->last_line, number_retain(line));
}

/* A lone pair may be two answers or two indices, so it counts only if one side of it splits. */
static bool may_follow_loosely(const Number *number, const Number *loose)
{
    if (!number_is_pair(loose)) {
        Number *halves = puzzle_halves.halve(number_value(loose), &puzzle_rules, &(Error){0});
        bool is_its_split = number_equal(number, halves);
        number_release(halves);
        return is_its_split;
    }
    bool keeps_a_side = false;
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        keeps_a_side |= number_equal(number_child(number, side), number_child(loose, side));
    }
    return number_height(loose) > 1 || (number_height(number) == 2 && keeps_a_side);
}

Starts leads_list(const Checker *checker, const Number *number)
{
    const Operands *operands = checker->operands;
    const Number *loose = checker->leads[LEAD_LOOSE];
    const Number *all[] = {
        checker->leads[LEAD_WRITTEN_SUM],
        checker->leads[LEAD_RUNNING_SUM],
        operands && !operands->is_in_part_2 ? operands_due(operands) : NULL,
        checker->leads[LEAD_TWO_LINES],
        loose && may_follow_loosely(number, loose) ? loose : NULL,
    };
    Starts starts = {0};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (all[i]) {
            starts.items[starts.count++] = all[i];
        }
    }
    return starts;
}

/* "a + b" may also sum up the steps above it. */
static bool is_written_sum_done(const Checker *checker)
{
    Number *sum = run_reduce(&puzzle_rules, checker->leads[LEAD_WRITTEN_SUM]);
    bool is_done = !sum || is_part_of(sum, checker->judge.state) || is_part_of(sum, checker->ended);
    number_release(sum);
    return is_done;
}

bool leads_claim(const Checker *checker, const Mention *mention)
{
    const Number *written = checker->leads[LEAD_WRITTEN_SUM];
    const Number *number = mention->number;
    if (!written || !checker->is_sum_on_one_line || is_reduced(written) ||
        mention->has_plus_after || !keeps_frame_of(number, written)) {
        return false;
    }
    bool is_other_addition = is_fresh_addition(number) && !is_close_to(number, written);
    bool is_state = is_reduced(number) ? checker->shows_results : !is_other_addition;
    return is_state && !is_written_sum_done(checker);
}
