#include "course/questions/question.h"

#include "core/strategy.h"
#include "text/number_text.h"
#include "view/narration.h"

enum { MOST_STATES_BY_HAND = 20 };

static const char state_form[] = "the whole number, such as [[1,2],[3,4]]";
static const char step_hint[] = "Copy the rest of the number as it is.";

static const struct {
    const char *prompt;
    const char *form;
    const char *hint;
} wordings[] = {
    [QUESTION_PLACE] = {"Give the part of this number that stands at ",
                        "a pair or a regular number, such as [1,2] or 3",
                        "Start at the root, which is the top of the tree. Go down one branch for "
                        "each letter, and give all that hangs from where you stop."},
    [QUESTION_DEPTH] = {"In this number, give the depth of ", "an integer, such as 3",
                        "Count the pairs around it, but not itself: they are the brackets that are "
                        "still open where it starts."},
    [QUESTION_MAGNITUDE] = {"Give the magnitude of this number", "an integer, such as 27",
                            "Replace a pair of two regular numbers by 3 * left + 2 * right. Go on "
                            "until one number is left."},
    [QUESTION_REDEX] = {"Give the part that explodes or splits first",
                        "a part of the number, such as [1,2] or 13, or its path, such as LRL",
                        "List every pair inside four pairs and every number of 10 or more. Then "
                        "ask which kind goes first, and from which side."},
    [QUESTION_NEXT] = {"Give the whole number after one step", state_form, step_hint},
    [QUESTION_REDUCE] = {"Reduce this number, one state a line", state_form, step_hint},
    [QUESTION_ADD] = {"Add and reduce, one state a line",
                      "one whole number, such as [[1,2],[3,4]] for [1,2] + [3,4]",
                      "The sum starts as the pair of the two numbers."},
    [QUESTION_NORMAL_FORMS] = {"Give both normal forms of this number", state_form,
                               "Reduce it in the puzzle's order. Then start again, and let another "
                               "redex go first."},
    [QUESTION_TOTAL] = {"Give the total of the leaves once this is reduced",
                        "an integer, such as 31",
                        "Add up the leaves as they are now. The total changes only when an "
                        "explosion has no number on one side."},
};

void question_free(Question *question)
{
    number_release(question->number);
    question->number = NULL;
}

bool question_is_derivation(const Question *question)
{
    return question->kind == QUESTION_REDUCE || question->kind == QUESTION_ADD;
}

bool question_wants_states(const Question *question)
{
    return question->kind == QUESTION_NEXT || question->kind == QUESTION_NORMAL_FORMS ||
           question_is_derivation(question);
}

void question_append_prompt(Buffer *buffer, const Question *question)
{
    buffer_append(buffer, wordings[question->kind].prompt);
    if (question->kind == QUESTION_PLACE) {
        path_append_text(buffer, &question->path);
    } else if (question->kind == QUESTION_DEPTH) {
        number_append_text(buffer, path_follow(question->number, &question->path));
    } else if (question->rules.strategy != &strategies[STRATEGY_PUZZLE]) {
        buffer_printf(buffer, " under the %s strategy", question->rules.strategy->name);
    }
    buffer_append_char(buffer, ':');
}

void question_append_subject(Buffer *buffer, const Question *question)
{
    if (question->kind == QUESTION_ADD) {
        number_append_text(buffer, number_child(question->number, SIDE_LEFT));
        buffer_append(buffer, " + ");
        number_append_text(buffer, number_child(question->number, SIDE_RIGHT));
    } else {
        number_append_text(buffer, question->number);
    }
}

/* Without the line below which pairs explode. */
static Drawing still_drawing(const Number *number)
{
    static Rules without_explosions;
    without_explosions = puzzle_rules;
    without_explosions.depth = MAX_NESTING;
    return (Drawing){.number = number, .rules = &without_explosions};
}

Drawing state_drawing(const Number *state)
{
    bool reaches_line = number_height(state) >= puzzle_rules.depth;
    return reaches_line ? (Drawing){.number = state, .rules = &puzzle_rules} : still_drawing(state);
}

Drawing question_drawing(const Question *question)
{
    QuestionKind kind = question->kind;
    bool is_still = kind == QUESTION_PLACE || kind == QUESTION_DEPTH || kind == QUESTION_MAGNITUDE;
    return is_still ? still_drawing(question->number) : state_drawing(question->number);
}

Graph question_graph(const Number *number)
{
    Graph graph;
    Error interrupted = {0};
    if (!graph_explore(&graph, number, &(Reducer){.rules = puzzle_rules}, MOST_STATES_BY_HAND,
                       &interrupted)) {
        graph = (Graph){0};
    }
    error_clear(&interrupted);
    return graph;
}

int count_copies(const Number *part, const Number *whole)
{
    if (number_leaf_count(whole) <= number_leaf_count(part)) {
        return number_equal(part, whole);
    }
    return count_copies(part, number_child(whole, SIDE_LEFT)) +
           count_copies(part, number_child(whole, SIDE_RIGHT));
}

int64_t total_of_leaves(const Number *number)
{
    if (!number_is_pair(number)) {
        return number_value(number);
    }
    return total_of_leaves(number_child(number, SIDE_LEFT)) +
           total_of_leaves(number_child(number, SIDE_RIGHT));
}

const char *question_form(const Question *question)
{
    return wordings[question->kind].form;
}

void question_append_hint(Buffer *buffer, const Question *question, const Number *state)
{
    buffer_append(buffer, wordings[question->kind].hint);
    Redex redex = {0};
    if (question_wants_states(question) && question->kind != QUESTION_NORMAL_FORMS &&
        redex_choose(state, &question->rules, &redex, &(Error){0})) {
        buffer_append(buffer, " Next, ");
        narrate_redex(buffer, state, &redex);
        buffer_append(buffer, redex.action == ACTION_SPLIT
                                  ? " into its half rounded down and its half rounded up."
                                  : ": each value goes to the nearest regular number on its side, "
                                    "and the pair becomes 0.");
    }
}
