/* A solver's first runs, which show how to go about the others. */
#include "debug/trial/attempt.h"

#include "debug/trial/probes.h"
#include "explore/generator.h"
#include "mistakes/mistake.h"
#include "text/homework.h"

#include <string.h>

/* With the puzzle's first, half of the samples need no step, so that most wrong solvers get enough
 * of them right. The best two lines differ in their places, and include the last. */
static const char *const own_samples[] = {
    simplest_homework,
    "[[8,7],[6,8]]\n[1,2]\n[[4,5],6]\n",
    "[[2,6],[9,1]]\n[7,7]\n[1,1]\n",
    "[1,3]\n[8,7]\n[[1,1],1]\n[[2,3],[3,4]]\n",
};

enum { OWN_COUNT = COUNT_OF(own_samples), SAMPLE_COUNT = OWN_COUNT + PUZZLE_SAMPLE_COUNT };

typedef struct {
    Attempt *items[SAMPLE_COUNT];
    size_t count;
} SampleAttempts;

static void discard(SampleAttempts *samples)
{
    while (samples->count > 0) {
        attempt_free(samples->items[--samples->count]);
    }
}

/* Runs the samples up to `count`, but none after one that overruns. */
static bool run_samples(Runner *runner, SampleAttempts *samples, size_t count)
{
    while (
        samples->count < count &&
        (samples->count == 0 || !solver_has_overrun(&samples->items[samples->count - 1]->output))) {
        size_t i = samples->count;
        progress_report(runner->trial->progress, "trying the samples", i, SAMPLE_COUNT);
        Lines input =
            lines_from_text(i < OWN_COUNT ? own_samples[i] : puzzle_samples[i - OWN_COUNT]);
        Attempt *attempt = runner_launch(runner, &input);
        lines_free(&input);
        if (!attempt) {
            return false;
        }
        samples->items[samples->count++] = attempt;
    }
    return true;
}

static SampleRun sample_of(const Attempt *attempt)
{
    return (SampleRun){&attempt->output,
                       {attempt->answers[0].expected, attempt->answers[1].expected}};
}

static void choose_places(Runner *runner, const SampleAttempts *samples)
{
    SampleRun runs[SAMPLE_COUNT];
    for (size_t i = 0; i < samples->count; i++) {
        runs[i] = sample_of(samples->items[i]);
    }
    places_choose(runner->trial, runs, samples->count, runner->places);
}

static bool is_right_at(const AnswerPlace *place, const Attempt *attempt, int part)
{
    int64_t found = 0;
    return place->status == PLACE_FOUND && place_read(place, part, &attempt->output, &found) &&
           found == attempt->answers[part - 1].expected;
}

/* How well the samples went: by their right answers, and then by how many ended well. */
typedef struct {
    size_t misses;
    size_t crashes;
} SampleScore;

static SampleScore score_samples(Runner *runner, const SampleAttempts *samples)
{
    choose_places(runner, samples);
    SampleScore score = {.crashes = OWN_COUNT};
    for (size_t i = 0; i < OWN_COUNT; i++) {
        const Attempt *attempt = i < samples->count ? samples->items[i] : NULL;
        score.crashes -= attempt && !solver_ended_badly(&attempt->output);
        for (int part = 1; part <= PART_COUNT; part++) {
            const AnswerPlace *place = &runner->places[part - 1];
            bool is_right = attempt && is_right_at(place, attempt, part);
            score.misses += place->status != PLACE_NOT_ASKED && !is_right;
        }
    }
    return score;
}

/* Many real inputs have no final newline, and a solver written for one may fail with it. */
static bool choose_ending(Runner *runner, SampleAttempts *samples, SampleScore *score)
{
    runner->omits_final_newline = false;
    if (!run_samples(runner, samples, OWN_COUNT)) {
        return false;
    }
    *score = score_samples(runner, samples);
    if (score->misses == 0) {
        return true;
    }
    SampleAttempts others = {0};
    runner->omits_final_newline = true;
    bool has_run = run_samples(runner, &others, OWN_COUNT);
    SampleScore other = has_run ? score_samples(runner, &others) : *score;
    runner->omits_final_newline = other.misses < score->misses ||
                                  (other.misses == score->misses && other.crashes < score->crashes);
    if (runner->omits_final_newline) {
        discard(samples);
        *samples = others;
        *score = other;
    } else {
        discard(&others);
    }
    return has_run;
}

