#include "mistakes/answer.h"

/* A sum that stays this deep has a pair that never explodes, and a magnitude past 64 bits. */
enum { HOPELESS_HEIGHT = 40 };

/* The next running sum, or NULL on giving up. */
static Number *add_line(Rules *rules, Habit habits, Number *sum, const Number *line,
                        size_t additions)
{
    if (habits & HABIT_KEEPS_STALE_PARENTS && additions <= MOST_STALE_PARENTS) {
        rules->neighbour = &stale_neighbours[additions - 1].neighbour;
    }
    Number *pair = habits & HABIT_SWAPS_OPERANDS ? number_pair(number_retain(line), sum)
                                                 : number_pair(sum, number_retain(line));
    /* A number that has grown too deep is given up by run_reduce(). */
    if (habits & HABIT_REDUCES_AT_END && number_height(pair) <= MAX_NESTING) {
        return pair;
    }
    Number *reduced = run_reduce(rules, pair);
    number_release(pair);
    if (reduced && number_height(reduced) >= HOPELESS_HEIGHT) {
        number_release(reduced);
        return NULL;
    }
    return reduced;
}

static Number *sum_lines(Rules rules, Habit habits, const Lines *lines)
{
    Number *sum = number_retain(lines->items[0]);
    size_t additions = 0;
    for (size_t i = habits & HABIT_FIRST_LINE_TWICE ? 0 : 1; sum && i < lines->count; i++) {
        sum = add_line(&rules, habits, sum, lines->items[i], ++additions);
    }
    Number *reduced = sum ? run_reduce(&rules, sum) : NULL;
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
    bool is_weighed = sum && rules_try_magnitude(rules, sum, magnitude);
    number_release(sum);
    return is_weighed;
}

static void replace_line(Lines *lines, size_t index, const Number *number)
{
    number_release(lines->items[index]);
    lines->items[index] = number_retain(number);
}

static bool try_two_lines(const Rules *rules, Habit habits, Lines *lines, size_t first,
                          size_t second, int64_t *largest)
{
    Number *sum = run_add(rules, lines->items[first], lines->items[second]);
    if (sum && habits & HABIT_MUTATES_OPERANDS) {
        replace_line(lines, first, number_child(sum, SIDE_LEFT));
        replace_line(lines, second, number_child(sum, SIDE_RIGHT));
    }
    int64_t magnitude = 0;
    bool is_weighed = weigh(rules, sum, &magnitude);
    *largest = magnitude > *largest ? magnitude : *largest;
    return is_weighed;
}

bool mistakes_largest_sum(MistakeSet set, const Lines *lines, int64_t enough, int64_t *largest)
{
    Rules rules = mistake_rules(set);
    Habit habits = mistake_habits(set);
    Lines own = lines_copy(lines);
    bool goes_on = true;
    *largest = 0;
    for (size_t first = 0; first < own.count; first++) {
        for (size_t second = 0; goes_on && *largest <= enough && second < own.count; second++) {
            goes_on = !habits_try(habits, first, second) ||
                      try_two_lines(&rules, habits, &own, first, second, largest);
        }
    }
    lines_free(&own);
    return goes_on;
}

bool mistakes_answer(MistakeSet set, const Lines *lines, int part, int64_t *answer)
{
    if (part == 2) {
        return mistakes_largest_sum(set, lines, INT64_MAX, answer);
    }
    Rules rules = mistake_rules(set);
    return weigh(&rules, sum_lines(rules, mistake_habits(set), lines), answer);
}
