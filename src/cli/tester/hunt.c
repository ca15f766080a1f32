#include "cli/tester/hunt.h"

#include "cli/terminal.h"
#include "debug/trial/inputs.h"
#include "explore/shrinker.h"

enum { SHRINK_SECONDS = 20, SHRINK_RUNS = 600 };

static bool run_trial(const Hunt *hunt, Solver *solver, size_t index, double seconds,
                      Outcome *outcome, Error *error)
{
    Lines input = trial_input(index, hunt->seed);
    bool has_run = solver_run(solver, &input, seconds, outcome, error);
    lines_free(&input);
    return has_run;
}

static bool find_failure(Hunt *hunt, Solver *solver, Error *error)
{
    bool has_run = true;
    for (; hunt->passed < trial_count(); hunt->passed++) {
        progress_report(hunt->progress, "testing", hunt->passed, trial_count());
        has_run = run_trial(hunt, solver, hunt->passed, hunt->timeout, &hunt->failure, error);
        if (!has_run || hunt->failure.kind != OUTCOME_RIGHT) {
            break;
        }
        double seconds = hunt->failure.seconds;
        hunt->slowest = seconds > hunt->slowest ? seconds : hunt->slowest;
    }
    return has_run;
}

/* A limit for small inputs, so that a solver that hangs on many of them wastes little time. */
static double quick_timeout(const Hunt *hunt)
{
    bool has_ended = hunt->failure.kind != OUTCOME_TIMED_OUT;
    double seconds = 0.5 + 3 * (hunt->slowest + (has_ended ? hunt->failure.seconds : 0));
    return seconds < hunt->timeout ? seconds : hunt->timeout;
}

static bool have_same_answers(const Outcome *a, const Outcome *b)
{
    bool are_same = a->figures.count == b->figures.count;
    bool has_any = false;
    for (size_t i = 0; are_same && i < a->figures.count; i++) {
        const Figure *figure = &a->figures.items[i];
        are_same = figure->is_weak || figure->value == b->figures.items[i].value;
        has_any |= !figure->is_weak;
    }
    return are_same && has_any;
}

/* Compares the failure with the first input, or with the puzzle's sample if that is the failure. */
static bool probe_for_deafness(Hunt *hunt, Solver *solver, Error *error)
{
    size_t sample = trial_fixed_count() - 1;
    Outcome other = {0};
    bool has_run =
        run_trial(hunt, solver, hunt->passed > 0 ? 0 : sample, quick_timeout(hunt), &other, error);
    hunt->ignores_input = has_run && have_same_answers(&hunt->failure, &other);
    outcome_clear(&other);
    return has_run;
}

typedef struct {
    Property property;
    Hunt *hunt;
    Solver *solver;
    double timeout;
    double deadline;
    size_t runs;
    Outcome smallest;
    Error *error;
} Shrinking;

static bool fails_alike(const Outcome *outcome, const Outcome *first)
{
    bool shares_part = first->kind != OUTCOME_WRONG;
    for (int i = 0; i < PART_COUNT; i++) {
        const Answer *answer = &outcome->answers[i];
        shares_part |= answer->is_asked && !answer->is_right && !first->answers[i].is_right &&
                       answer->is_identified >= first->answers[i].is_identified;
    }
    return outcome->kind == first->kind && shares_part;
}

static bool still_fails(Property *property, Number *const *pairs, size_t count)
{
    Shrinking *shrinking = (Shrinking *)property;
    Lines input = {(Number **)pairs, count, count};
    if (!lines_are_distinct(&input) || shrinking->error->class != ERROR_NONE ||
        shrinking->runs + 1 == SHRINK_RUNS || terminal_seconds() > shrinking->deadline) {
        return false;
    }
    progress_report(shrinking->hunt->progress, "shrinking", ++shrinking->runs, SHRINK_RUNS);
    Outcome outcome = {0};
    bool fails =
        solver_run(shrinking->solver, &input, shrinking->timeout, &outcome, shrinking->error) &&
        fails_alike(&outcome, &shrinking->hunt->failure);
    outcome_clear(fails ? &shrinking->smallest : &outcome);
    if (fails) {
        shrinking->smallest = outcome;
    }
    return fails;
}

