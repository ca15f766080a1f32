/* Weighing what the checker has found, and putting it in words. */
#include "debug/check/check.h"

#include "base/diagnostic.h"
#include "base/display.h"
#include "debug/check/checker.h"

#include <string.h>

typedef struct {
    Writer *out;
    const LogReader *reader;
    const Coverage *coverage; /* or NULL */
    const LogFindings *findings;
} LogReport;

/* "NAME:LINE: ", or "NAME: " for line 0. */
static Buffer *begin_headline(const LogReport *report, size_t line)
{
    Buffer *text = &report->out->text;
    const char *name = report->reader->input->name;
    display_append(text, name, strlen(name));
    buffer_printf(text, line > 0 ? ":%zu: " : ": ", line);
    return text;
}

static void append_work(Buffer *text, const CheckedWork *work)
{
    buffer_append_count(text, work->steps, "step");
    buffer_append(text, " in ");
    buffer_append_count(text, work->reductions, "reduction");
    if (work->skipped > 0) {
        buffer_append(text, ", with ");
        buffer_append_count(text, work->skipped, NULL);
        buffer_append(text, " more skipped");
    }
}

static void write_work(const LogReport *report, const char *label, const CheckedWork *work)
{
    if (work->steps > 0) {
        buffer_append(&report->out->text, label);
        append_work(&report->out->text, work);
        buffer_append(&report->out->text, ".\n");
    }
}

static void write_notation(const LogReport *report)
{
    writer_say(report->out, "The log was read as %s.", log_reader_notation(report->reader)->name);
}

static void write_damage(const LogReport *report, const Damage *damage)
{
    const Error *why = &damage->why;
    diagnostic_quote_place(report->out, &why->place);
    if (!damage->is_shortened) {
        buffer_append(&report->out->text, "  ");
        display_append(&report->out->text, why->message, strlen(why->message));
        buffer_append_char(&report->out->text, '\n');
    }
}

static void append_fault(Buffer *text, const Finding *finding)
{
    const Verdict *verdict = &finding->verdict;
    buffer_append(text, verdict_title(verdict->kind));
    if (verdict->kind == VERDICT_STOPPED_EARLY) {
        buffer_printf(text, ": this is other work, but the state on line %zu is not reduced",
                      finding->state_line);
    } else if (verdict->kind == VERDICT_SKIPPED) {
        buffer_printf(text, ": this state is %zu steps on, and --strict wants each",
                      verdict->steps);
    } else if (verdict->kind == VERDICT_WRONG_OPERANDS) {
        buffer_append(text, ": this is not the running sum and the next line, nor two different "
                            "lines");
    }
    buffer_append_char(text, '\n');
}

static void write_mistakes(Writer *out, const Verdict *verdict)
{
    if (verdict->mistakes) {
        writer_say(out, "%s",
                   verdict->found ? "Known mistakes that give this line and all before it:"
                                  : "If it stopped here, known mistakes that would:");
        mistakes_explain(out, verdict->mistakes, VOICE_OF_PROGRAM);
    } else if (verdict->found && verdict->kind != VERDICT_SKIPPED) {
        writer_say(out, "No known mistake gives this line and all before it.");
    }
}

static bool comes_before(const Finding *first, const Finding *second)
{
    return first->line > 0 && first->line < second->line;
}

static bool is_unreadable(const Finding *finding)
{
    return finding->damage.why.message != NULL;
}

static ExitStatus report_fault(const LogReport *report, const Finding *fault)
{
    const LogFindings *findings = report->findings;
    append_fault(begin_headline(report, fault->line), fault);
    if (fault->verdict.kind == VERDICT_BROKEN) {
        write_damage(report, &fault->damage);
    }
    verdict_write(report->out, &fault->verdict);
    write_work(report, "Right until then: ", &fault->work);
    write_notation(report);
    if (comes_before(&findings->unclear, fault)) {
        writer_say(report->out, "Line %zu cannot be %s, and may hide an earlier error.",
                   findings->unclear.line, is_unreadable(&findings->unclear) ? "read" : "checked");
    } else if (comes_before(&findings->unfinished, fault) &&
               omissions_weigh(&findings->omissions) != BREAKS_UNPRINTED) {
        writer_say(report->out,
                   "The reduction on line %zu is not shown to its end, and may hide "
                   "an earlier error.",
                   findings->unfinished.state_line);
    }
    write_mistakes(report->out, &fault->verdict);
    return STATUS_CHECK_FAILED;
}

static ExitStatus end_without_verdict(const LogReport *report, const char *advice)
{
    write_work(report, "All that could be checked is right: ", &report->findings->work);
    write_notation(report);
    writer_say(report->out, "%s", advice);
    return STATUS_BAD_INPUT;
}

static ExitStatus report_unreadable(const LogReport *report, const Finding *finding)
{
    bool is_shortened = finding->damage.is_shortened;
    buffer_append(begin_headline(report, finding->line),
                  is_shortened ? "no verdict: this state is shortened\n"
                               : "no verdict: this looks like a state, but cannot be read\n");
    write_damage(report, &finding->damage);
    return end_without_verdict(
        report, is_shortened ? "Print each state in full. In JavaScript, use JSON.stringify."
                             : "If it is a state, it is the bug. If not, leave it out.");
}

static ExitStatus report_unclear(const LogReport *report, const Finding *finding)
{
    buffer_append(begin_headline(report, finding->line),
                  "no verdict: this number is wrong, a subtree, or of an unshown addition\n");
    return end_without_verdict(report, report->coverage
                                           ? "Print each addition before its first step."
                                           : "Print each addition before its first step, or both "
                                             "of its operands, or give --homework FILE.");
}

