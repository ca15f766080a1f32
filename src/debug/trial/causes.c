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
    return answer != given->found ? FIT_AGAINST : answer == given->expected ? FIT_SILENT : FIT_FOR;
}

/* Whether a theory fits the right answers, and the wrong ones to `part` (0 for both) that the
 * `others` that failed cannot have caused. */
static bool fits(const Examination *examination, MistakeSet theory, int part, SituationSet others)
{
    const Runner *runner = &examination->runner;
    bool has_evidence = false;
    /* The latest runs are the smallest, and the quickest to refute a theory. */
    for (size_t i = runner->attempts.count * PART_COUNT; i > 0; i--) {
        const Attempt *attempt = runner->attempts.items[(i - 1) / PART_COUNT];
        int asked = 1 + (int)(i % PART_COUNT);
        const Meetings *meetings = &attempt->meetings[asked - 1];
        SituationSet spoilers = asked == 2 ? others : others & examination->fatal;
        bool may_be_spoilt = !attempt_is_right(attempt, asked) &&
                             ((part != 0 && part != asked) || meetings->met & others ||
                              meetings->touched & spoilers);
        if (!runner_judges(runner, asked) || may_be_spoilt) {
            continue;
        }
        Fit fit = fit_of(theory, attempt, asked);
        if (fit == FIT_AGAINST) {
            return false;
        }
        has_evidence |= fit == FIT_FOR;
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
