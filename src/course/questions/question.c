#include "course/questions/question.h"

#include "core/strategy.h"
#include "course/questions/page_text.h"
#include "text/number_writer.h"
#include "view/narration.h"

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
    [QUESTION_CONFLUENT] = {"Say whether every order of steps ends in the same number", "yes or no",
                            "Reduce it once for each choice of a first step. Does one step change "
                            "a value that another is about to use?"},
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
    return question->kind == QUESTION_NEXT || question_is_derivation(question);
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

Drawing question_drawing(const Question *question)
{
    QuestionKind kind = question->kind;
    bool is_still = kind == QUESTION_PLACE || kind == QUESTION_DEPTH || kind == QUESTION_MAGNITUDE;
    return page_drawing(question->number, !is_still);
}

const char *question_form(const Question *question)
{
    return wordings[question->kind].form;
}

void question_append_hint(Buffer *buffer, const Question *question, const Number *state)
{
    buffer_append(buffer, wordings[question->kind].hint);
    Redex redex = {0};
    if (question_wants_states(question) &&
        redex_choose(state, &question->rules, &redex, &(Error){0})) {
        buffer_append(buffer, " Next, ");
        narrate_redex(buffer, state, &redex);
        buffer_append(buffer, redex.action == ACTION_SPLIT
                                  ? " into its half rounded down and its half rounded up."
                                  : ": each value goes to the nearest regular number on its side, "
                                    "and the pair becomes 0.");
    }
}
