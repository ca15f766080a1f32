#include "debug/diagnosis/theories.h"

#include "base/parallel.h"
#include "debug/diagnosis/largest.h"

#include <stdatomic.h>

static bool bears_on(size_t mistake, int part)
{
    Habit habit = mistakes[mistake].habit;
    return part == 0 || habit == HABIT_NONE || mistakes[mistake].part == part;
}

Theories theories_of_one(int part)
{
    Theories theories = {0};
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        if (bears_on(i, part)) {
            ARRAY_PUSH(&theories, mistake_bit(i));
        }
    }
    return theories;
}

Theories theories_of_two(int part)
{
    Theories theories = {0};
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        for (size_t j = i + 1; j < MISTAKE_COUNT; j++) {
            if (bears_on(i, part) && bears_on(j, part) && mistakes[i].piece != mistakes[j].piece) {
                ARRAY_PUSH(&theories, mistake_bit(i) | mistake_bit(j));
            }
        }
    }
    return theories;
}

/* Workers take the theories one at a time. */
typedef struct {
    ParallelJob job;
    const Rejection *rejection;
    Progress *progress;
    MistakeSet too_low; /* each alone */
    Theories theories;
    AnswerMatch *matches; /* one for each theory */
    atomic_size_t next;
} Comparison;

/* A number belongs to one thread, so each worker needs its own. */
static Number *copy_whole(const Number *number)
{
    if (!number_is_pair(number)) {
        return number_leaf(number_value(number));
    }
    return number_pair(copy_whole(number_child(number, SIDE_LEFT)),
                       copy_whole(number_child(number, SIDE_RIGHT)));
}

static AnswerMatch compare(const Comparison *comparison, MistakeSet theory, const Lines *lines)
{
    const Rejection *rejection = comparison->rejection;
    if (rejection->part == 2) {
        return largest_sum_match(theory, lines, rejection->answer, comparison->too_low);
    }
    int64_t given = 0;
    return mistakes_answer(theory, lines, 1, &given) ? answer_match(given, rejection->answer)
                                                     : ANSWER_TOO_HIGH;
}

static void compare_theories(ParallelJob *job, size_t worker)
{
    Comparison *comparison = (Comparison *)job;
    const Theories *theories = &comparison->theories;
    Lines lines = {0};
    for (size_t i = 0; i < comparison->rejection->lines.count; i++) {
        ARRAY_PUSH(&lines, copy_whole(comparison->rejection->lines.items[i]));
    }
    for (size_t i; (i = atomic_fetch_add(&comparison->next, 1)) < theories->count;) {
        progress_report(worker == 0 ? comparison->progress : NULL, "trying mistakes", i,
                        theories->count);
        comparison->matches[i] = compare(comparison, theories->items[i], &lines);
    }
    lines_free(&lines);
}

/* Takes `theories` over, and keeps those that match. */
static Theories keep_matching(Comparison *comparison, Theories theories)
{
    enum { LEAST_ADDITIONS_PER_THREAD = 1000 };
    size_t additions = theories.count * comparison->rejection->lines.count;
    comparison->theories = theories;
    comparison->matches = memory_zeroed(theories.count, sizeof(AnswerMatch));
    comparison->next = 0;
    parallel_run(&comparison->job, parallel_threads_for(additions, LEAST_ADDITIONS_PER_THREAD));
    progress_report(comparison->progress, "trying mistakes", theories.count, theories.count);

    size_t kept = 0;
    for (size_t i = 0; i < theories.count; i++) {
        if (comparison->matches[i] == ANSWER_TOO_LOW) {
            comparison->too_low |= theories.items[i];
        } else if (comparison->matches[i] == ANSWER_MATCHES) {
            theories.items[kept++] = theories.items[i];
        }
    }
    theories.count = kept;
    free(comparison->matches);
    return theories;
}

bool theories_try_pairs(const Rejection *rejection)
{
    return rejection->part == 1 || rejection->lines.count <= MAX_LINES_FOR_PAIRS;
}

Theories theories_that_give(const Rejection *rejection, Progress *progress)
{
    Comparison comparison = {{compare_theories}, rejection, .progress = progress};
    Theories theories = keep_matching(&comparison, theories_of_one(rejection->part));
    if (theories.count == 0 && theories_try_pairs(rejection)) {
        free(theories.items);
        theories = keep_matching(&comparison, theories_of_two(rejection->part));
    }
    return theories;
}
