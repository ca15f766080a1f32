#include "debug/trial/examination.h"

#include "base/interrupt.h"
#include "debug/trial/probes.h"
#include "explore/generator.h"
#include "explore/shrinker.h"

enum { PROBES_EACH = 5, SHRINK_RUNS = 200, SHRINK_SECONDS = 15 };

/* A slow solver takes seconds over part 2 of a real homework, so these are shorter, and many. */
enum { RANDOM_COUNT = 36, FEWEST_LINES = 2, MOST_LINES = 13 };

/* No wrong step, and no reduction that never ends, needs more lines than this to show. */
enum { MOST_SHRUNK_LINES = 4 };

static SituationSet trusted(const Examination *examination)
{
    return examination->passed | ~examination->examinable;
}

/* Every addition bears on the answer to part 2, though only one of them gives it. */
static SituationSet avoided(const Examination *examination, int part)
{
    return part == 2 ? examination->failed & ~situations_of_running_sum() : examination->fatal;
}

static bool is_clean(const Examination *examination, const Meetings *meetings, int part,
                     SituationSet allowed)
{
    return !(meetings->met & ~allowed) &&
           !(meetings->touched & (avoided(examination, part) | examination->fatal));
}

typedef struct {
    Property property;
    Examination *examination;
    int part;
    SituationSet allowed;
    size_t most_attempts;
    double most_spent;
    const Attempt *smallest;
} Shrinking;

static bool fails_alike(const Attempt *attempt, const Attempt *first, int part)
{
    bool is_given = attempt->answers[part - 1].is_given;
    return !attempt_is_right(attempt, part) && is_given == first->answers[part - 1].is_given &&
           (is_given || attempt->output.end == first->output.end);
}

static bool still_fails(Property *property, Number *const *pairs, size_t count)
{
    Shrinking *shrinking = (Shrinking *)property;
    Runner *runner = &shrinking->examination->runner;
    Lines input = {(Number **)pairs, count, count};
    if (!lines_are_distinct(&input) || runner->attempts.count >= shrinking->most_attempts ||
        runner->spent > shrinking->most_spent || !runner->has_ended) {
        return false;
    }
    Meetings meetings[PART_COUNT];
    situations_meet(&input, meetings);
    int part = shrinking->part;
    if (!is_clean(shrinking->examination, &meetings[part - 1], part, shrinking->allowed)) {
        return false;
    }
    progress_report(runner->trial->progress, "shrinking a failure",
                    runner->attempts.count + SHRINK_RUNS - shrinking->most_attempts, SHRINK_RUNS);
    const Attempt *attempt = runner_try(runner, &input);
    bool fails = attempt && fails_alike(attempt, shrinking->smallest, part);
    shrinking->smallest = fails ? attempt : shrinking->smallest;
    return fails;
}

/* Dropping a line changes every later sum, so look first for one addition that goes wrong alone. */
static void try_each_addition(Shrinking *shrinking, const Lines *lines)
{
    Number *two[] = {number_retain(lines->items[0]), NULL};
    for (size_t i = 1; i < lines->count; i++) {
        two[1] = lines->items[i];
        if (still_fails(&shrinking->property, two, COUNT_OF(two))) {
            break;
        }
        Number *sum = run_add(&puzzle_rules, two[0], two[1]);
        number_release(two[0]);
        two[0] = sum;
    }
    number_release(two[0]);
}

static const Attempt *shrink_failure(Examination *examination, const Attempt *failure, int part)
{
    const Runner *runner = &examination->runner;
    Shrinking shrinking = {
        .property = {still_fails},
        .examination = examination,
        .part = part,
        .allowed = trusted(examination) | failure->meetings[part - 1].met,
        .most_attempts = runner->attempts.count + SHRINK_RUNS,
        .most_spent = runner->spent + SHRINK_SECONDS,
        .smallest = failure,
    };
    if (part == 1 && failure->input.count > FEWEST_LINES) {
        try_each_addition(&shrinking, &failure->input);
    }
    Lines input = lines_copy(&shrinking.smallest->input);
    shrink(&shrinking.property, input.items, &input.count, FEWEST_LINES);
    lines_free(&input);
    return shrinking.smallest;
}

