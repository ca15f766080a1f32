#include "debug/trial/examination.h"

#include "base/interrupt.h"
#include "debug/trial/probes.h"
#include "explore/generator.h"

enum { PROBES_EACH = 5 };

/* A slow solver takes seconds over part 2 of a real homework, so these are shorter, and many. */
enum { RANDOM_COUNT = 36, MOST_LINES = 13 };

SituationSet examination_trusted(const Examination *examination)
{
    return examination->passed | ~examination->examinable;
}

/* Every addition bears on the answer to part 2, though only one of them gives it. */
/* What an input may not even touch. */
static SituationSet avoided_in(const Examination *examination, int part)
{
    return examination->fatal |
           (part == 2 ? examination->failed & ~situations_of_running_sum() : 0);
}

bool examination_is_clean(const Examination *examination, const Meetings *meetings, int part,
                          SituationSet allowed)
{
    return !(meetings->met & ~allowed) && !(meetings->touched & avoided_in(examination, part));
}

static const Attempt *run_probe(Examination *examination, ProbePool *pool, ProbeSeries *series)
{
    SituationSet companions = situation_rows[series->situation].companions;
    series->allowed = examination_trusted(examination) | (companions & ~examination->failed);
    series->avoided = avoided_in(examination, series->part);
    Lines probe = probes_next(pool, series);
    const Attempt *attempt = probe.count > 0 ? runner_try(&examination->runner, &probe) : NULL;
    lines_free(&probe);
    return attempt;
}

/* Every probe must pass. */
static bool examine_alone(Examination *examination, ProbePool *pool, ProbeSeries *series)
{
    bool has_passed = false;
    while (series->count < PROBES_EACH &&
           !(examination->failed & situation_bit(series->situation))) {
        const Attempt *attempt = run_probe(examination, pool, series);
        if (!attempt) {
            break;
        }
        if (attempt_is_right(attempt, series->part)) {
            has_passed = true;
        } else {
            examination_blame(examination, attempt, series->part, series->situation);
        }
    }
    return has_passed;
}

/* A failure may be a companion's fault, so one probe that passes clears the side that it is on. */
static bool examine_with_companions(Examination *examination, ProbePool *pool, ProbeSeries *series)
{
    const Attempt *failures[2] = {NULL, NULL};
    bool is_clear[2] = {false, false};
    size_t most = PROBES_EACH;
    while (series->count < most && !(is_clear[SIDE_LEFT] && is_clear[SIDE_RIGHT])) {
        const Attempt *attempt = run_probe(examination, pool, series);
        if (!attempt) {
            break;
        }
        Side side = series->last_side;
        if (attempt_is_right(attempt, series->part)) {
            is_clear[side] = true;
            failures[side] = NULL;
        } else if (!is_clear[side] && !failures[side]) {
            failures[side] = attempt;
        }
        most = failures[SIDE_LEFT] || failures[SIDE_RIGHT] ? MOST_PROBES : PROBES_EACH;
    }
    const Attempt *failure = failures[SIDE_LEFT] ? failures[SIDE_LEFT] : failures[SIDE_RIGHT];
    if (failure) {
        examination_blame(examination, failure, series->part, series->situation);
    }
    return is_clear[SIDE_LEFT] || is_clear[SIDE_RIGHT];
}

static void examine(Examination *examination, ProbePool *pool, Situation situation)
{
    const SituationRow *row = &situation_rows[situation];
    bool is_of_part_1 = row->area != AREA_PART_2 && runner_judges(&examination->runner, 1);
    ProbeSeries series = {.situation = situation, .part = is_of_part_1 ? 1 : 2};
    bool has_passed = row->companions ? examine_with_companions(examination, pool, &series)
                                      : examine_alone(examination, pool, &series);
    examination->passed |= has_passed ? situation_bit(situation) & ~examination->failed : 0;
}

static bool could_show_new_fault(const Examination *examination, const Meetings *meetings, int part)
{
    return runner_judges(&examination->runner, part) &&
           (!examination->failed ||
            examination_is_clean(examination, meetings, part, examination_trusted(examination)));
}

/* Returns whether it has failed in a way that no breach explains. */
static bool blame_if_new(Examination *examination, const Attempt *attempt)
{
    for (int part = 1; part <= PART_COUNT; part++) {
        if (!attempt_is_right(attempt, part) &&
            could_show_new_fault(examination, &attempt->meetings[part - 1], part)) {
            examination_blame(examination, attempt, part, SITUATION_COUNT);
            return true;
        }
    }
    return false;
}

static bool is_worth_running(const Examination *examination, const Lines *input)
{
    Meetings meetings[PART_COUNT] = {0};
    if (examination->failed) {
        situations_meet(input, meetings);
    }
    return could_show_new_fault(examination, &meetings[0], 1) ||
           could_show_new_fault(examination, &meetings[1], 2);
}

/* For what no probe foresaw: the runs so far, and then random homework. */
static void try_the_rest(Examination *examination)
{
    Runner *runner = &examination->runner;
    for (size_t i = 0; i < runner->attempts.count; i++) {
        if (blame_if_new(examination, runner->attempts.items[i])) {
            return;
        }
    }
    Random random = {random_mix(runner->trial->seed)};
    for (size_t i = 0; i < RANDOM_COUNT && !examination->needs_seed; i++) {
        progress_report(runner->trial->progress, "trying random homework", i, RANDOM_COUNT);
        Lines input = lines_at_random(&random, FEWEST_LINES + i * (MOST_LINES - 1) / RANDOM_COUNT);
        bool is_run = lines_are_distinct(&input) && is_worth_running(examination, &input);
        const Attempt *attempt = is_run ? runner_try(runner, &input) : NULL;
        lines_free(&input);
        examination->needs_seed = attempt && blame_if_new(examination, attempt);
    }
}

static void examination_run(Examination *examination)
{
    Runner *runner = &examination->runner;
    examination->examinable =
        situations_examinable(runner_judges(runner, 1), runner_judges(runner, 2));
    ProbePool pool = {0};
    for (Situation situation = 0; situation < SITUATION_COUNT; situation++) {
        progress_report(runner->trial->progress, "examining the rules", situation, SITUATION_COUNT);
        if (examination->examinable & situation_bit(situation) &&
            runner->error->class == ERROR_NONE) {
            examine(examination, &pool, situation);
        }
    }
    probe_pool_free(&pool);
    try_the_rest(examination);
}

static ExitStatus status_of(const Examination *examination)
{
    bool is_judged = !examination->overrun;
    for (int part = 1; part <= PART_COUNT; part++) {
        is_judged &= runner_judges(&examination->runner, part) ||
                     examination->runner.places[part - 1].status == PLACE_NOT_ASKED;
    }
    return examination->failed ? STATUS_CHECK_FAILED : is_judged ? STATUS_OK : STATUS_BAD_INPUT;
}

ExitStatus trial_run(const Trial *trial, Writer *out, Error *error)
{
    Examination examination = {.runner = {.trial = trial, .error = error}};
    if (runner_open(&examination.runner)) {
        examination_run(&examination);
        examination_find_causes(&examination);
    }
    progress_report(trial->progress, "", 1, 1);
    bool is_whole = error->class == ERROR_NONE && interrupt_check(error);
    ExitStatus status = is_whole ? status_of(&examination) : error_status(error);
    if (is_whole) {
        examination_write(&examination, status, out);
    }
    free(examination.breaches.items);
    free(examination.theories.items);
    runner_close(&examination.runner);
    return status;
}