/* A solver that gives up on every input may lack a file from outside its folder. */
static bool widen_until_it_starts(Runner *runner, SampleAttempts *samples)
{
    Solver *solver = runner->trial->solver;
    for (SampleScore score; choose_ending(runner, samples, &score); discard(samples)) {
        bool gives_up = score.misses > 0 && score.crashes == OWN_COUNT &&
                        !solver_has_overrun(&samples->items[0]->output);
        if (!gives_up || !solver->widen || !solver->widen(solver, runner->error)) {
            break;
        }
    }
    return runner->error->class == ERROR_NONE;
}

static bool fails_an_assertion(const SolverOutput *output)
{
    const char *text = buffer_text(&output->streams[STANDARD_ERROR]);
    return strstr(text, "Assert") || strstr(text, "assert");
}

/* Never to answer is a failure if it crashes, unless it gave up without looking at its input. */
static void note_unreached_answers(Runner *runner, const SampleAttempts *samples)
{
    const SolverOutput *output = &samples->items[0]->output;
    if (!solver_ended_badly(&samples->items[0]->output) ||
        (output->ignored_input && output->end == SOLVER_EXITED)) {
        return;
    }
    bool always_asserts = true;
    for (size_t i = 0; i < OWN_COUNT && i < samples->count; i++) {
        always_asserts &= fails_an_assertion(&samples->items[i]->output);
    }
    for (size_t i = 0; i < PART_COUNT; i++) {
        AnswerPlace *place = &runner->places[i];
        if (place->status != PLACE_NOT_ASKED && place->status != PLACE_FOUND) {
            place->status = always_asserts ? PLACE_ASSERTED : PLACE_UNREACHED;
        }
    }
}

static bool fails_every_sample(const Runner *runner, const SampleAttempts *samples, int part)
{
    const AnswerPlace *place = &runner->places[part - 1];
    bool fails = runner_judges(runner, part) || place->status == PLACE_ASSERTED;
    for (size_t i = 0; fails && i < samples->count; i++) {
        fails = !is_right_at(place, samples->items[i], part);
    }
    return fails;
}

/* It is right, or gets past a crash: to an answer, or to work that takes too long. */
static bool does_better(const Runner *runner, const Attempt *full, const Attempt *sample, int part)
{
    SampleRun run = sample_of(full);
    AnswerPlace places[PART_COUNT];
    places_choose(runner->trial, &run, 1, places);
    bool gets_further = !solver_ended_badly(&full->output) ||
                        (solver_has_overrun(&full->output) && !solver_has_overrun(&sample->output));
    return is_right_at(&places[part - 1], full, part) ||
           (runner->places[part - 1].status != PLACE_FOUND && gets_further);
}

/* A right solver may count on the size of a real homework. Short ones then show nothing. */
static void try_full_size(Runner *runner, const SampleAttempts *samples)
{
    Lines input = lines_at_random(&(Random){0}, FULL_SIZE_LINES);
    Attempt *full = NULL;
    bool needs_it = false;
    for (int part = 1; part <= PART_COUNT; part++) {
        if (fails_every_sample(runner, samples, part)) {
            full = full ? full : runner_launch(runner, &input);
            needs_it |= full && does_better(runner, full, samples->items[0], part);
        }
    }
    for (size_t i = 0; needs_it && i < PART_COUNT; i++) {
        if (runner->places[i].status != PLACE_NOT_ASKED) {
            runner->places[i].status = PLACE_NEEDS_FULL_SIZE;
        }
    }
    attempt_free(full);
    lines_free(&input);
}

bool runner_open(Runner *runner)
{
    SampleAttempts samples = {0};
    if (!widen_until_it_starts(runner, &samples) || !run_samples(runner, &samples, SAMPLE_COUNT)) {
        discard(&samples);
        return false;
    }
    choose_places(runner, &samples);
    note_unreached_answers(runner, &samples);
    try_full_size(runner, &samples);
    for (size_t i = 0; i < samples.count; i++) {
        runner_record(runner, samples.items[i]);
    }
    return true;
}
