/* snailfish check: the first wrong line of a log. */
#include "base/display.h"
#include "base/input.h"
#include "cli/commands/debugging.h"
#include "debug/check/checker.h"

#include <string.h>

static bool read_log(Input *input, Checker *checker, Error *error)
{
    Source block = {.first_line = 1};
    while (!checker_is_done(checker)) {
        if (!input_read_block(input, &block, error)) {
            return false;
        }
        if (block.length == 0) {
            break;
        }
        if (!checker_read(checker, &block, error)) {
            return false;
        }
    }
    checker_finish(checker);
    return true;
}

/* "NAME:LINE: ", or "NAME: " for line 0. */
static void append_place(Buffer *text, const char *name, size_t line)
{
    display_append(text, name, strlen(name));
    buffer_printf(text, line > 0 ? ":%zu: " : ": ", line);
}

static void warn_of_faults(const char *name, const Findings *findings)
{
    Buffer text = {0};
    for (size_t i = 0; i < findings->fault_count && i < MOST_FAULTS_KEPT; i++) {
        const Error *fault = &findings->faults[i];
        append_place(&text, name, fault->place.line);
        buffer_append(&text, "warning: this looks like a state, but cannot be read: ");
        display_append(&text, fault->message, strlen(fault->message));
        buffer_printf(&text, "\n    %s\n    %*s^\n", fault->place.excerpt,
                      (int)fault->place.mark_start, "");
    }
    if (findings->fault_count > MOST_FAULTS_KEPT) {
        append_place(&text, name, 0);
        buffer_printf(&text, "warning: %zu more cannot be read\n",
                      findings->fault_count - MOST_FAULTS_KEPT);
    }
    buffer_write(&text, stderr);
    buffer_free(&text);
}

static void append_counts(Buffer *text, const Findings *findings)
{
    buffer_append_count(text, findings->steps, "step");
    buffer_append(text, " in ");
    buffer_append_count(text, findings->reductions, "reduction");
    if (findings->skipped > 0) {
        buffer_append(text, ", with ");
        buffer_append_count(text, findings->skipped, NULL);
        buffer_append(text, " more skipped");
    }
}

static void report_pass(Report *report, const Checker *checker)
{
    const Findings *findings = &checker->findings;
    buffer_append(&report->text,
                  findings->fault_count > 0 ? "all that could be read is right: " : "all right: ");
    buffer_append(&report->text, "checked ");
    append_counts(&report->text, findings);
    buffer_append_char(&report->text, '\n');

    const Operands *operands = checker->operands;
    if (operands && operands->furthest > 1 && operands->furthest < operands->part_1.count) {
        report_say(report, "The running sum covers only %zu of the homework's %zu lines.",
                   operands->furthest + 1, operands->lines->count);
    }
    MistakeSet one_order = operands ? operands_one_order(operands) : 0;
    if (one_order) {
        report_say(report, "It adds every two lines in one order only. If the log is complete:");
        mistakes_append_explanations(&report->text, one_order, (size_t)report->style.columns);
    }
}

static void report_gap(Report *report, const Findings *findings)
{
    buffer_append(&report->text, "no verdict: this state cannot be read, and the log does not go "
                                 "on from the one before it\nAll that could be read is right: ");
    append_counts(&report->text, findings);
    buffer_append(&report->text, ".\n");
}

static void append_headline(Buffer *text, const Findings *findings)
{
    const Verdict *verdict = &findings->verdict;
    if (!verdict->found) {
        buffer_append(text, "the steps are right, but the log ends unreduced: it was cut, or the "
                            "reduction stopped early\n");
        return;
    }
    buffer_append(text, verdict_title(verdict->kind));
    if (verdict->kind == VERDICT_STOPPED_EARLY) {
        buffer_printf(text, ": this is other work, but the state on line %zu is not reduced",
                      findings->last_right_line);
    } else if (verdict->kind == VERDICT_SKIPPED) {
        buffer_printf(text, ": this state is %zu steps on, and --strict wants each",
                      verdict->steps);
    } else if (verdict->kind == VERDICT_WRONG_OPERANDS) {
        buffer_append(text, ": this is not the running sum and the next line, nor two different "
                            "lines");
    }
    buffer_append_char(text, '\n');
}

