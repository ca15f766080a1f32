/* What a number means between two reductions: an operand, a remark, the start of the next
 * reduction, or a later state of one whose start the log leaves out. */
#include "debug/check/reading.h"
#include "mistakes/judge/likeness.h"

static void refuse_operands(Checker *checker, const Number *start)
{
    const Operands *operands = checker->operands;
    /* Part 2 often begins with the first two lines, which is no return to part 1. */
    bool is_past_part_1 = operands->is_in_part_2 || operands->furthest == operands->part_1.count;
    const Number *due = is_past_part_1 ? NULL : operands_due(operands);
    Verdict *verdict = &checker->findings.verdict;
    verdict_clear(verdict);
    verdict->kind = VERDICT_WRONG_OPERANDS;
    verdict->found = number_retain(start);
    const Number *left = number_child(start, SIDE_LEFT);
    if (operands_are_all_in(operands, start)) {
        verdict->mistakes = mistake_named("reduce-at-end");
    } else if (operands_has_line(operands, left) &&
               number_equal(left, number_child(start, SIDE_RIGHT))) {
        verdict->mistakes = mistake_named("self-pair");
    } else if (due) {
        verdict->expected = number_retain(due);
    }
}

/* Takes `number` for a state of the reduction that `start` begins, whether right or wrong. */
static bool follow(Checker *checker, const Number *start, const Number *number, Error *error)
{
    if (start != checker->judge.state || start != checker->leads[LEAD_LOOSE]) {
        if (checker->operands && !operands_accept(checker->operands, start)) {
            refuse_operands(checker, start);
            return true;
        }
        checker->is_sum_worked_out |= start == checker->leads[LEAD_WRITTEN_SUM];
        checker_start(checker, start);
    }
    checker_keep(&checker->leads[LEAD_LOOSE], NULL);
    checker->unread_line = 0;
    checker->judge.stays_on_task = true;
    bool is_judged = checker_judge(checker, number, error);
    checker->judge.stays_on_task = false;
    return is_judged;
}

/* Whether a known mistake, or a step out of turn, leads from `start` to `number`. */
static bool is_explained(const Checker *checker, const Number *start, const Number *number)
{
    if (!keeps_frame_of(number, start)) {
        return false;
    }
    Judge trial = judge_new(false);
    trial.suspects = checker->judge.suspects;
    trial.stays_on_task = true;
    judge_start(&trial, start);
    Verdict verdict = {0};
    Error error = {0};
    judge_step(&trial, number, &verdict, &error);
    bool is_known = verdict.mistakes != 0 || verdict.kind == VERDICT_OUT_OF_TURN;
    error_clear(&error);
    verdict_clear(&verdict);
    judge_free(&trial);
    return is_known;
}

static const Number *start_explaining(const Checker *checker, const Starts *starts,
                                      const Number *number)
{
    for (size_t i = 0; i < starts->count; i++) {
        if (is_explained(checker, starts->items[i], number)) {
            return starts->items[i];
        }
    }
    return NULL;
}

/* Whether the number is an addition of the wrong things, rather than a wrong state of `due`. */
static bool shows_operands(const Checker *checker, const Number *number, const Number *due)
{
    size_t known = 0;
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const Number *operand = number_child(number, side);
        known += operands_has_line(checker->operands, operand) ||
                 (checker->judge.state && number_equal(operand, checker->judge.state));
    }
    return known == 2 || operands_are_all_in(checker->operands, number) ||
           (is_fresh_addition(number) && !is_close_to(number, due));
}

/* With a homework, every state belongs to one of its additions. */
static bool place_in_homework(Checker *checker, const Starts *starts, const Number *number,
                              Error *error)
{
    Number *start = NULL;
    if (operands_accept(checker->operands, number)) {
        checker_start(checker, number);
        return checker_judge(checker, number, error);
    }
    if (!operands_trace_back(checker->operands, number, &start, error)) {
        return false;
    }
    const Number *chosen = start ? start : start_explaining(checker, starts, number);
    if (!chosen && operands_has_part(checker->operands, number)) {
        return true; /* a parser that tells what it has read */
    }
    if (!chosen && starts->count > 0 && !shows_operands(checker, number, starts->items[0])) {
        chosen = starts->items[0];
    }
    bool is_placed = follow(checker, chosen ? chosen : number, number, error);
    number_release(start);
    return is_placed;
}

static bool open_freely(Checker *checker, const Starts *starts, const Mention *mention,
                        Error *error)
{
    const Number *number = mention->number;
    const Number *explaining = start_explaining(checker, starts, number);
    if (!explaining && leads_claim(checker, mention)) {
        explaining = checker->leads[LEAD_WRITTEN_SUM];
    }
    if (explaining) {
        return follow(checker, explaining, number, error);
    }
    if (checker->judge.state && judge_suspects_giving(&checker->judge, number, false)) {
        return checker_judge(checker, number, error);
    }
    checker_start(checker, number);
    return true;
}

/* Notes an operand or a remark, or returns false. */
static bool note_aside(Checker *checker, const Mention *mention)
{
    const Number *number = mention->number;
    if (checker->operands && operands_has_line(checker->operands, number)) {
        leads_note_line(checker, number);
        return true;
    }
    if (checker_is_remark(checker, number) ||
        is_part_of(number, checker->leads[LEAD_WRITTEN_SUM])) {
        return true;
    }
    bool opens_log =
        !checker->judge.state && !checker->last && !mention->is_round && !checker->operands;
    if (number_height(number) > 1 || opens_log) {
        return false;
    }
    if (!is_reduced(number) && !checker->operands && checker->unread_line == 0) {
        checker_keep(&checker->leads[LEAD_LOOSE], number_retain(number));
    }
    return true;
}

bool checker_take_between(Checker *checker, const Mention *mention, Error *error)
{
    const Number *number = mention->number;
    if (mention->sign == SIGN_PLUS) {
        leads_note_addition(checker, number);
        return true;
    }
    Starts starts = leads_list(checker, number);
    const Number *written = checker->leads[LEAD_WRITTEN_SUM];
    if (written && checker->is_checked && number_equal(written, checker->start) &&
        number_equal(number, checker->judge.state)) {
        return true; /* "a + b = c" sums up the steps above it */
    }
    for (size_t i = 0; i < starts.count; i++) {
        Distance distance = distance_between(starts.items[i], number);
        /* A part of the last state may happen to be the pair of two operands. */
        bool is_quoted = distance.steps == 0 && mention->sign == SIGN_NONE && is_reduced(number) &&
                         checker_is_remark(checker, number);
        if (distance.reach == REACH_FOUND && !is_quoted) {
            return follow(checker, starts.items[i], number, error);
        }
    }
    if (written && checker->was_added && mention->sign == SIGN_EQUALS && !mention->has_plus_after) {
        return follow(checker, written, number, error);
    }
    if (note_aside(checker, mention)) {
        return true;
    }
    return checker->operands ? place_in_homework(checker, &starts, number, error)
                             : open_freely(checker, &starts, mention, error);
}
