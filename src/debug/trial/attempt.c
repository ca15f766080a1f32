#include "debug/trial/attempt.h"

#include "base/display.h"
#include "base/interrupt.h"
#include "text/number_text.h"
#include "text/scanner_lexer.h"

#include <ctype.h>
#include <string.h>

enum { QUOTED_AT_EACH_END = 5, QUOTED_ERRORS = 4, QUOTED_BYTES = 200 };

/* Some languages put the error before a long trace of calls, and that may follow a long log. */
static bool tells_of_error(const Source *line)
{
    static const char *const words[] = {"error", "exception", "panic", "fatal", "assertion"};
    char text[2 * QUOTED_BYTES + 1] = "";
    for (size_t i = 0; i < line->length && i + 1 < sizeof text; i++) {
        text[i] = (char)tolower((unsigned char)line->text[i]);
    }
    bool tells = false;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        tells |= strstr(text, words[i]) != NULL;
    }
    return tells;
}

static void append_line(Buffer *excerpt, const Source *line)
{
    bool is_cut = line->length > QUOTED_BYTES;
    display_append(excerpt, line->text, is_cut ? QUOTED_BYTES : line->length);
    buffer_append(excerpt, is_cut ? "...\n" : "\n");
}

/* Replaces a stream with its two ends and some errors from between, made harmless. */
static void cut_down(Buffer *stream, size_t errors)
{
    Buffer plain = {0};
    Source rest =
        source_without_colours(&(Source){"", buffer_text(stream), stream->length, 0}, &plain);
    Source line;
    size_t count = 0;
    for (Source uncounted = rest; source_take_line(&uncounted, &line);) {
        count++;
    }
    Buffer excerpt = {0};
    bool was_quoted = true;
    for (size_t i = 0; source_take_line(&rest, &line); i++) {
        bool is_at_end = i < QUOTED_AT_EACH_END || i + QUOTED_AT_EACH_END >= count;
        bool is_error = !is_at_end && errors > 0 && tells_of_error(&line);
        if (is_at_end || is_error) {
            append_line(&excerpt, &line);
        } else if (was_quoted) {
            buffer_append(&excerpt, "...\n");
        }
        errors -= is_error;
        was_quoted = is_at_end || is_error;
    }
    buffer_free(&plain);
    buffer_free(stream);
    *stream = excerpt;
}

/* Once a solver is known to hang, it need not be waited for so long. */
static double time_limit(const Runner *runner)
{
    double quick = 0.5 + 4 * runner->slowest;
    bool is_quick = runner->has_hung && runner->has_ended && quick < runner->trial->timeout;
    return is_quick ? quick : runner->trial->timeout;
}

static bool run_solver(Runner *runner, Attempt *attempt)
{
    Buffer text = {0};
    for (size_t i = 0; i < attempt->input.count; i++) {
        number_append_text(&text, attempt->input.items[i]);
        buffer_append_char(&text, '\n');
    }
    buffer_truncate(&text, text.length - runner->omits_final_newline);
    Solver *solver = runner->trial->solver;
    bool has_run = solver->run(solver, &text, attempt->limit, &attempt->output, runner->error);
    buffer_free(&text);
    return has_run;
}

Attempt *runner_launch(Runner *runner, const Lines *input)
{
    Attempt *attempt = memory_zeroed(1, sizeof *attempt);
    *attempt = (Attempt){.input = lines_copy(input), .limit = time_limit(runner)};
    bool goes_on = runner->error->class == ERROR_NONE && interrupt_check(runner->error);
    for (int part = 1; goes_on && part <= PART_COUNT; part++) {
        goes_on = lines_solve(input, part, &attempt->answers[part - 1].expected, runner->error);
    }
    if (!goes_on || !run_solver(runner, attempt)) {
        attempt_free(attempt);
        return NULL;
    }
    const SolverOutput *output = &attempt->output;
    runner->spent += output->seconds;
    runner->has_hung |= output->end == SOLVER_TIMED_OUT;
    if (output->end == SOLVER_EXITED) {
        runner->has_ended = true;
        runner->slowest = output->seconds > runner->slowest ? output->seconds : runner->slowest;
    }
    return attempt;
}

/* A status is no failure, since some right programs end with whatever was lying about. But one
 * that is killed has not finished its last part. */
void runner_record(Runner *runner, Attempt *attempt)
{
    SolverOutput *output = &attempt->output;
    for (int part = 1; part <= PART_COUNT; part++) {
        const AnswerPlace *place = &runner->places[part - 1];
        PartAnswer *answer = &attempt->answers[part - 1];
        bool is_last = part == PART_COUNT || !runner_judges(runner, PART_COUNT);
        answer->is_given = place->status == PLACE_FOUND &&
                           (output->end == SOLVER_EXITED || !is_last) &&
                           place_read(place, part, output, &answer->found);
    }
    cut_down(&output->streams[STANDARD_OUTPUT], 0);
    cut_down(&output->streams[STANDARD_ERROR], *output->crash ? QUOTED_ERRORS : 0);
    situations_meet(&attempt->input, attempt->meetings);
    ARRAY_PUSH(&runner->attempts, attempt);
}

static bool are_same_lines(const Lines *a, const Lines *b)
{
    bool are_same = a->count == b->count;
    for (size_t i = 0; are_same && i < a->count; i++) {
        are_same = number_equal(a->items[i], b->items[i]);
    }
    return are_same;
}

const Attempt *runner_try(Runner *runner, const Lines *input)
{
    for (size_t i = 0; i < runner->attempts.count; i++) {
        if (are_same_lines(&runner->attempts.items[i]->input, input)) {
            return runner->attempts.items[i];
        }
    }
    Attempt *attempt = runner_launch(runner, input);
    if (attempt) {
        runner_record(runner, attempt);
    }
    return attempt;
}

bool runner_judges(const Runner *runner, int part)
{
    PlaceStatus status = runner->places[part - 1].status;
    return status == PLACE_FOUND || status == PLACE_UNREACHED;
}

void attempt_free(Attempt *attempt)
{
    if (!attempt) {
        return;
    }
    lines_free(&attempt->input);
    for (SolverStream stream = 0; stream < SOLVER_STREAM_COUNT; stream++) {
        buffer_free(&attempt->output.streams[stream]);
    }
    free(attempt);
}

void runner_close(Runner *runner)
{
    for (size_t i = 0; i < runner->attempts.count; i++) {
        attempt_free(runner->attempts.items[i]);
    }
    free(runner->attempts.items);
}
