/* Sheets of format 2 are made from this table, so what its rungs 1 to 3 give for a seed must never
 * change. A new topic goes last. */
#include "course/questions/topic.h"

#include "base/integer.h"
#include "base/spelling.h"

#include <ctype.h>
#include <string.h>

/* A recipe's columns: kind, leaves, height, large leaves, steps. */
const Topic topics[TOPIC_COUNT] = {
    {
        "trees",
        "Numbers are trees",
        .top_rung = 2,
        .ladder = {{QUESTION_PLACE, .leaves = 3, .height = 2},
                   {QUESTION_PLACE, .leaves = 5, .height = 3},
                   {QUESTION_PLACE, .leaves = 7, .height = 4},
                   {QUESTION_PLACE, .leaves = 10, .height = 5}},
        .reminder = "A path leads down from the root: L for left, R for right.",
    },
    {
        "depth",
        "Depth",
        .top_rung = 2,
        .ladder = {{QUESTION_DEPTH, .leaves = 4, .height = 3},
                   {QUESTION_DEPTH, .leaves = 6, .height = 4},
                   {QUESTION_DEPTH, .leaves = 8, .height = 5},
                   {QUESTION_DEPTH, .leaves = 11, .height = 5}},
        .reminder = "The depth of a part is the number of pairs around it.",
    },
    {
        "magnitude",
        "Magnitude",
        .top_rung = 2,
        .ladder = {{QUESTION_MAGNITUDE, 2, 1, .traps = {"weights-swapped"}},
                   {QUESTION_MAGNITUDE, 3, 2, .traps = {"weights-swapped"}},
                   {QUESTION_MAGNITUDE, 5, 3, .traps = {"weights-swapped"}},
                   {QUESTION_MAGNITUDE, 8, 4, .traps = {"weights-swapped"}}},
    },
    {
        "split",
        "Split",
        .top_rung = 2,
        .ladder = {{QUESTION_NEXT, 3, 2, 1, .traps = {"split-rounding"}},
                   {QUESTION_NEXT, 4, 3, 1, .traps = {"split-rounding"}},
                   {QUESTION_NEXT, 5, 3, 2, .traps = {"split-above-ten"}},
                   {QUESTION_REDUCE, 6, 3, 3, 3, .traps = {"split-rounding", "split-above-ten"}}},
    },
    {
        "explode",
        "Explode",
        .top_rung = 2,
        .ladder = {{QUESTION_REDEX, 6, 5, .traps = {"depth-off-by-one"}},
                   {QUESTION_REDEX, 7, 5, .traps = {"depth-off-by-one"}},
                   {QUESTION_NEXT, 6, 5, .traps = {"depth-off-by-one"}},
                   {QUESTION_REDUCE, 9, 5, 0, 2, .traps = {"depth-off-by-one"}}},
    },
    {
        "neighbours",
        "The neighbours of an explosion",
        .top_rung = 2,
        .ladder = {{QUESTION_NEXT, .leaves = 6, .height = 5},
                   {QUESTION_NEXT, 7, 5, .traps = {"carry-lost", "carry-misplaced"}},
                   {QUESTION_NEXT, 9, 5, .traps = {"carry-lost", "carry-misplaced"}},
                   {QUESTION_REDUCE, 10, 5, 0, 3, .traps = {"carry-lost", "carry-misplaced"}}},
    },
    {
        "order",
        "Which rule goes first",
        .top_rung = 3,
        .ladder = {{QUESTION_REDEX, 6, 5, 1, .traps = {"leftmost-action"}},
                   {QUESTION_REDEX, 8, 5, 2, .traps = {"leftmost-action"}},
                   {QUESTION_REDUCE, 6, 5, 1, 3, .traps = {"leftmost-action"}},
                   {QUESTION_REDUCE, 6, 4, 3, 5, .traps = {"splits-before-recheck"}}},
    },
    {
        "addition",
        "Addition",
        .top_rung = 2,
        .ladder = {{QUESTION_ADD, .leaves = 5, .height = 3},
                   {QUESTION_ADD, 7, 5, 0, 1, .traps = {"depth-off-by-one"}},
                   {QUESTION_ADD, 8, 5, 0, 3, .traps = {"carry-lost"}},
                   {QUESTION_ADD, 10, 5, 0, 8, .traps = {"split-rounding", "carry-lost"}}},
    },
    {
        "strategies",
        "Strategies",
        .top_rung = 2,
        .ladder = {{QUESTION_REDEX, 4, 2, 2, .strategy = STRATEGY_RIGHTMOST},
                   {QUESTION_REDEX, 9, 5, 1, .strategy = STRATEGY_RIGHTMOST},
                   {QUESTION_REDEX, 8, 5, 2, .strategy = STRATEGY_SPLIT_FIRST},
                   {QUESTION_REDEX, 11, 5, 3, .strategy = STRATEGY_LEFTMOST}},
        .reminder = "A question may name another strategy. Rightmost takes the rightmost "
                    "explosion, else the rightmost split. Split-first takes the leftmost split, "
                    "else the leftmost explosion. Leftmost takes the leftmost of either kind, and "
                    "a pair before its own numbers.",
    },
    {
        "confluence",
        "Confluence",
        .top_rung = 2,
        .ladder = {{QUESTION_REDUCE, .leaves = 7, .height = 5, .steps = 2},
                   {QUESTION_NORMAL_FORMS, .leaves = 7, .height = 5, .steps = 5},
                   {QUESTION_NORMAL_FORMS, .leaves = 6, .height = 5, .large = 1, .steps = 6},
                   {QUESTION_NORMAL_FORMS, .leaves = 9, .height = 5, .large = 1, .steps = 10}},
        .reminder = "A normal form is a reduced number that some order of explosions and splits "
                    "ends in. Each earns a point.",
    },
    {
        "termination",
        "Why reduction ends",
        .top_rung = 2,
        .ladder = {{QUESTION_TOTAL, .leaves = 3, .height = 2, .large = 1, .steps = 1},
                   {QUESTION_TOTAL, .leaves = 6, .height = 5, .steps = 1},
                   {QUESTION_TOTAL, .leaves = 5, .height = 4, .large = 1, .steps = 2},
                   {QUESTION_TOTAL, .leaves = 7, .height = 5, .large = 2, .steps = 5}},
    },
};

