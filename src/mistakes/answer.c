#include "mistakes/answer.h"

static Number *sum_lines(const Rules *rules, Habit habits, const Lines *lines)
{
    Number *sum = number_retain(lines->items[0]);
    for (size_t i = 1; sum && i < lines->count; i++) {
        sum = number_pair(sum, number_retain(lines->items[i]));
        /* A number that has grown too deep is given up by run_reduce(). */
        if (!(habits & HABIT_REDUCES_AT_END) || number_height(sum) > MAX_NESTING) {
            Number *reduced = run_reduce(rules, sum);
            number_release(sum);
            sum = reduced;
        }
    }
    Number *reduced = sum ? run_reduce(rules, sum) : NULL;
    number_release(sum);
    return reduced;
}

bool habits_try(Habit habits, size_t first, size_t second)
{
    if (first == second) {
        return habits & HABIT_ADDS_LINE_TO_ITSELF;
    }
    return !(habits & (first < second ? HABIT_LATER_FIRST : HABIT_EARLIER_FIRST));
}

static bool weigh(const Rules *rules, Number *sum, int64_t *magnitude)
{
    bool is_weighed = sum && run_magnitude(rules, sum, magnitude);
    number_release(sum);
    return is_weighed;
}

bool run_weigh_sum(const Rules *rules, const Number *a, const Number *b, int64_t *magnitude)
{
    return weigh(rules, run_add(rules, a, b), magnitude);
}

bool mistakes_answer(MistakeSet set, const Lines *lines, int part, int64_t *answer)
{
    Rules rules = mistake_rules(set);
    Habit habits = mistake_habits(set);
    if (part == 1) {
        return weigh(&rules, sum_lines(&rules, habits, lines), answer);
    }
    *answer = 0;
    for (size_t first = 0; first < lines->count; first++) {
        for (size_t second = 0; second < lines->count; second++) {
            int64_t magnitude = 0;
            if (habits_try(habits, first, second) &&
                !run_weigh_sum(&rules, lines->items[first], lines->items[second], &magnitude)) {
                return false;
            }
            *answer = magnitude > *answer ? magnitude : *answer;
        }
    }
    return true;
}
