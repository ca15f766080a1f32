/* Telling someone which rules their solver breaks, and what to do next. */
#include "debug/trial/examination.h"

#include "debug/small_homework.h"
#include "text/number_text.h"
#include "view/narration.h"
#include "view/terminal/ink.h"
#include "view/terminal/underline.h"

#include <inttypes.h>

static const char input_advice[] = "If it opens a fixed file, name that with --input NAME. If it "
                                   "takes a path, write {} where the path goes.";

static void write_gap(Writer *out)
{
    buffer_append(&out->text, out->text.length > 0 ? "\n" : "");
}

static void quote_output(Writer *out, const Attempt *attempt)
{
    for (SolverStream stream = 0; stream < SOLVER_STREAM_COUNT; stream++) {
        const Buffer *excerpt = &attempt->output.streams[stream];
        if (excerpt->length > 0) {
            writer_say(out, "Its %s:", stream == STANDARD_OUTPUT ? "output" : "standard error");
            Indent indent = writer_indent(out, "    ");
            buffer_append(&out->text, buffer_text(excerpt));
            writer_outdent(out, indent);
        }
    }
}

static void write_places(Writer *out, const Runner *runner)
{
    for (int part = 1; part <= PART_COUNT; part++) {
        if (runner->places[part - 1].status == PLACE_FOUND) {
            Paragraph paragraph = writer_begin_paragraph(out);
            buffer_printf(&out->text, "Part %d is read from ", part);
            place_describe(&out->text, &runner->places[part - 1]);
            buffer_append_char(&out->text, '.');
            writer_end_paragraph(out, paragraph);
        }
    }
    if (runner->omits_final_newline) {
        writer_say(out, "Your solver needs its input to have no final newline, so it gets none.");
    }
}

static void append_name(Buffer *buffer, Situation situation)
{
    const SituationRow *row = &situation_rows[situation];
    buffer_printf(buffer, "%s/%s", rule_area_names[row->area], row->name);
}

/* Fills `order` with the examinable situations in the checklist's order, and returns how many. */
static size_t list_situations(const Examination *examination, Situation order[SITUATION_COUNT])
{
    size_t count = 0;
    for (RuleArea area = 0; area < AREA_COUNT; area++) {
        for (Situation situation = 0; situation < SITUATION_COUNT; situation++) {
            if (situation_rows[situation].area == area &&
                examination->examinable & situation_bit(situation)) {
                order[count++] = situation;
            }
        }
    }
    return count;
}

static void write_check(Writer *out, const Examination *examination, Situation situation)
{
    if (examination->failed & situation_bit(situation)) {
        ink_append(&out->text, "FAIL", INK_EXPLODE, &out->style);
    } else if (examination->passed & situation_bit(situation)) {
        buffer_append(&out->text, "ok  ");
    } else {
        ink_append(&out->text, "skip", INK_FAINT, &out->style);
    }
    buffer_append_char(&out->text, ' ');
    append_name(&out->text, situation);
    buffer_append_char(&out->text, '\n');
}

static void write_ending(Writer *out, const Attempt *attempt, int part)
{
    const SolverOutput *output = &attempt->output;
    if (attempt->answers[part - 1].is_given || !solver_ended_badly(&attempt->output)) {
        writer_say(out, "Your solver fails on this input:");
    } else if (output->end == SOLVER_TIMED_OUT) {
        writer_say(out, "Your solver does not end within %.3g s on this input:", attempt->limit);
    } else if (output->end == SOLVER_SAID_TOO_MUCH) {
        writer_say(out, "Your solver prints more than %d MB on this input:",
                   MAX_SOLVER_OUTPUT_BYTES / 1000000);
    } else {
        writer_say(out, "Your solver crashes (%s) on this input:", output->crash);
    }
    small_homework_write(out, &attempt->input);
}

static void write_answer(Writer *out, const Attempt *attempt, int part)
{
    const PartAnswer *answer = &attempt->answers[part - 1];
    if (answer->is_given) {
        writer_say(out, "Part %d: expected %" PRId64 ", found %" PRId64 ".", part, answer->expected,
                   answer->found);
        return;
    }
    writer_say(out, "Part %d: expected %" PRId64 ", found no answer.", part, answer->expected);
    quote_output(out, attempt);
    if (attempt->output.ignored_input) {
        writer_say(out, "It read nothing from standard input. %s", input_advice);
    }
}

