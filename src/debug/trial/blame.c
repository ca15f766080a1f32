/* Shrinking a failure, and choosing the situation that is to blame for it. */
#include "debug/trial/examination.h"

#include "explore/shrinker.h"

enum { SHRINK_RUNS = 200, SHRINK_SECONDS = 15 };

/* No wrong step, and no reduction that never ends, needs more lines than this to show. */
enum { MOST_SHRUNK_LINES = 4 };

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
    if (!examination_is_clean(shrinking->examination, &meetings[part - 1], part,
                              shrinking->allowed)) {
        return false;
    }
    progress_report(runner->trial->progress, "shrinking a failure",
                    runner->attempts.count + SHRINK_RUNS - shrinking->most_attempts, SHRINK_RUNS);
    const Attempt *attempt = runner_try(runner, &input);
    bool fails = attempt && fails_alike(attempt, shrinking->smallest, part);
    shrinking->smallest = fails ? attempt : shrinking->smallest;
    return fails;
}

static Lines operands_of(const Number *addition)
{
    Lines two = {0};
    ARRAY_PUSH(&two, number_retain(number_child(addition, SIDE_LEFT)));
    ARRAY_PUSH(&two, number_retain(number_child(addition, SIDE_RIGHT)));
    return two;
}

/* Dropping a line changes every later sum, so look first for one addition that goes wrong alone. */
static void try_each_addition(Shrinking *shrinking, const Lines *lines)
{
    Lines additions = additions_of_part(lines, 1);
    for (size_t i = 0; i < additions.count && shrinking->smallest->input.count > FEWEST_LINES;
         i++) {
        Lines two = operands_of(additions.items[i]);
        still_fails(&shrinking->property, two.items, two.count);
        lines_free(&two);
    }
    lines_free(&additions);
}

static const Attempt *shrink_failure(Examination *examination, const Attempt *failure, int part)
{
    const Runner *runner = &examination->runner;
    Shrinking shrinking = {
        .property = {still_fails},
        .examination = examination,
        .part = part,
        .allowed = examination_trusted(examination) | failure->meetings[part - 1].met,
        .most_attempts = runner->attempts.count + SHRINK_RUNS,
        .most_spent = runner->spent + SHRINK_SECONDS,
        .smallest = failure,
    };
    if (part == 1) {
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
    return !attempt->answers[part - 1].is_given && solver_ended_badly(&attempt->output);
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
            examination_is_clean(examination, &attempt->meetings[part - 1], part,
                                 ~examination->failed)) {
            runs++;
            failures += has_crashed(failure, part) ? solver_ended_badly(&attempt->output)
                                                   : fails_alike(attempt, failure, part);
        }
    }
    return runs > 0 ? (double)failures / (double)runs : 0;
}

/* A sum too many can only raise the answer to part 2, and one too few can only lower it. */
static SituationSet cleared_by(const PartAnswer *answer)
{
    bool is_low = answer->found < answer->expected;
    return answer->is_given
               ? situation_bit(is_low ? SITUATION_DIFFERENT_LINES : SITUATION_BOTH_ORDERS)
               : 0;
}

/* What a shrunk failure's number of lines leaves to suspect. If it needs more than two, each of its
 * additions goes right alone. And part 1 has shown that the additions of part 2 do. */
static SituationSet possible_culprits(const Examination *examination, const Attempt *failure,
                                      int part)
{
    size_t count = failure->input.count;
    if (count > MOST_SHRUNK_LINES) {
        return situation_bit(part == 1 ? SITUATION_EVERY_LINE : SITUATION_EVERY_TWO_LINES);
    }
    if (part == 2 && runner_judges(&examination->runner, 1)) {
        return situations_of_area(AREA_PART_2) & ~cleared_by(&failure->answers[1]);
    }
    if (part == 1 && count > FEWEST_LINES && !has_crashed(failure, part)) {
        return situations_of_running_sum() &
               ~(examination->passed & situation_bit(SITUATION_EACH_SUM));
    }
    return examination->examinable;
}

