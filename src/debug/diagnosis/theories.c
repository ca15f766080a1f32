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

static bool gives(MistakeSet theory, const Lines *lines, int part, int64_t answer)
{
    if (part == 2) {
        return largest_sum_is(theory, lines, answer);
    }
    int64_t given = 0;
    return mistakes_answer(theory, lines, part, &given) && given == answer;
}

/* Workers take the theories one at a time, and set those that do not fit to 0. */
typedef struct {
    ParallelJob job;
    Theories *theories;
    const Lines *lines;
    int part;
    int64_t answer;
    Progress *progress;
    atomic_size_t next;
} Narrowing;

/* A number belongs to one thread, so each worker needs its own. */
static Number *copy_whole(const Number *number)
{
    if (!number_is_pair(number)) {
        return number_leaf(number_value(number));
    }
    return number_pair(copy_whole(number_child(number, SIDE_LEFT)),
                       copy_whole(number_child(number, SIDE_RIGHT)));
}

static void try_theories(ParallelJob *job, size_t worker)
{
    Narrowing *narrowing = (Narrowing *)job;
    Theories *theories = narrowing->theories;
    Lines lines = {0};
    for (size_t i = 0; i < narrowing->lines->count; i++) {
        ARRAY_PUSH(&lines, copy_whole(narrowing->lines->items[i]));
    }
    for (size_t i; (i = atomic_fetch_add(&narrowing->next, 1)) < theories->count;) {
        progress_report(worker == 0 ? narrowing->progress : NULL, "trying mistakes", i,
                        theories->count);
        if (!gives(theories->items[i], &lines, narrowing->part, narrowing->answer)) {
            theories->items[i] = 0;
        }
    }
    lines_free(&lines);
}

void theories_narrow(Theories *theories, const Lines *lines, int part, int64_t answer,
                     Progress *progress)
{
    enum { LEAST_ADDITIONS_PER_THREAD = 1000 };
    Narrowing narrowing = {{try_theories}, theories, lines, part, answer, progress, 0};
    parallel_run(&narrowing.job,
                 parallel_threads_for(theories->count * lines->count, LEAST_ADDITIONS_PER_THREAD));
    progress_report(progress, "trying mistakes", theories->count, theories->count);
    size_t kept = 0;
    for (size_t i = 0; i < theories->count; i++) {
        if (theories->items[i] != 0) {
            theories->items[kept++] = theories->items[i];
        }
    }
    theories->count = kept;
}