static void write_number(Writer *out, const Number *number)
{
    small_homework_write(out, &(Lines){(Number **)&number, 1, 1});
}

static void write_step(Writer *out, const Number *state)
{
    Redex due;
    Event step;
    redex_due(state, &due);
    Number *next = step_fire(state, &puzzle_rules, &due, &step, &(Error){0});
    Indent indent = writer_indent(out, "    ");
    Grid grid = underline_step(state, &step, &puzzle_rules);
    underline_write_folded(out, &grid, 0, SIZE_MAX);
    grid_free(&grid);
    writer_outdent(out, indent);
    write_number(out, next);
    Paragraph paragraph = writer_begin_paragraph(out);
    narrate_step(&out->text, &step, &puzzle_rules, ' ');
    writer_end_paragraph(out, paragraph);
    number_release(next);
}

static void write_what_matters(Writer *out, const Breach *breach)
{
    int steps_before = 0;
    Number *sum =
        situation_locate(&breach->attempt->input, breach->part, breach->situation, &steps_before);
    Run run = run_start(sum);
    for (int steps = 0; steps != steps_before && run_step(&run, &puzzle_rules); steps++) {
    }
    if (steps_before < 0) {
        writer_say(out, "That should be the magnitude of:");
        write_number(out, run.state);
    } else {
        Paragraph paragraph = writer_begin_paragraph(out);
        buffer_printf(&out->text, "Step %d of ", steps_before + 1);
        number_append_text(&out->text, number_child(sum, SIDE_LEFT));
        buffer_append(&out->text, " + ");
        number_append_text(&out->text, number_child(sum, SIDE_RIGHT));
        buffer_append(&out->text, " should be:");
        writer_end_paragraph(out, paragraph);
        write_step(out, run.state);
    }
    run_free(&run);
    number_release(sum);
}

static void write_command(Writer *out, const Lines *input, int part)
{
    writer_say(out, "To see all the right steps:");
    buffer_printf(&out->text, "    snailfish -e 'explain mag(%s", part == 2 ? "best({" : "");
    for (size_t i = 0; i < input->count; i++) {
        buffer_append(&out->text, i == 0 ? "" : part == 2 ? ", " : " + ");
        number_append_text(&out->text, input->items[i]);
    }
    buffer_append(&out->text, part == 2 ? "}))'\n" : ")'\n");
}

static void write_theory(Writer *out, const char *lead, MistakeSet theory, const char *separator,
                         const char *extent)
{
    Paragraph paragraph = writer_begin_paragraph(out);
    buffer_printf(&out->text, "%s: ", lead);
    mistakes_append_names(&out->text, theory, separator);
    buffer_printf(&out->text, ", which explains %s.", extent);
    writer_end_paragraph(out, paragraph);
    mistakes_explain(out, theory, VOICE_OF_PROGRAM);
}

static void write_breach(Writer *out, const Breach *breach)
{
    write_gap(out);
    Paragraph paragraph = writer_begin_paragraph(out);
    ink_switch(&out->text, INK_STRONG, &out->style);
    append_name(&out->text, breach->situation);
    ink_switch(&out->text, INK_PLAIN, &out->style);
    buffer_printf(&out->text, ": %s", situation_rows[breach->situation].rule);
    if (!breach->is_foreseen) {
        buffer_append(&out->text, " Its own probes passed, but of all that the input below needs, "
                                  "this fails most often.");
    }
    writer_end_paragraph(out, paragraph);
    write_ending(out, breach->attempt, breach->part);
    write_answer(out, breach->attempt, breach->part);
    write_what_matters(out, breach);
    write_command(out, &breach->attempt->input, breach->part);
    if (breach->causes) {
        write_theory(out, "Likely mistake", breach->causes, " or ", "this failure");
    }
}

static void write_breaches(Writer *out, const Examination *examination)
{
    Situation order[SITUATION_COUNT];
    size_t count = list_situations(examination, order);
    if (count > 0) {
        write_gap(out);
    }
    for (size_t i = 0; i < count; i++) {
        write_check(out, examination, order[i]);
    }
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < examination->breaches.count; j++) {
            if (examination->breaches.items[j].situation == order[i]) {
                write_breach(out, &examination->breaches.items[j]);
            }
        }
    }
    for (size_t i = 0; i < examination->theories.count; i++) {
        buffer_append(&out->text, i == 0 ? "\n" : "");
        write_theory(out, i == 0 ? "Likely mistake" : "Or", examination->theories.items[i],
                     " together with ", "all its answers");
    }
}