/* Or hung, before it gave that answer. */
static bool has_crashed(const Attempt *attempt, int part)
{
    return !attempt->answers[part - 1].is_given && attempt_ended_badly(attempt);
}

/* What may be to blame if `attempt` fails as `failure` does. */
static SituationSet suspects_in(const Attempt *attempt, const Attempt *failure, int part)
{
    const Meetings *meetings = &attempt->meetings[part - 1];
    return has_crashed(failure, part) ? meetings->touched : meetings->met;
}

/* The share of the runs in that situation that went as the failure did. */
static double failure_rate(const Examination *examination, Situation situation,
                           const Attempt *failure, int part)
{
    size_t runs = 0;
    size_t failures = 0;
    for (size_t i = 0; i < examination->runner.attempts.count; i++) {
        const Attempt *attempt = examination->runner.attempts.items[i];
        if (suspects_in(attempt, failure, part) & situation_bit(situation) &&
            is_clean(examination, &attempt->meetings[part - 1], part, ~examination->failed)) {
            runs++;
            failures += has_crashed(failure, part) ? attempt_ended_badly(attempt)
                                                   : fails_alike(attempt, failure, part);
        }
    }
    return runs > 0 ? (double)failures / (double)runs : 0;
}

/* Shrinking has run many inputs on both sides of the fault, so the rates tell suspects apart. */
static Situation most_suspect(const Examination *examination, const Attempt *failure, int part)
{
    SituationSet suspects =
        suspects_in(failure, failure, part) & examination->examinable & ~examination->failed;
    Situation culprit = SITUATION_TWO_LINES;
    if (part == 2 && runner_judges(&examination->runner, 1)) {
        suspects &= situations_of_area(AREA_PART_2);
        culprit = SITUATION_LARGEST_SUM;
    }
    if (failure->input.count > MOST_SHRUNK_LINES) {
        suspects &= situation_bit(part == 1 ? SITUATION_EVERY_LINE : SITUATION_EVERY_TWO_LINES);
    }
    double highest = -1;
    for (Situation situation = 0; situation < SITUATION_COUNT; situation++) {
        double rate = suspects & situation_bit(situation)
                          ? failure_rate(examination, situation, failure, part)
                          : -1;
        if (rate > highest) {
            highest = rate;
            culprit = situation;
        }
    }
    return culprit;
}

/* A run of two of these lines that is wrong in part 1, and so clears part 2 itself; or NULL. */
static const Attempt *find_wrong_addition(Runner *runner, const Lines *lines)
{
    size_t count = lines->count <= MOST_SHRUNK_LINES && runner_judges(runner, 1) ? lines->count : 0;
    for (size_t i = 0; i < count * count; i++) {
        Number *two[] = {lines->items[i / count], lines->items[i % count]};
        const Attempt *attempt =
            i / count == i % count ? NULL : runner_try(runner, &(Lines){two, 2, 2});
        if (attempt && !attempt_is_right(attempt, 1)) {
            return attempt;
        }
    }
    return NULL;
}

static void add_breach(Examination *examination, Situation situation, const Attempt *attempt,
                       int part)
{
    SituationSet bit = situation_bit(situation);
    Breach breach = {situation, part, attempt, .is_foreseen = !(examination->passed & bit)};
    ARRAY_PUSH(&examination->breaches, breach);
    examination->passed &= ~bit;
    examination->failed |= bit;
    examination->fatal |= has_crashed(attempt, part) ? bit : 0;
}

/* Whether what has failed already may be at work here too. If so, later probes keep well away. */
static bool is_old_news(Examination *examination, const Attempt *failure, int part)
{
    SituationSet known = failure->meetings[part - 1].touched & examination->failed;
    bool is_old = (known & ~examination->fatal) != 0;
    examination->fatal |= known;
    return is_old;
}

/* Shrinks a failure and blames a situation: `probed` if it is still needed, or the most suspect.
 * SITUATION_COUNT stands for none probed. */
