/* Naming a solver's bugs. A theory must give every answer that the solver gave, some wrong one
 * among them, and a crash counts against it unless the theory never ends on that input. */
#include "debug/trial/examination.h"

#include "text/homework.h"

typedef enum { FIT_AGAINST, FIT_SILENT, FIT_FOR } Fit;

static bool never_ends(MistakeSet theory, const Lines *input)
{
    int64_t answer = 0;
    return !mistakes_answer(theory, input, 1, &answer) ||
           !mistakes_answer(theory, input, 2, &answer);
}

static Fit fit_of(MistakeSet theory, const Attempt *attempt, int part)
{
    const PartAnswer *given = &attempt->answers[part - 1];
    if (!given->is_given) {
        return never_ends(theory, &attempt->input) ? FIT_SILENT : FIT_AGAINST;
    }
    int64_t answer = 0;
    if (!mistakes_answer(theory, &attempt->input, part, &answer)) {
        return FIT_SILENT;
    }
    if (answer != given->found) {
        return FIT_AGAINST;
    }
    return answer == given->expected ? FIT_SILENT : FIT_FOR;
}

/* Whether a wrong answer may come of the `others` that failed. */
static bool may_be_spoilt(const Examination *examination, const Meetings *meetings, int part,
                          SituationSet others)
{
    SituationSet spoilers = part == 2 ? others : others & examination->fatal;
    return meetings->met & others || meetings->touched & spoilers;
}

/* Whether a theory fits the right answers, and the wrong ones to `only_part` (0 for both) that the
 * `others` that failed cannot have caused. */
static bool fits(const Examination *examination, MistakeSet theory, int only_part,
                 SituationSet others)
{
    const Runner *runner = &examination->runner;
    bool has_evidence = false;
    /* The latest runs are the smallest, and the quickest to refute a theory. */
    for (size_t i = runner->attempts.count; i > 0; i--) {
        const Attempt *attempt = runner->attempts.items[i - 1];
        for (int part = 1; part <= PART_COUNT; part++) {
            bool counts = attempt_is_right(attempt, part) ||
                          ((only_part == 0 || only_part == part) &&
                           !may_be_spoilt(examination, &attempt->meetings[part - 1], part, others));
            Fit fit =
                counts && runner_judges(runner, part) ? fit_of(theory, attempt, part) : FIT_SILENT;
            if (fit == FIT_AGAINST) {
                return false;
            }
            has_evidence |= fit == FIT_FOR;
        }
    }
    return has_evidence;
}

static const Attempt *run_example(Runner *runner, size_t mistake)
{
    Lines example = lines_from_text(mistakes[mistake].example);
    const Attempt *attempt = runner_try(runner, &example);
    lines_free(&example);
    return attempt;
}

static void keep_fitting(const Examination *examination, Theories *theories)
{
    size_t kept = 0;
    for (size_t i = 0; i < theories->count; i++) {
        if (fits(examination, theories->items[i], 0, 0)) {
            theories->items[kept++] = theories->items[i];
        }
    }
    theories->count = kept;
}

/* Each mistake has an example that tells it from the others, so those that remain must face it. */
static Theories test_theories(Examination *examination, Theories theories)
{
    keep_fitting(examination, &theories);
    MistakeSet remaining = 0;
    for (size_t i = 0; i < theories.count; i++) {
        remaining |= theories.items[i];
    }
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        if (mistake_is_in(remaining, i)) {
            run_example(&examination->runner, i);
        }
    }
    keep_fitting(examination, &theories);
    return theories;
}

static MistakeSet causes_of(Examination *examination, const Breach *breach)
{
    SituationSet others = examination->failed & ~situation_bit(breach->situation);
    MistakeSet causes = 0;
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        MistakeSet theory = mistake_bit(i);
        if (fit_of(theory, breach->attempt, breach->part) == FIT_FOR &&
            fits(examination, theory, breach->part, others)) {
            const Attempt *example = run_example(&examination->runner, i);
            causes |= example && fit_of(theory, example, breach->part) == FIT_FOR ? theory : 0;
        }
    }
    return causes;
}

void examination_find_causes(Examination *examination)
{
    const Runner *runner = &examination->runner;
    if (examination->breaches.count == 0) {
        return;
    }
    int part = !runner_judges(runner, 1) ? 2 : !runner_judges(runner, 2) ? 1 : 0;
    examination->theories = test_theories(examination, theories_of_one(part));
    if (examination->theories.count == 0) {
        free(examination->theories.items);
        examination->theories = test_theories(examination, theories_of_two(part));
    }
    for (size_t i = 0; examination->theories.count == 0 && i < examination->breaches.count; i++) {
        examination->breaches.items[i].causes =
            causes_of(examination, &examination->breaches.items[i]);
    }
}