static ExitStatus report_unfinished(const LogReport *report, const Finding *finding)
{
    buffer_append(begin_headline(report, finding->state_line),
                  "no verdict: this state is not reduced, and the log does not go on from it\n");
    Verdict stop = finding->verdict;
    stop.found = NULL;
    verdict_write(report->out, &stop);
    write_mistakes(report->out, &stop);
    return end_without_verdict(report, "The program stops early, or does not print its last steps, "
                                       "or the log was cut. Print each result too.");
}

static ExitStatus report_other_homework(const LogReport *report)
{
    buffer_append(begin_headline(report, 0),
                  "no verdict: none of its additions is in the homework\n");
    return end_without_verdict(report, "Give the file that the program read. If this is that "
                                       "file, the program misreads it.");
}

static ExitStatus report_one_order(const LogReport *report, MistakeSet one_order)
{
    buffer_append(begin_headline(report, 0),
                  "no verdict: it adds every two lines in one order only\n");
    mistakes_explain(report->out, one_order, VOICE_OF_PROGRAM);
    return end_without_verdict(report, "If the log shows every addition, that is the bug.");
}

static void write_coverage(Writer *out, const Coverage *coverage)
{
    const Additions *homework = &coverage->homework;
    if (coverage->others > 0) {
        Paragraph paragraph = writer_begin_paragraph(out);
        buffer_append(&out->text, "Taken for samples or tests, and not for the homework: ");
        buffer_append_count(&out->text, coverage->others, "reduction");
        buffer_append_char(&out->text, '.');
        writer_end_paragraph(out, paragraph);
    }
    if (coverage->furthest > 1 && coverage->furthest < homework->part_1.count) {
        writer_say(out, "The running sum covers only %zu of the homework's %zu lines.",
                   coverage->furthest + 1, homework->lines.count);
    }
}

static ExitStatus report_pass(const LogReport *report)
{
    const LogFindings *findings = report->findings;
    Buffer *text = begin_headline(report, 0);
    buffer_append(text, "all right: checked ");
    append_work(text, &findings->work);
    buffer_append_char(text, '\n');
    write_notation(report);
    size_t unseen = findings->omissions.missing.results;
    if (unseen == 1) {
        writer_say(report->out, "The result after line %zu is not shown, so it went unchecked.",
                   findings->unfinished.state_line);
    } else if (unseen > 1) {
        writer_say(report->out,
                   "%zu results are not shown, so they went unchecked. The first would "
                   "follow line %zu.",
                   unseen, findings->unfinished.state_line);
    }
    if (report->coverage) {
        write_coverage(report->out, report->coverage);
    } else if (findings->work.unvouched > 0 && findings->work.reductions > 1) {
        writer_say(report->out, "Some additions are not shown, so their first steps went "
                                "unchecked. Give --homework FILE to check those too.");
    }
    return STATUS_OK;
}

static ExitStatus refuse_empty_log(const LogReport *report, Error *error)
{
    error_set(error, ERROR_SYNTAX, "there is no step to check in '%s'",
              report->reader->input->name);
    if (report->reader->has_addresses) {
        error_hint(error, "it has objects' addresses, not their contents: give your pair a method "
                          "that\nprints \"[\", the left side, \",\", the right side and \"]\" "
                          "(__repr__, toString, String)");
    } else {
        error_hint(error,
                   "after each step, print the whole number on one line, as [[1,2],3] or as\nits "
                   "values and depths, [(1, 2), (2, 2), (3, 1)]%s",
                   report->coverage ? "" : "\na log of sums alone needs --homework FILE");
    }
    return error_status(error);
}

static ExitStatus conclude(const LogReport *report, Error *error)
{
    const LogFindings *findings = report->findings;
    const Finding *unclear = &findings->unclear;
    const Finding *unfinished = &findings->unfinished;
    Breaks breaks = omissions_weigh(&findings->omissions);
    if (breaks == BREAKS_STOPPED && unfinished->verdict.found &&
        !comes_before(unclear, unfinished)) {
        return report_fault(report, unfinished);
    }
    if (findings->wrong.line > 0) {
        return report_fault(report, &findings->wrong);
    }
    if (unclear->line > 0 && (findings->work.reductions > 0 || !report->reader->has_addresses)) {
        return is_unreadable(unclear) ? report_unreadable(report, unclear)
                                      : report_unclear(report, unclear);
    }
    if (breaks > BREAKS_UNPRINTED && findings->work.reductions > 0) {
        return report_unfinished(report, unfinished);
    }
    if (findings->work.steps == 0) {
        return refuse_empty_log(report, error);
    }
    if (report->coverage && !coverage_has_begun(report->coverage)) {
        return report_other_homework(report);
    }
    MistakeSet one_order = report->coverage ? coverage_one_order(report->coverage) : 0;
    return one_order ? report_one_order(report, one_order) : report_pass(report);
}

ExitStatus check_log(Input *log, const Lines *homework, bool is_strict, Writer *out, Error *error)
{
    Coverage storage;
    Coverage *coverage = homework ? &storage : NULL;
    if (coverage && !coverage_open(coverage, homework, error)) {
        return error_status(error);
    }
    LogReader reader = {.input = log};
    LogFindings findings = {0};
    ExitStatus status = checker_run(&reader, coverage, is_strict, &findings, error)
                            ? conclude(&(LogReport){out, &reader, coverage, &findings}, error)
                            : error_status(error);
    log_findings_free(&findings);
    log_reader_free(&reader);
    if (coverage) {
        coverage_close(coverage);
    }
    return status;
}
