#include "debug/diagnosis/theories.h"

#include "debug/diagnosis/largest.h"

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

void theories_narrow(Theories *theories, const Lines *lines, int part, int64_t answer,
                     Progress *progress)
{
    size_t kept = 0;
    for (size_t i = 0; i < theories->count; i++) {
        if (gives(theories->items[i], lines, part, answer)) {
            theories->items[kept++] = theories->items[i];
        }
        progress_report(progress, "trying mistakes", i + 1, theories->count);
    }
    theories->count = kept;
}

void theories_keep_endless(Theories *theories, const Lines *lines, int part)
{
    size_t kept = 0;
    for (size_t i = 0; i < theories->count; i++) {
        int64_t answer = 0;
        if ((part != 2 && !mistakes_answer(theories->items[i], lines, 1, &answer)) ||
            (part != 1 && !mistakes_answer(theories->items[i], lines, 2, &answer))) {
            theories->items[kept++] = theories->items[i];
        }
    }
    theories->count = kept;
}
