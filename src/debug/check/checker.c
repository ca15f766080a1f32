#include "debug/check/checker.h"

#include "base/interrupt.h"
#include "debug/check/reading.h"
#include "mistakes/judge/likeness.h"

Checker checker_new(bool is_strict, Operands *operands)
{
    return (Checker){.operands = operands, .judge = judge_new(is_strict)};
}

void checker_keep(Number **place, Number *number)
{
    number_release(*place);
    *place = number;
}

static void forget_leads(Checker *checker)
{
    for (LeadKind kind = 0; kind < LEAD_COUNT; kind++) {
        checker_keep(&checker->leads[kind], NULL);
    }
    checker_keep(&checker->last_line, NULL);
}

void checker_free(Checker *checker)
{
    forget_leads(checker);
    number_release(checker->start);
    number_release(checker->ended);
    number_release(checker->previous);
    number_release(checker->last);
    judge_free(&checker->judge);
    verdict_clear(&checker->findings.verdict);
    for (size_t i = 0; i < MOST_FAULTS_KEPT; i++) {
        error_clear(&checker->findings.faults[i]);
    }
}

void checker_start(Checker *checker, const Number *start)
{
    if (checker->findings.gap_line == 0) {
        checker->findings.gap_line = checker->unread_line;
    }
    checker->unread_line = 0;
    const Number *state = checker->judge.state;
    checker_keep(&checker->ended, state ? number_retain(state) : NULL);
    checker_keep(&checker->start, number_retain(start));
    judge_start(&checker->judge, checker->start);
    checker_keep(&checker->previous, NULL);
    checker->is_reducing = !is_reduced(checker->start);
    checker->is_checked = false;
    checker->findings.last_right_line = checker->findings.line;
    forget_leads(checker);
}

bool checker_judge(Checker *checker, const Number *found, Error *error)
{
    Findings *findings = &checker->findings;
    Number *before = number_retain(checker->judge.state);
    bool is_judged = judge_step(&checker->judge, found, &findings->verdict, error);
    if (is_judged && !checker_is_done(checker)) {
        findings->reductions += !checker->is_checked;
        findings->last_right_line = findings->line;
        checker->is_checked = true;
        checker->is_reducing = !is_reduced(found);
        if (findings->verdict.steps > 0) {
            findings->steps++;
            findings->skipped += findings->verdict.steps - 1;
            checker_keep(&checker->previous, number_retain(before));
        }
    }
    number_release(before);
    return is_judged;
}

/* As in "NOW, was BEFORE" on the first line of a reduction. */
static bool recalls_state_before(const Checker *checker, const Number *number)
{
    if (!checker->judge.state || checker->findings.last_right_line != checker->findings.line) {
        return false;
    }
    Number *next = run_next(&puzzle_rules, number);
    bool leads_here = next && number_equal(next, checker->judge.state);
    number_release(next);
    return leads_here;
}

bool checker_is_remark(const Checker *checker, const Number *number)
{
    return is_part_of(number, checker->judge.state) || is_part_of(number, checker->previous) ||
           recalls_state_before(checker, number);
}

/* A remark may also announce what is about to happen, or recall the operands. */
static bool is_remark_in_reduction(const Checker *checker, const Number *number)
{
    if (checker_is_remark(checker, number) || is_part_of(number, checker->start)) {
        return true;
    }
    Number *next = run_next(&puzzle_rules, checker->judge.state);
    bool is_part_of_next = is_part_of(number, next);
    number_release(next);
    return is_part_of_next;
}

static bool is_operand(const Checker *checker, const Mention *mention)
{
    return mention->sign == SIGN_PLUS ||
           (checker->operands && operands_has_line(checker->operands, mention->number));
}

/* A log that opens with "[12,5] explodes" seems at first to be reducing that pair. */
static bool opened_with_remark(const Checker *checker, const Number *number)
{
    return !checker->is_checked && number_height(checker->start) == 1 && number_height(number) > 2;
}

