#include "course/tutor/course.h"

#include "base/integer.h"
#include "base/spelling.h"

#include <string.h>
#include <strings.h>

static const unsigned char trees[] = {
#include "course/tutor/lessons/trees.txt.inc"
    0};
static const unsigned char depth[] = {
#include "course/tutor/lessons/depth.txt.inc"
    0};
static const unsigned char magnitude[] = {
#include "course/tutor/lessons/magnitude.txt.inc"
    0};
static const unsigned char split[] = {
#include "course/tutor/lessons/split.txt.inc"
    0};
static const unsigned char explode[] = {
#include "course/tutor/lessons/explode.txt.inc"
    0};
static const unsigned char neighbours[] = {
#include "course/tutor/lessons/neighbours.txt.inc"
    0};
static const unsigned char order[] = {
#include "course/tutor/lessons/order.txt.inc"
    0};
static const unsigned char addition[] = {
#include "course/tutor/lessons/addition.txt.inc"
    0};
static const unsigned char strategies_lesson[] = {
#include "course/tutor/lessons/strategies.txt.inc"
    0};
static const unsigned char confluence[] = {
#include "course/tutor/lessons/confluence.txt.inc"
    0};

/* A recipe's columns: kind, leaves, height, large leaves, steps. */
const Topic topics[TOPIC_COUNT] = {
    {"trees",
     "Numbers are trees",
     trees,
     {{QUESTION_PLACE, .leaves = 5, .height = 3}, {QUESTION_PLACE, .leaves = 7, .height = 4}}},
    {"depth",
     "Depth",
     depth,
     {{QUESTION_DEPTH, .leaves = 6, .height = 4}, {QUESTION_DEPTH, .leaves = 8, .height = 5}}},
    {"magnitude",
     "Magnitude",
     magnitude,
     {{QUESTION_MAGNITUDE, 3, 2, .traps = {"weights-swapped"}},
      {QUESTION_MAGNITUDE, 5, 3, .traps = {"weights-swapped"}}}},
    {"split",
     "Split",
     split,
     {{QUESTION_NEXT, 4, 3, 1, .traps = {"split-rounding"}},
      {QUESTION_NEXT, 5, 3, 2, .traps = {"split-above-ten"}}}},
    {"explode",
     "Explode",
     explode,
     {{QUESTION_REDEX, 7, 5, .traps = {"depth-off-by-one"}},
      {QUESTION_NEXT, 6, 5, .traps = {"depth-off-by-one"}}}},
    {"neighbours",
     "The neighbours of an explosion",
     neighbours,
     {{QUESTION_NEXT, 7, 5, .traps = {"carry-lost", "carry-misplaced"}},
      {QUESTION_NEXT, 9, 5, .traps = {"carry-lost", "carry-misplaced"}}}},
    {"order",
     "Which rule goes first",
     order,
     {{QUESTION_REDEX, 8, 5, 2, .traps = {"leftmost-action"}},
      {QUESTION_REDUCE, 6, 5, 1, 3, .traps = {"leftmost-action"}},
      {QUESTION_REDUCE, 6, 4, 3, 5, .traps = {"splits-before-recheck"}}}},
    {"addition",
     "Addition",
     addition,
     {{QUESTION_ADD, 7, 5, 0, 1, .traps = {"depth-off-by-one"}},
      {QUESTION_ADD, 8, 5, 0, 3, .traps = {"carry-lost"}}}},
    {"strategies",
     "Strategies",
     strategies_lesson,
     {{QUESTION_REDEX, 9, 5, 1, .strategy = STRATEGY_RIGHTMOST},
      {QUESTION_REDEX, 8, 5, 2, .strategy = STRATEGY_SPLIT_FIRST}}},
    {"confluence",
     "Confluence",
     confluence,
     {{QUESTION_CONFLUENT, .leaves = 7, .height = 5}, {QUESTION_CONFLUENT, 6, 5, .large = 1}}},
};

static const char *name_at(size_t index)
{
    return index == TOPIC_PRACTICE ? "practice" : topics[index].name;
}

bool topic_find(const char *name, size_t *index, Error *error)
{
    int64_t number = 0;
    if (integer_from_digits(name, strlen(name), &number) && number >= 1 && number <= TOPIC_COUNT) {
        *index = (size_t)number - 1;
        return true;
    }
    for (*index = 0; *index <= TOPIC_PRACTICE; ++*index) {
        if (strcasecmp(name, name_at(*index)) == 0) {
            return true;
        }
    }
    Spelling spelling = {.typed = name};
    Buffer names = {0};
    for (size_t i = 0; i <= TOPIC_PRACTICE; i++) {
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

size_t topic_question_count(const Topic *topic)
{
    size_t count = 0;
    while (count < MOST_TOPIC_QUESTIONS && topic->questions[count].leaves > 0) {
        count++;
    }
    return count;
}
