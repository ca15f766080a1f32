/* An answer that names a part of the question's number, by its text or by its path. */
#include "course/questions/markers.h"
#include "mistakes/judge/likeness.h"

/* What a reply has named so far. */
typedef struct {
    const Question *question;
    Number *outcome; /* the number once the redex that is asked for has fired; or NULL */
    Path first;
    size_t count;         /* of the namings that differ from the first, and the first */
    bool has_absent_part; /* one that the number does not hold */
} Choices;

static void choose_path(Choices *choices, const Path *path)
{
    if (!path_follow(choices->question->number, path)) {
        choices->has_absent_part = true;
    } else if (choices->count == 0) {
        choices->first = *path;
        choices->count = 1;
    } else if (!path_equal(path, &choices->first)) {
        choices->count++;
    }
}

/* The path of the leftmost copy of a part. */
static Path path_of_part(const Number *part, const Number *whole)
{
    Path path = {0};
    while (!number_equal(part, whole)) {
        Side side = is_part_of(part, number_child(whole, SIDE_LEFT)) ? SIDE_LEFT : SIDE_RIGHT;
        path_push(&path, side);
        whole = number_child(whole, side);
    }
    return path;
}

/* A copy of the question is no choice, and neither is what the step makes, nor "10 or more". */
static void choose_number(Choices *choices, Number *number)
{
    const Question *question = choices->question;
    bool is_threshold = choices->outcome && !number_is_pair(number) &&
                        number_value(number) == question->rules.threshold;
    if (!is_part_of(number, question->number)) {
        choices->has_absent_part |= !is_threshold && !is_part_of(number, choices->outcome);
    } else if (!number_equal(number, question->number)) {
        Path path = path_of_part(number, question->number);
        choose_path(choices, &path);
    }
    number_release(number);
}

/* The pair that is written "9,2", or NULL. "9, 2" is one only if the number holds it. */
static Number *bare_pair_at(const Scanned *item, const Number *whole)
{
    if (item->kind != SCANNED_INTEGER || !scanned_is(item + 1, ",") ||
        item[2].kind != SCANNED_INTEGER) {
        return NULL;
    }
    Number *pair = number_pair(number_leaf(item->value), number_leaf(item[2].value));
    if (!item[2].is_joined && !is_part_of(pair, whole)) {
        number_release(pair);
        return NULL;
    }
    return pair;
}

/* A number too small to split that the step moves or makes, or the 4 of "inside 4 pairs". */
static bool explains_step(const Choices *choices, int64_t value)
{
    const Question *question = choices->question;
    Number *leaf = number_leaf(value);
    bool is_touched = count_copies(leaf, question->number) != count_copies(leaf, choices->outcome);
    number_release(leaf);
    return value < question->rules.threshold && (is_touched || value == question->rules.depth);
}

/* As in "LR: [[1,2],3]", on the way down to the place that is asked for. */
static bool is_on_the_way_down(const Scanned *item, const Question *question)
{
    const Scanned *label = item - 1 - scanned_is(item - 1, ": = -> is");
    if (question->kind != QUESTION_PLACE || label->kind != SCANNED_PATH) {
        return false;
    }
    Path path = scanned_path(label);
    return path.length < question->path.length && path_starts_with(&question->path, &path) &&
           number_equal(item->pair, path_follow(question->number, &path));
}

/* The path that a question gives is passed over. */
static void read_choices(Choices *choices, const Scan *scan, bool may_explain)
{
    const Question *question = choices->question;
    for (const Scanned *item = scan->items; item->kind != SCANNED_END; item++) {
        Number *bare_pair = bare_pair_at(item, question->number);
        if (bare_pair) {
            choose_number(choices, bare_pair);
            item += 2;
        } else if (item->kind == SCANNED_PAIR && !is_on_the_way_down(item, question)) {
            choose_number(choices, number_retain(item->pair));
        } else if (item->kind == SCANNED_INTEGER && !is_question_number(item) &&
                   !(may_explain && is_in_explanation(item) &&
                     explains_step(choices, item->value))) {
            choose_number(choices, number_leaf(item->value));
        } else if (item->kind == SCANNED_PATH && question->kind == QUESTION_REDEX) {
            Path path = scanned_path(item);
            choose_path(choices, &path);
        }
    }
}

static Choices find_choices(const Question *question, const Scan *scan)
{
    Choices choices = {.question = question};
    if (question->kind == QUESTION_REDEX) {
        /* What may explain the step is a choice only where there is no other. */
        choices.outcome = run_next(&question->rules, question->number);
        read_choices(&choices, scan, true);
    }
    if (choices.count == 0 && !choices.has_absent_part) {
        read_choices(&choices, scan, false);
    }
    number_release(choices.outcome);
    choices.outcome = NULL;
    return choices;
}

/* Those that fire what was chosen; or, with no choice, that fire nothing. */
static MistakeSet mistakes_choosing(const Question *question, const Path *chosen)
{
    MistakeSet set = 0;
    for (size_t i = 0; rules_are_puzzle(&question->rules) && i < MISTAKE_COUNT; i++) {
        Rules rules = mistake_rules(mistake_bit(i));
        Redex redex = {0};
        bool fires = redex_choose(question->number, &rules, &redex, &(Error){0});
        if (chosen->length > 0 ? fires && path_equal(&redex.path, chosen) : !fires) {
            set |= mistake_bit(i);
        }
    }
    return set;
}

void mark_part(Marking *marking, const Scan *scan)
{
    const Question *question = marking->question;
    Choices choices = find_choices(question, scan);
    bool asks_redex = question->kind == QUESTION_REDEX;
    if (choices.count == 0 && choices.has_absent_part) {
        error_set(&marking->doubt, ERROR_SYNTAX, "the number has no such part");
    } else if (choices.count > 1 || choices.has_absent_part) {
        marking_doubt_rivals(marking);
    } else if (choices.count == 1 || (asks_redex && reply_says_reduced(scan))) {
        marking->chosen = choices.first;
        marking_decide(marking, path_equal(&marking->chosen, &question->path));
    }
    if (marking->kind == MARK_WRONG && asks_redex) {
        marking->mistakes = mistakes_choosing(question, &marking->chosen);
    }
}