static void write_no_verdict(Writer *out, const Runner *runner, int part, const char *parts)
{
    const AnswerPlace *place = &runner->places[part - 1];
    const char *pattern_advice =
        "--pattern REGEX, with a group for each part, says where the answers are.";
    if (place->status == PLACE_CONSTANT) {
        writer_say(out,
                   "No verdict on %s: the answer never changes. Perhaps the input is pasted into "
                   "the source, or read from another file. %s",
                   parts, input_advice);
    } else if (place->status == PLACE_ASSERTED) {
        writer_say(
            out,
            "No verdict on %s: your solver stops at an assertion on every input. If it checks "
            "for the answers to your own input, or to the samples, take that out.",
            parts);
    } else if (place->status == PLACE_NEEDS_FULL_SIZE) {
        writer_say(out,
                   "No verdict on %s: your solver does better on %d lines than on a few, so it "
                   "seems to count on that many. Let it take any number of lines.",
                   parts, FULL_SIZE_LINES);
    } else if (place->status == PLACE_UNCLEAR) {
        writer_say(out, "No verdict on %s: it is unclear which integer is the answer. %s", parts,
                   pattern_advice);
    } else if (runner->attempts.items[0]->output.ignored_input) {
        writer_say(out, "No verdict on %s: your solver read nothing from standard input. %s", parts,
                   input_advice);
    } else if (place->reading.pattern) {
        writer_say(out, "No verdict on %s: --pattern matches no integer for it.", parts);
    } else if (runner_judges(runner, 3 - part)) {
        writer_say(out,
                   "No verdict on %s: no answer is printed for it. If your solver does only "
                   "part %d, say so with --part %d.",
                   parts, 3 - part, 3 - part);
    } else {
        writer_say(out, "No verdict on %s: no answer is printed for it.", parts);
    }
}

static void write_unjudged_parts(Writer *out, const Runner *runner)
{
    static const char *const names[] = {"either part", "part 1", "part 2"};
    bool are_alike = runner->places[0].status == runner->places[1].status;
    bool has_any = false;
    for (int part = 1; part <= (are_alike ? 1 : PART_COUNT); part++) {
        if (!runner_judges(runner, part) && runner->places[part - 1].status != PLACE_NOT_ASKED) {
            write_gap(out);
            write_no_verdict(out, runner, part, names[are_alike ? 0 : part]);
            has_any = true;
        }
    }
    if (has_any) {
        const Attempt *sample = runner->attempts.items[runner->attempts.count > 1];
        writer_say(out, "On this input, the answers are %" PRId64 " and %" PRId64 ":",
                   sample->answers[0].expected, sample->answers[1].expected);
        small_homework_write(out, &sample->input);
        quote_output(out, sample);
    }
}

static void write_overrun(Writer *out, const Attempt *attempt)
{
    write_gap(out);
    bool is_slow = attempt->output.end == SOLVER_TIMED_OUT;
    writer_say(out, "No verdict on long inputs: your solver %s on %zu lines, but not on fewer. %s",
               is_slow ? "runs out of time" : "prints too much", attempt->input.count,
               is_slow ? "--timeout S gives it longer." : "Turn its debug output off.");
}

void examination_write(const Examination *examination, ExitStatus status, Writer *out)
{
    const Runner *runner = &examination->runner;
    const Trial *trial = runner->trial;
    write_places(out, runner);
    write_breaches(out, examination);
    write_unjudged_parts(out, runner);
    if (examination->overrun) {
        write_overrun(out, examination->overrun);
    }
    if (examination->needs_seed) {
        writer_say(out, "`--seed %" PRIu64 "` repeats this run.", trial->seed);
    }
    if (status == STATUS_OK) {
        const char *const parts[] = {"both parts", "part 1", "part 2"};
        write_gap(out);
        writer_say(out, "Your solver got %s right on all %zu inputs (--seed %" PRIu64 ").",
                   parts[trial->part], runner->attempts.count, trial->seed);
    }
}
