/* Finding a tiny homework on which someone can confirm a theory of their bug. */
#include "debug/diagnosis/diagnosis.h"
#include "explore/generator.h"
#include "explore/shrinker.h"
#include "text/homework.h"

enum { TRIES = 200, EXAMPLE_LINES = 3 };

typedef struct {
    Property property;
    MistakeSet theory;
    int part;
    Theories rivals;
} Telling;

static bool tells_apart(Property *property, Number *const *pairs, size_t count)
{
    const Telling *telling = (const Telling *)property;
    Lines lines = {(Number **)pairs, count, count};
    int64_t answer = 0;
    bool is_telling = (telling->part == 1 || lines_are_distinct(&lines)) &&
                      mistakes_answer(telling->theory, &lines, telling->part, &answer);
    for (size_t i = 0; is_telling && i < telling->rivals.count; i++) {
        int64_t other = 0;
        is_telling = !mistakes_answer(telling->rivals.items[i], &lines, telling->part, &other) ||
                     other != answer;
    }
    return is_telling;
}

/* The table's own examples come first. */
static Lines candidate(const Telling *telling, size_t attempt, Random *random)
{
    if (attempt < MISTAKE_COUNT && mistake_is_in(telling->theory, attempt)) {
        return lines_from_text(mistakes[attempt].example);
    }
    return attempt < MISTAKE_COUNT ? (Lines){0} : lines_at_random(random, EXAMPLE_LINES);
}

static Lines search(Telling *telling)
{
    Random random = {1};
    for (size_t attempt = 0; attempt < TRIES; attempt++) {
        Lines lines = candidate(telling, attempt, &random);
        if (lines.count > 0 && tells_apart(&telling->property, lines.items, lines.count)) {
            shrink(&telling->property, lines.items, &lines.count, 2);
            return lines;
        }
        lines_free(&lines);
    }
    return (Lines){0};
}

Lines theory_example(const Theories *theories, size_t index, int part)
{
    Telling telling = {{tells_apart}, theories->items[index], part, {0}};
    ARRAY_PUSH(&telling.rivals, 0);
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        if (mistake_is_in(telling.theory, i) && telling.theory != mistake_bit(i)) {
            ARRAY_PUSH(&telling.rivals, mistake_bit(i));
        }
    }
    for (size_t i = 0; i < theories->count; i++) {
        if (i != index) {
            ARRAY_PUSH(&telling.rivals, theories->items[i]);
        }
    }
    Lines lines = search(&telling);
    if (lines.count == 0) {
        telling.rivals.count = 1;
        lines = search(&telling);
    }
    free(telling.rivals.items);
    return lines;
}
