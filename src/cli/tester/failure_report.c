#include "cli/tester/failure_report.h"

#include "base/display.h"
#include "debug/check/log_line.h"
#include "debug/trial/inputs.h"
#include "text/number_writer.h"

#include <inttypes.h>
#include <string.h>

enum { QUOTED_LINES = 8, QUOTED_BYTES = 200 };

static void quote_line(Report *report, const Source *line)
{
    Buffer plain = {0};
    log_append_without_colours(&plain, line);
    bool is_cut = plain.length > QUOTED_BYTES;
    buffer_append(&report->text, "    ");
    display_append(&report->text, buffer_text(&plain), is_cut ? QUOTED_BYTES : plain.length);
    buffer_append(&report->text, is_cut ? "...\n" : "\n");
    buffer_free(&plain);
}

static void quote_end(Report *report, const char *title, const Buffer *stream)
{
    Source rest = {"", buffer_text(stream), stream->length, 0};
    Source line;
    Source counted = rest;
    while (source_take_line(&counted, &line)) {
    }
    if (counted.first_line > 0) {
        report_say(report, "Its %s%s:", title, counted.first_line > QUOTED_LINES ? " ends" : "");
    }
    while (source_take_line(&rest, &line)) {
        if (line.first_line + QUOTED_LINES >= counted.first_line) {
            quote_line(report, &line);
        }
    }
}

static void quote_output(Report *report, const Outcome *outcome)
{
    quote_end(report, "output", &outcome->result.out);
    quote_end(report, "standard error", &outcome->result.err);
}

static void report_headline(Report *report, const Hunt *hunt)
{
    const ProcessResult *result = &hunt->failure.result;
    if (hunt->failure.kind == OUTCOME_WRONG) {
        report_say(report, "Your solver fails on this input:");
    } else if (result->end == PROCESS_KILLED) {
        report_say(report, "Your solver crashes (%s) on this input:", strsignal(result->code));
    } else if (result->end == PROCESS_EXITED) {
        report_say(report, "Your solver crashes (status %d) on this input:", result->code);
    } else if (result->end == PROCESS_TIMED_OUT) {
        report_say(report, "Your solver does not end within %g s (--timeout) on this input:",
                   hunt->timeout);
    } else {
        report_say(report, "Your solver prints more than %d MB on this input:",
                   MAX_SOLVER_OUTPUT_BYTES / 1000000);
    }
    report_lines(report, &hunt->failure.input);
}

/* Returns the first part that is not right, or 0. */
static int report_answers(Report *report, const Outcome *outcome)
{
    int failed_part = 0;
    bool is_clear = outcome->kind == OUTCOME_WRONG;
    for (int part = 1; part <= PART_COUNT; part++) {
        const Answer *answer = &outcome->answers[part - 1];
        if (!answer->is_asked || answer->is_right) {
            continue;
        }
        failed_part = failed_part ? failed_part : part;
        buffer_printf(&report->text, "Part %d: expected %" PRId64, part, answer->expected);
        if (outcome->kind == OUTCOME_WRONG && answer->is_identified) {
            buffer_printf(&report->text, ", found %" PRId64, answer->found);
        } else if (outcome->kind == OUTCOME_WRONG) {
            buffer_append(&report->text, ", which it does not print");
            is_clear = false;
        }
        buffer_append(&report->text, ".\n");
    }
    if (!is_clear) {
        quote_output(report, outcome);
    }
    return failed_part;
}

static void report_cause(Report *report, const Hunt *hunt, int part)
{
    for (size_t i = 0; i < hunt->theories.count; i++) {
        Buffer names = {0};
        mistakes_append_names(&names, hunt->theories.items[i], " together with ");
        report_say(report, "%s: %s, which explains this and its other answers.",
                   i == 0 ? "Likely mistake" : "Or", buffer_text(&names));
        mistakes_append_explanations(&report->text, hunt->theories.items[i],
                                     (size_t)report->style.columns);
        buffer_free(&names);
    }
    if (hunt->theories.count > 0 || hunt->failure.kind != OUTCOME_WRONG) {
        return;
    }
    report_say(report,
               "No known mistake, alone or with one other, could be matched to its answers.");
    if (hunt->partial) {
        report_say(report, "These give this answer, but not all its others:");
        mistakes_append_explanations(&report->text, hunt->partial, (size_t)report->style.columns);
    }
    report_other_causes(report, part);
}

static void report_next_command(Report *report, const Lines *input, int part)
{
    report_say(report, "To see the right steps:");
    buffer_printf(&report->text, "    snailfish -e 'explain mag(%s", part == 2 ? "best({" : "");
    for (size_t i = 0; i < input->count; i++) {
        buffer_append(&report->text, i == 0 ? "" : part == 2 ? ", " : " + ");
        number_append_text(&report->text, input->items[i]);
    }
    buffer_append(&report->text, part == 2 ? "}))'\n" : ")'\n");
}

static void advise_on_input(Report *report)
{
    report_say(report, "If it opens a fixed file, name that with --input NAME. If it takes a path, "
                       "write {} where the path goes.");
}

/* The first input needs no step at all, so the trouble may lie in how the solver is run. */
static void advise_on_first_input(Report *report, const Hunt *hunt)
{
    const Answer *answers = hunt->failure.answers;
    if (hunt->is_unread) {
        report_say(report, "It read nothing from standard input.");
        advise_on_input(report);
    } else if (answers[0].is_asked && answers[1].is_asked &&
               answers[0].is_right != answers[1].is_right) {
        int part = answers[0].is_right ? 1 : 2;
        report_say(report, "If it solves only part %d, say so with --part %d.", part, part);
    }
}

void report_failure(Report *report, const Hunt *hunt)
{
    if (hunt->ignores_input) {
        report_say(report, "Your solver seems to ignore its input: two different ones gave the "
                           "same answers.");
        quote_output(report, &hunt->failure);
        advise_on_input(report);
        return;
    }
    report_headline(report, hunt);
    int part = report_answers(report, &hunt->failure);
    if (!hunt->is_studied) {
        advise_on_first_input(report, hunt);
        return;
    }
    report_cause(report, hunt, part);
    report_next_command(report, &hunt->failure.input, part);
    if (hunt->passed >= trial_fixed_count()) {
        report_say(report, "`--seed %" PRIu64 "` repeats this run.", hunt->seed);
    }
}