static bool take_in_reduction(Checker *checker, const Mention *mention, Error *error)
{
    const Number *number = mention->number;
    if (mention->sign == SIGN_PLUS && !checker->is_checked) {
        /* The number before it was an unreduced operand, and no state. */
        checker->is_reducing = false;
        return checker_take_between(checker, mention, error);
    }
    if (mention->sign == SIGN_PLUS && checker->findings.last_right_line == checker->findings.line) {
        return true; /* in "= STATE + c", c waits for this reduction to end */
    }
    /* No step leads to a pair of two regular numbers, and many other things look like one. */
    if (number_height(number) == 1 || number_equal(number, checker->judge.state) ||
        (!keeps_frame_of(number, checker->judge.state) &&
         is_remark_in_reduction(checker, number))) {
        return true;
    }
    if (!checker_judge(checker, number, error)) {
        return false;
    }
    Verdict *verdict = &checker->findings.verdict;
    if (checker_is_done(checker) && verdict->kind != VERDICT_SKIPPED) {
        /* In "a + b = c", c may yet end this reduction. */
        if (is_remark_in_reduction(checker, number) || mention->is_in_equation) {
            verdict_clear(verdict);
        } else if (opened_with_remark(checker, number)) {
            verdict_clear(verdict);
            checker_start(checker, number);
        } else if (is_operand(checker, mention)) {
            judge_finish(&checker->judge, verdict);
            verdict->found = number_retain(number);
        }
    }
    return true;
}

/* The state that could not be read may have been the last of its reduction. */
static void note_fault(Checker *checker, Error *fault)
{
    Findings *findings = &checker->findings;
    if (findings->fault_count < MOST_FAULTS_KEPT) {
        findings->faults[findings->fault_count] = *fault;
        *fault = (Error){0};
    }
    error_clear(fault);
    findings->fault_count++;
    forget_leads(checker);
    checker_keep(&checker->last, NULL);
    if (checker->is_reducing) {
        checker->unread_line = findings->line;
    }
    checker->is_reducing = false;
    if (checker->judge.state && !is_reduced(checker->judge.state)) {
        checker->leads[LEAD_LOOSE] = number_retain(checker->judge.state);
    }
}

static bool read_line(Checker *checker, const Source *text, Error *error)
{
    LogLine line = log_line_open(text);
    Number *regular = checker->is_reducing ? NULL : log_line_regular_start(&line);
    if (regular) {
        checker_keep(&checker->leads[LEAD_LOOSE], regular);
    }
    Mention mention;
    Error fault = {0};
    bool is_read = interrupt_check(error);
    while (is_read && !checker_is_done(checker) && log_line_next(&line, &mention, &fault)) {
        if (!mention.number) {
            note_fault(checker, &fault);
            continue;
        }
        is_read = checker->is_reducing ? take_in_reduction(checker, &mention, error)
                                       : checker_take_between(checker, &mention, error);
        checker_keep(&checker->last, mention.number);
        checker->was_added = mention.sign == SIGN_PLUS;
        checker->had_plus_after = mention.has_plus_after;
    }
    if (!is_read && error->class == ERROR_LIMIT) {
        error_locate(error, &line.text, (Span){0, line.text.length});
    }
    log_line_close(&line);
    return is_read;
}

bool checker_read(Checker *checker, Source *text, Error *error)
{
    for (Source line; !checker_is_done(checker) && source_take_line(text, &line);) {
        checker->findings.line = line.first_line;
        if (!read_line(checker, &line, error)) {
            return false;
        }
    }
    return true;
}

void checker_finish(Checker *checker)
{
    const Number *loose = checker->leads[LEAD_LOOSE];
    bool is_cut_in_a_line = loose && loose == checker->judge.state;
    if (!checker_is_done(checker) && (checker->is_reducing || is_cut_in_a_line)) {
        judge_finish(&checker->judge, &checker->findings.verdict);
        checker->findings.line = checker->findings.last_right_line;
    }
}