/* Shrinking has run many inputs on both sides of the fault, so the rates tell suspects apart. */
static Situation most_suspect(const Examination *examination, const Attempt *failure, int part)
{
    SituationSet suspects = suspects_in(failure, failure, part) &
                            possible_culprits(examination, failure, part) & ~examination->failed;
    Situation culprit = SITUATION_TWO_LINES;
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
    if (lines->count > MOST_SHRUNK_LINES || !runner_judges(runner, 1)) {
        return NULL;
    }
    Lines additions = additions_of_part(lines, 2);
    const Attempt *wrong = NULL;
    for (size_t i = 0; !wrong && i < additions.count; i++) {
        Lines two = operands_of(additions.items[i]);
        const Attempt *attempt = runner_try(runner, &two);
        wrong = attempt && !attempt_is_right(attempt, 1) ? attempt : NULL;
        lines_free(&two);
    }
    lines_free(&additions);
    return wrong && !has_crashed(wrong, 1) ? wrong : NULL;
}

static bool has_guessed(const Examination *examination)
{
    for (size_t i = 0; i < examination->breaches.count; i++) {
        if (!examination->breaches.items[i].is_foreseen) {
            return true;
        }
    }
    return false;
}

static void add_breach(Examination *examination, Situation situation, const Attempt *attempt,
                       int part)
{
    SituationSet bit = situation_bit(situation);
    Breach breach = {situation, part, attempt, .is_foreseen = !(examination->passed & bit)};
    /* A fault that no probe foresaw can turn up anywhere, and one report of it is enough. */
    if (!breach.is_foreseen && has_guessed(examination)) {
        return;
    }
    ARRAY_PUSH(&examination->breaches, breach);
    examination->passed &= ~bit;
    examination->failed |= bit;
    examination->fatal |= has_crashed(attempt, part) ? bit : 0;
}

/* Whether what has failed already may be at work here too. If so, later probes keep well away. */
static bool blame_known_faults(Examination *examination, const Attempt *failure, int part)
{
    SituationSet known = failure->meetings[part - 1].touched & examination->failed;
    /* Only a crash in part 2 can spoil part 1, and then it is fatal already. */
    known &= part == 1 ? ~situations_of_area(AREA_PART_2) : known;
    bool is_explained = (known & ~examination->fatal) != 0;
    examination->fatal |= known;
    return is_explained;
}

/* A wrong answer that still needs the probed situation is that situation's fault. */
static void blame_smallest(Examination *examination, const Attempt *smallest, int part,
                           Situation probed)
{
    const Meetings *meetings = &smallest->meetings[part - 1];
    SituationSet own = has_crashed(smallest, part)
                           ? 0
                           : situation_bit(probed) & possible_culprits(examination, smallest, part);
    if (!(meetings->met & own) && blame_known_faults(examination, smallest, part)) {
        return;
    }
    Situation culprit =
        meetings->touched & own ? probed : most_suspect(examination, smallest, part);
    add_breach(examination, culprit, smallest, part);
}

void examination_blame(Examination *examination, const Attempt *failure, int part, Situation probed)
{
    bool is_crash = has_crashed(failure, part);
    if (is_crash && blame_known_faults(examination, failure, part)) {
        return;
    }
    const Attempt *smallest = shrink_failure(examination, failure, part);
    if (is_crash && solver_has_overrun(&smallest->output) &&
        smallest->input.count > MOST_SHRUNK_LINES) {
        examination->overrun = smallest;
        return;
    }
    const Attempt *addition =
        part == 2 ? find_wrong_addition(&examination->runner, &smallest->input) : NULL;
    if (!addition) {
        blame_smallest(examination, smallest, part, probed);
    } else if (!(addition->meetings[0].met & examination->failed)) {
        examination_blame(examination, addition, 1, SITUATION_COUNT);
    }
}