static void pursue(Examination *examination, const Attempt *failure, int part, Situation probed)
{
    bool is_crash = has_crashed(failure, part);
    if (is_crash && is_old_news(examination, failure, part)) {
        return;
    }
    const Attempt *smallest = shrink_failure(examination, failure, part);
    const Meetings *meetings = &smallest->meetings[part - 1];
    const Attempt *addition =
        part == 2 ? find_wrong_addition(&examination->runner, &smallest->input) : NULL;
    SituationSet own = is_crash ? 0 : situation_bit(probed);
    if (is_crash && attempt_has_overrun(smallest) && smallest->input.count > MOST_SHRUNK_LINES) {
        examination->overrun = smallest;
    } else if (addition && !has_crashed(addition, 1)) {
        if (!(addition->meetings[0].met & examination->failed)) {
            pursue(examination, addition, 1, SITUATION_COUNT);
        }
    } else if (meetings->met & own || !is_old_news(examination, smallest, part)) {
        add_breach(examination,
                   meetings->touched & own ? probed : most_suspect(examination, smallest, part),
                   smallest, part);
    }
}

static const Attempt *run_probe(Examination *examination, ProbePool *pool, ProbeSeries *series)
{
    SituationSet companions = situation_rows[series->situation].companions;
    series->allowed = trusted(examination) | (companions & ~examination->failed);
    series->avoided = avoided(examination, series->part) | examination->fatal;
    Lines probe = probes_next(pool, series);
    const Attempt *attempt = probe.count > 0 ? runner_try(&examination->runner, &probe) : NULL;
    lines_free(&probe);
    return attempt;
}

static void examine(Examination *examination, ProbePool *pool, Situation situation)
{
    const SituationRow *row = &situation_rows[situation];
    bool is_of_part_1 = row->area != AREA_PART_2 && runner_judges(&examination->runner, 1);
    ProbeSeries series = {.situation = situation, .part = is_of_part_1 ? 1 : 2};
    SituationSet bit = situation_bit(situation);
    const Attempt *first_failure = NULL;
    bool has_passed = false;
    while (series.count < (row->companions ? MOST_PROBES : PROBES_EACH) &&
           !(examination->failed & bit) && !(has_passed && row->companions)) {
        const Attempt *attempt = run_probe(examination, pool, &series);
        if (!attempt) {
            break;
        }
        if (attempt_is_right(attempt, series.part)) {
            has_passed = true;
        } else if (row->companions) {
            first_failure = first_failure ? first_failure : attempt;
        } else {
            pursue(examination, attempt, series.part, situation);
        }
    }
    if (first_failure && !has_passed) {
        pursue(examination, first_failure, series.part, situation);
    }
    examination->passed |= has_passed ? bit & ~examination->failed : 0;
}

static bool would_be_news(const Examination *examination, const Meetings *meetings, int part)
{
    return runner_judges(&examination->runner, part) &&
           (!examination->failed || is_clean(examination, meetings, part, trusted(examination)));
}

/* Returns whether it has failed in a way that no breach explains. */
static bool review(Examination *examination, const Attempt *attempt)
{
    for (int part = 1; part <= PART_COUNT; part++) {
        if (!attempt_is_right(attempt, part) &&
            would_be_news(examination, &attempt->meetings[part - 1], part)) {
            pursue(examination, attempt, part, SITUATION_COUNT);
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
    return would_be_news(examination, &meetings[0], 1) ||
           would_be_news(examination, &meetings[1], 2);
}

/* For what no probe foresaw: the runs so far, and then random homework. */
static void try_the_rest(Examination *examination)
{
    Runner *runner = &examination->runner;
    for (size_t i = 0; i < runner->attempts.count; i++) {
        if (review(examination, runner->attempts.items[i])) {
            return;
        }
    }
    Random random = {random_mix(runner->trial->seed)};
    for (size_t i = 0; i < RANDOM_COUNT && !examination->has_drawn; i++) {
        progress_report(runner->trial->progress, "trying random homework", i, RANDOM_COUNT);
        Lines input = lines_at_random(&random, FEWEST_LINES + i * (MOST_LINES - 1) / RANDOM_COUNT);
        bool is_run = lines_are_distinct(&input) && is_worth_running(examination, &input);
        const Attempt *attempt = is_run ? runner_try(runner, &input) : NULL;
        lines_free(&input);
        examination->has_drawn = attempt && review(examination, attempt);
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
    Examination examination = {.runner = {trial, error}};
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
