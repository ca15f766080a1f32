/* C leaves the order of arguments and initialisers open, so no expression here draws twice. */
#include "course/questions/recipe.h"

#include "mistakes/mistake.h"

enum { LARGE_VALUES = 8 };

/* Never 0, which would hide a value that is lost or misplaced. */
static Number *draw_digit(Random *random)
{
    return number_leaf(1 + (int64_t)random_below(random, 9));
}

static Path draw_leaf_path(const Number *number, Random *random)
{
    size_t index = (size_t)random_below(random, number_leaf_count(number));
    Path path = {0};
    while (number_is_pair(number)) {
        size_t on_the_left = number_leaf_count(number_child(number, SIDE_LEFT));
        Side side = index < on_the_left ? SIDE_LEFT : SIDE_RIGHT;
        index -= side == SIDE_RIGHT ? on_the_left : 0;
        path_push(&path, side);
        number = number_child(number, side);
    }
    return path;
}

/* Puts a new digit on one side of `number`. */
static Number *pair_with_digit(Number *number, Random *random)
{
    Number *digit = draw_digit(random);
    return random_below(random, 2) == 0 ? number_pair(digit, number) : number_pair(number, digit);
}

/* One branch of the full height, then more leaves wherever they fit, then the large values. */
static Number *draw_number(const Recipe *recipe, Random *random)
{
    Number *number = draw_digit(random);
    while (number_height(number) < recipe->height) {
        number = pair_with_digit(number, random);
    }
    while (number_leaf_count(number) < (size_t)recipe->leaves) {
        Path path = draw_leaf_path(number, random);
        if (path.length < recipe->height) {
            Number *leaf = number_retain(path_follow(number, &path));
            number = path_replace(number, &path, pair_with_digit(leaf, random));
        }
    }
    for (int i = 0; i < recipe->large; i++) {
        Path path = draw_leaf_path(number, random);
        number = path_replace(number, &path,
                              number_leaf(10 + (int64_t)random_below(random, LARGE_VALUES)));
    }
    return number;
}

/* Whether the text of the question's part says which part is meant. */
static bool has_unique_part(const Question *question)
{
    return count_copies(path_follow(question->number, &question->path), question->number) == 1;
}

static bool settle_part(Question *question, Random *random)
{
    question->path = draw_leaf_path(question->number, random);
    question->path.length -= (int)random_below(random, 2);
    question->integer = question->path.length;
    return question->path.length >= 2 && has_unique_part(question);
}

static bool settle_redex(Question *question)
{
    Redex due = {0};
    Redex puzzles;
    if (!redex_choose(question->number, &question->rules, &due, &(Error){0}) ||
        !redex_due(question->number, &puzzles)) {
        return false;
    }
    question->path = due.path;
    return has_unique_part(question) &&
           (rules_are_puzzle(&question->rules) || !path_equal(&due.path, &puzzles.path));
}

static bool takes_exactly(const Number *number, int steps)
{
    Run run = run_start(number);
    int taken = 0;
    while (taken <= steps && run_step(&run, &puzzle_rules)) {
        taken++;
    }
    run_free(&run);
    return taken == steps;
}

static bool settle_derivation(Question *question, int steps)
{
    bool has_pairs = number_is_pair(number_child(question->number, SIDE_LEFT)) &&
                     number_is_pair(number_child(question->number, SIDE_RIGHT));
    question->points = steps;
    return (has_pairs || question->kind != QUESTION_ADD) && takes_exactly(question->number, steps);
}

/* Where anything can explode, some value must be lost, or else copying the total would do. */
static bool settle_total(Question *question, int steps)
{
    if (!takes_exactly(question->number, steps)) {
        return false;
    }
    Number *reduced = run_reduce(&puzzle_rules, question->number);
    question->integer = total_of_leaves(reduced);
    number_release(reduced);
    return number_height(question->number) < puzzle_rules.depth ||
           question->integer < total_of_leaves(question->number);
}

static bool settle_normal_forms(Question *question, int most_states)
{
    Graph graph = question_graph(question->number);
    question->points = 2;
    bool fits = graph.is_whole && graph.states.count <= (size_t)most_states &&
                graph.normal_forms.count == 2;
    graph_free(&graph);
    return fits;
}

/* Fills in what the question's kind needs, or rejects its number. */
static bool settle(Question *question, const Recipe *recipe, Random *random)
{
    switch (question->kind) {
    case QUESTION_PLACE:
    case QUESTION_DEPTH:
        return settle_part(question, random);
    case QUESTION_MAGNITUDE:
        return rules_try_magnitude(&puzzle_rules, question->number, &question->integer);
    case QUESTION_REDEX:
    case QUESTION_NEXT:
        return settle_redex(question);
    case QUESTION_REDUCE:
    case QUESTION_ADD:
        return settle_derivation(question, recipe->steps);
    case QUESTION_NORMAL_FORMS:
        return settle_normal_forms(question, recipe->steps);
    case QUESTION_TOTAL:
        return settle_total(question, recipe->steps);
    }
    return false;
}

/* A magnitude comes as a leaf. NULL if the model has no answer. */
static Number *answer_of(const Rules *rules, const Question *question)
{
    if (question->kind == QUESTION_MAGNITUDE) {
        int64_t magnitude = 0;
        return rules_try_magnitude(rules, question->number, &magnitude) ? number_leaf(magnitude)
                                                                        : NULL;
    }
    return question_is_derivation(question) ? run_reduce(rules, question->number)
                                            : run_next(rules, question->number);
}

static bool springs_traps(const Question *question, const Recipe *recipe)
{
    Number *answer = answer_of(&puzzle_rules, question);
    bool all_differ = true;
    for (size_t i = 0; all_differ && i < MOST_TRAPS && recipe->traps[i]; i++) {
        Rules rules = mistake_rules(mistake_named(recipe->traps[i]));
        Number *wrong = answer_of(&rules, question);
        all_differ = !wrong || !answer || !number_equal(wrong, answer);
        number_release(wrong);
    }
    number_release(answer);
    return all_differ;
}

Question recipe_draw(const Recipe *recipe, Random *random)
{
    for (;;) {
        Question question = {recipe->kind, draw_number(recipe, random), puzzle_rules, .points = 1};
        question.rules.strategy = &strategies[recipe->strategy];
        if (settle(&question, recipe, random) && springs_traps(&question, recipe)) {
            return question;
        }
        question_free(&question);
    }
}
