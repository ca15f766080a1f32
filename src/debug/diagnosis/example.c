/* Finding a tiny homework on which someone can confirm a theory of their bug. */
#include "debug/diagnosis/theories.h"
#include "explore/generator.h"
#include "explore/shrinker.h"
#include "text/homework.h"

enum { TRIES = 200, EXAMPLE_LINES = 3 };

typedef struct {
    Property property;
    MistakeSet theory;
    int part;
    Theories rivals;
} Distinction;

static bool tells_apart(Property *property, Number *const *pairs, size_t count)
{
    const Distinction *distinction = (const Distinction *)property;
    Lines lines = {(Number **)pairs, count, count};
    int64_t answer = 0;
    bool is_distinct = (distinction->part == 1 || lines_are_distinct(&lines)) &&
                       mistakes_answer(distinction->theory, &lines, distinction->part, &answer);
    for (size_t i = 0; is_distinct && i < distinction->rivals.count; i++) {
        int64_t other = 0;
        is_distinct =
            !mistakes_answer(distinction->rivals.items[i], &lines, distinction->part, &other) ||
            other != answer;
    }
    return is_distinct;
}

/* The table's own examples come first. */
static Lines candidate(const Distinction *distinction, size_t attempt, Random *random)
{
    if (attempt < MISTAKE_COUNT && mistake_is_in(distinction->theory, attempt)) {
        return lines_from_text(mistakes[attempt].example);
    }
    return attempt < MISTAKE_COUNT ? (Lines){0} : lines_at_random(random, EXAMPLE_LINES);
}

static Lines search(Distinction *distinction)
{
    Random random = {1};
    for (size_t attempt = 0; attempt < TRIES; attempt++) {
        Lines lines = candidate(distinction, attempt, &random);
        if (lines.count > 0 && tells_apart(&distinction->property, lines.items, lines.count)) {
            shrink(&distinction->property, lines.items, &lines.count, 2);
            return lines;
        }
        lines_free(&lines);
    }
    return (Lines){0};
}

Lines theory_example(const Theories *theories, size_t index, int part)
{
    Distinction distinction = {{tells_apart}, theories->items[index], part, {0}};
    ARRAY_PUSH(&distinction.rivals, 0);
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        if (mistake_is_in(distinction.theory, i) && distinction.theory != mistake_bit(i)) {
            ARRAY_PUSH(&distinction.rivals, mistake_bit(i));
        }
    }
    for (size_t i = 0; i < theories->count; i++) {
        if (i != index) {
            ARRAY_PUSH(&distinction.rivals, theories->items[i]);
        }
    }
    Lines lines = search(&distinction);
    if (lines.count == 0) {
        distinction.rivals.count = 1;
        lines = search(&distinction);
    }
    free(distinction.rivals.items);
    return lines;
}