static const char *name_at(size_t index)
{
    return index == TOPIC_PRACTICE ? "practice" : topics[index].name;
}

static bool is_same_word(const char *typed, const char *word)
{
    while (*word && tolower((unsigned char)*typed) == *word) {
        typed++;
        word++;
    }
    return *typed == '\0' && *word == '\0';
}

/* Looks among the first `count` names. */
static bool find_among(const char *name, size_t count, size_t *index, Error *error)
{
    int64_t number = 0;
    if (integer_from_digits(name, strlen(name), &number) && number >= 1 && number <= TOPIC_COUNT) {
        *index = (size_t)number - 1;
        return true;
    }
    for (*index = 0; *index < count; ++*index) {
        if (is_same_word(name, name_at(*index))) {
            return true;
        }
    }
    Spelling spelling = {.typed = name};
    Buffer names = {0};
    for (size_t i = 0; i < count; i++) {
        spelling_offer(&spelling, name_at(i));
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", name_at(i));
    }
    error_set(error, ERROR_USAGE, "there is no topic '%s'", name);
    if (spelling.closest) {
        error_hint(error, "did you mean '%s'?", spelling.closest);
    } else {
        error_hint(error, "choose from %s", buffer_text(&names));
    }
    buffer_free(&names);
    return false;
}

bool topic_find(const char *name, size_t *index, Error *error)
{
    return find_among(name, TOPIC_PRACTICE + 1, index, error);
}

bool topics_parse(const char *list, TopicSet *set, Error *error)
{
    *set = 0;
    bool is_found = true;
    do {
        size_t length = strcspn(list, ", ");
        char *name = memory_copy_text(list, length);
        size_t index = 0;
        is_found = find_among(name, TOPIC_COUNT, &index, error);
        *set |= is_found ? topic_bit(index) : 0;
        free(name);
        list += length + strspn(list + length, ", ");
    } while (is_found && *list);
    return is_found;
}

void topics_append_names(Buffer *buffer, TopicSet set)
{
    const char *separator = "";
    for (size_t i = 0; i < TOPIC_COUNT; i++) {
        if (set & topic_bit(i)) {
            buffer_printf(buffer, "%s%s", separator, topics[i].name);
            separator = ",";
        }
    }
}