static void report_fault(Report *report, const Checker *checker)
{
    const Findings *findings = &checker->findings;
    const Verdict *verdict = &findings->verdict;
    append_headline(&report->text, findings);
    verdict_append_details(&report->text, verdict, &report->style);
    if (findings->steps > 0) {
        buffer_append(&report->text, "Right until then: ");
        append_counts(&report->text, findings);
        buffer_append(&report->text, ".\n");
    }
    if (findings->gap_line > 0) {
        report_say(report, "Line %zu cannot be read, and may hide an earlier error.",
                   findings->gap_line);
    }
    if (verdict->mistakes) {
        report_say(report, verdict->found ? "Known mistakes that give this line and all before it:"
                                          : "If it stopped here, known mistakes that would:");
        mistakes_append_explanations(&report->text, verdict->mistakes,
                                     (size_t)report->style.columns);
    } else if (verdict->found && verdict->kind != VERDICT_SKIPPED) {
        report_say(report, "No known mistake gives this line and all before it.");
        if (verdict->kind == VERDICT_ILLEGAL || verdict->kind == VERDICT_WRONG_OPERANDS) {
            bool may_be_part_2 = verdict->kind == VERDICT_WRONG_OPERANDS ||
                                 (checker->operands && checker->operands->is_in_part_2);
            report_other_causes(report, may_be_part_2 ? 2 : 1);
        }
    }
}

static ExitStatus report_findings(const Arguments *arguments, const char *name,
                                  const Checker *checker, Error *error)
{
    const Findings *findings = &checker->findings;
    if (findings->reductions == 0 && !findings->verdict.found) {
        error_set(error, ERROR_SYNTAX, "there is no step to check in '%s'", name);
        error_hint(error,
                   "print the whole number, such as [[1,2],3], on one line after each step%s",
                   checker->operands ? "" : "; a log of sums alone needs --homework FILE");
        return error_status(error);
    }
    Report report = report_open(arguments);
    ExitStatus status = STATUS_OK;
    if (findings->gap_line > 0 && !findings->verdict.found) {
        append_place(&report.text, name, findings->gap_line);
        report_gap(&report, findings);
        status = STATUS_BAD_INPUT;
    } else if (checker_is_done(checker)) {
        append_place(&report.text, name, findings->line);
        report_fault(&report, checker);
        status = STATUS_CHECK_FAILED;
    } else {
        append_place(&report.text, name, 0);
        report_pass(&report, checker);
    }
    report_close(&report);
    return status;
}

static ExitStatus check_log(const Arguments *arguments, Operands *operands, Error *error)
{
    Checker checker = checker_new(arguments_has(arguments, "strict"), operands);
    Input input;
    bool is_read = input_open(&input, arguments->operands.items[0], error) &&
                   read_log(&input, &checker, error);
    warn_of_faults(input.name, &checker.findings);
    ExitStatus status =
        is_read ? report_findings(arguments, input.name, &checker, error) : error_status(error);
    input_close(&input);
    checker_free(&checker);
    return status;
}

static ExitStatus run_check(const Arguments *arguments, Error *error)
{
    const char *homework = arguments_text(arguments, "homework");
    if (!homework) {
        return check_log(arguments, NULL, error);
    }
    if (strcmp(homework, "-") == 0 && strcmp(arguments->operands.items[0], "-") == 0) {
        error_set(error, ERROR_USAGE, "the log and the homework cannot both be standard input");
        return error_status(error);
    }
    Lines lines = {0};
    Operands operands;
    if (!debugging_load_lines(homework, &lines, error) ||
        !operands_open(&operands, &lines, error)) {
        lines_free(&lines);
        return error_status(error);
    }
    ExitStatus status = check_log(arguments, &operands, error);
    operands_close(&operands);
    lines_free(&lines);
    return status;
}

static const Option options[] = {
    {"homework", "FILE", "check the operands too, and take a log of running sums", 0},
    {"strict", NULL, "want every step, with none skipped", 0},
    {0},
};

const Command check_command = {
    .name = "check",
    .usage = "[--strict] [--homework FILE] LOG",
    .summary = "find the first wrong step in a solver's log",
    .description =
        "Checks a program's debug output, or a derivation worked by hand: a file, or - for "
        "standard input. Labels, timestamps, colours and remarks around the numbers do no harm. "
        "It shows the first wrong line, and names the known mistakes that give it. The status is "
        "0 if every step is right, 1 if one is wrong or the log ends unreduced, and 2 if there "
        "is nothing to check or an unreadable state may hide an error.",
    .options = options,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_check,
};