static bool shrink_failure(Hunt *hunt, Solver *solver, Error *error)
{
    Shrinking shrinking = {
        {still_fails}, hunt, solver, quick_timeout(hunt), terminal_seconds() + SHRINK_SECONDS,
        .error = error};
    Lines input = lines_copy(&hunt->failure.input);
    shrink(&shrinking.property, input.items, &input.count, 2);
    Outcome *smallest = &shrinking.smallest;
    bool has_run = error->class == ERROR_NONE;
    if (has_run && smallest->kind == OUTCOME_TIMED_OUT) {
        /* It has only overrun the quick limit so far. */
        has_run = solver_run(solver, &input, hunt->timeout, smallest, error);
    }
    if (has_run && smallest->kind == hunt->failure.kind) {
        outcome_clear(&hunt->failure);
        hunt->failure = *smallest;
    } else {
        outcome_clear(smallest);
    }
    lines_free(&input);
    return has_run;
}

/* Returns whether the outcome has a wrong answer that is clearly known. */
static bool narrow_by(Theories *theories, const Outcome *outcome)
{
    bool shows_wrong_answer = false;
    for (int i = 0; i < PART_COUNT && outcome->kind <= OUTCOME_WRONG; i++) {
        const Answer *answer = &outcome->answers[i];
        if (answer->is_identified) {
            theories_narrow(theories, &outcome->input, i + 1, answer->found, NULL);
            shows_wrong_answer |= !answer->is_right;
        }
    }
    return shows_wrong_answer;
}

static bool narrow_by_failure(Theories *theories, const Outcome *failure, int part)
{
    if (failure->kind != OUTCOME_WRONG) {
        theories_keep_endless(theories, &failure->input, part);
        return false;
    }
    bool has_evidence = narrow_by(theories, failure);
    theories->count = has_evidence ? theories->count : 0;
    return has_evidence;
}

/* Many mistakes agree on a tiny input, so each must give the answers to all the fixed ones too.
 * And none is named without a wrong answer that it gives exactly. */
static bool find_cause(Hunt *hunt, Solver *solver, Error *error)
{
    Theories ones = theories_of_one(solver->part);
    Theories twos = theories_of_two(solver->part);
    narrow_by_failure(&twos, &hunt->failure, solver->part);
    bool has_evidence = narrow_by_failure(&ones, &hunt->failure, solver->part);
    for (size_t i = 0; has_evidence && i < ones.count; i++) {
        hunt->partial |= ones.items[i];
    }
    bool has_run = true;
    Outcome outcome = {0};
    for (size_t i = 0; has_run && i < trial_fixed_count() && ones.count + twos.count > 0; i++) {
        progress_report(hunt->progress, "looking for the cause", i, trial_fixed_count());
        has_run = run_trial(hunt, solver, i, quick_timeout(hunt), &outcome, error);
        has_evidence |= narrow_by(&ones, &outcome);
        narrow_by(&twos, &outcome);
    }
    outcome_clear(&outcome);
    hunt->theories = ones.count > 0 ? ones : twos;
    free(ones.count > 0 ? twos.items : ones.items);
    hunt->theories.count = has_evidence ? hunt->theories.count : 0;
    return has_run;
}

static bool gives_every_answer(const Outcome *outcome)
{
    bool gives_all = outcome->kind == OUTCOME_WRONG;
    for (int i = 0; i < PART_COUNT; i++) {
        const Answer *answer = &outcome->answers[i];
        gives_all = gives_all && (!answer->is_asked || answer->is_right || answer->is_identified);
    }
    return gives_all;
}

static bool study_failure(Hunt *hunt, Solver *solver, Error *error)
{
    const Outcome *failure = &hunt->failure;
    hunt->is_unread = !solver->input_path && !failure->result.has_read_input;
    if (failure->kind == OUTCOME_WRONG && !probe_for_deafness(hunt, solver, error)) {
        return false;
    }
    /* One that cannot answer the first input has more basic trouble than any input would show. */
    if (hunt->ignores_input || (hunt->passed == 0 && !gives_every_answer(failure))) {
        return true;
    }
    hunt->is_studied = true;
    return shrink_failure(hunt, solver, error) && find_cause(hunt, solver, error);
}

bool hunt_run(Hunt *hunt, Solver *solver, Error *error)
{
    bool has_run = find_failure(hunt, solver, error) &&
                   (hunt->failure.kind == OUTCOME_RIGHT || study_failure(hunt, solver, error));
    progress_report(hunt->progress, "", 1, 1);
    return has_run;
}

void hunt_free(Hunt *hunt)
{
    outcome_clear(&hunt->failure);
    free(hunt->theories.items);
}
