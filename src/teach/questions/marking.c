#include "teach/questions/marking.h"

#include "teach/check/likeness.h"
#include "teach/questions/reply.h"

Marking marking_begin(const Question *question)
{
    Marking marking = {.question = question, .judge = judge_new(question->kind == QUESTION_NEXT)};
    judge_start(&marking.judge, question->number);
    return marking;
}

void marking_free(Marking *marking)
{
    judge_free(&marking->judge);
    verdict_clear(&marking->verdict);
    error_clear(&marking->typo);
}

MistakeSet marking_named_mistakes(const Marking *marking)
{
    MistakeSet named = 0;
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        named |= mistake_is_in(marking->mistakes, i) ? mistake_named(mistakes[i].name) : 0;
    }
    return named;
}

static void decide(Marking *marking, bool is_right)
{
    int points = marking->question->points;
    int steps = (int)marking->judge.steps;
    marking->outcome = is_right ? OUTCOME_RIGHT : OUTCOME_WRONG;
    /* Going on past the end costs a point too. */
    marking->score = is_right ? points : steps < points ? steps : points - 1;
}

static void accept_verdict(Marking *marking)
{
    Verdict *verdict = &marking->verdict;
    /* To the judge a state far from the last one begins other work, but an answer holds none. */
    if (verdict->kind == VERDICT_STOPPED_EARLY && verdict->found) {
        verdict->kind = VERDICT_ILLEGAL;
        verdict->mistakes = 0;
    }
    marking->mistakes = verdict->mistakes;
    decide(marking, verdict->kind == VERDICT_RIGHT);
}

void marking_finish(Marking *marking)
{
    if (marking->outcome == OUTCOME_OPEN && marking->has_states) {
        judge_finish(&marking->judge, &marking->verdict);
        accept_verdict(marking);
        /* The state that is missing may be the one that was mistyped. */
        marking->mistakes = marking->typo.class == ERROR_NONE ? marking->mistakes : 0;
    }
}

/* An operand, or the pair that a remark such as "[4,3] explodes" is about. */
static bool is_mention(const Number *pair, const Number *start)
{
    return number_height(pair) == 1 || (is_part_of(pair, start) && !number_equal(pair, start));
}

/* The judge has just given its verdict on a state. */
static void take_state(Marking *marking)
{
    marking->has_states = true;
    marking->has_skipped |= marking->verdict.steps > 1;
    bool is_enough = marking->question->kind == QUESTION_NEXT && marking->judge.steps == 1;
    if (is_enough || marking->verdict.kind != VERDICT_RIGHT) {
        accept_verdict(marking);
    }
}

static bool says_nothing_fires(const Source *reply)
{
    return reply_is(reply, "reduced") || reply_is(reply, "done") || reply_is(reply, "none") ||
           reply_is(reply, "nothing");
}

static void stop_here(Marking *marking)
{
    marking->has_states = true;
    marking_finish(marking);
}

static void expect_form(Marking *marking)
{
    if (marking->typo.class == ERROR_NONE) {
        error_set(&marking->typo, ERROR_SYNTAX, "expected %s", question_form(marking->question));
    }
}

static bool read_states(Marking *marking, const Source *reply, Error *error)
{
    bool has_any = false;
    bool is_judged = true;
    size_t offset = 0;
    for (int i = 0; i < MAX_REPLY_PAIRS && is_judged && marking->outcome == OUTCOME_OPEN; i++) {
        Number *pair = reply_next_pair(reply, &offset, &marking->typo);
        if (!pair) {
            break;
        }
        is_judged = judge_step(&marking->judge, pair, &marking->verdict, error);
        if (marking->verdict.kind != VERDICT_RIGHT && is_mention(pair, marking->question->number)) {
            verdict_clear(&marking->verdict);
        } else if (is_judged) {
            has_any = true;
            take_state(marking);
        }
        number_release(pair);
    }
    if (!has_any) {
        expect_form(marking);
    }
    return is_judged;
}

/* The first pair that does more than restate the question, or NULL. */
static Number *read_inner_pair(Marking *marking, const Source *reply)
{
    size_t offset = 0;
    Number *pair = reply_next_pair(reply, &offset, &marking->typo);
    while (pair && number_equal(pair, marking->question->number)) {
        number_release(pair);
        pair = reply_next_pair(reply, &offset, &marking->typo);
    }
    return pair;
}

/* Extends `path`, which leads to `whole`, to the leftmost copy of `part`. */
static bool find_part(const Number *part, const Number *whole, Path *path)
{
    if (!is_part_of(part, whole)) {
        return false;
    }
    while (!number_equal(part, whole)) {
        Side side = is_part_of(part, number_child(whole, SIDE_LEFT)) ? SIDE_LEFT : SIDE_RIGHT;
        path_push(path, side);
        whole = number_child(whole, side);
    }
    return true;
}

/* Takes the answer as a part of the question's number: a pair, a path, or a regular number. */
static void read_choice(Marking *marking, const Source *reply)
{
    const Question *question = marking->question;
    Number *part = read_inner_pair(marking, reply);
    bool is_there = false;
    int64_t value = 0;
    if (!part && question->kind == QUESTION_REDEX && reply_path(reply, &marking->chosen)) {
        is_there = path_follow(question->number, &marking->chosen) != NULL;
    } else if (part || (marking->typo.class == ERROR_NONE && reply_integer(reply, &value))) {
        part = part ? part : number_leaf(value);
        marking->chosen = (Path){0};
        is_there = find_part(part, question->number, &marking->chosen);
        number_release(part);
    } else {
        return;
    }
    if (is_there) {
        decide(marking, path_equal(&marking->chosen, &question->path));
    } else {
        error_set(&marking->typo, ERROR_SYNTAX, "the number has no such part");
    }
}

static bool gives_same_answer(const Model *model, const Marking *marking)
{
    const Question *question = marking->question;
    if (question->kind == QUESTION_MAGNITUDE) {
        int64_t magnitude = 0;
        return model_magnitude(model, question->number, &magnitude) &&
               magnitude == marking->integer;
    }
    Redex redex = {.action = ACTION_START};
    return question->kind == QUESTION_REDEX && rules_are_puzzle(&question->rules) &&
           model->choose(question->number, &model->rules, &redex) &&
           path_equal(&redex.path, &marking->chosen);
}

static void name_mistakes(Marking *marking)
{
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        Model model = mistake_model(mistake_bit(i));
        marking->mistakes |= gives_same_answer(&model, marking) ? mistake_bit(i) : 0;
    }
}

static void read_short_answer(Marking *marking, const Source *reply)
{
    const Question *question = marking->question;
    if (question->kind == QUESTION_PLACE || question->kind == QUESTION_REDEX) {
        read_choice(marking, reply);
    } else if (question->kind == QUESTION_CONFLUENT) {
        bool is_yes = reply_is(reply, "yes") || reply_is(reply, "y");
        if (is_yes || reply_is(reply, "no") || reply_is(reply, "n")) {
            decide(marking, is_yes == (question->integer == 1));
        }
    } else if (reply_integer(reply, &marking->integer)) {
        decide(marking, marking->integer == question->integer);
    }
    if (marking->outcome == OUTCOME_OPEN) {
        expect_form(marking);
    } else if (marking->outcome == OUTCOME_WRONG) {
        name_mistakes(marking);
    }
}

bool marking_read(Marking *marking, const Source *reply, Error *error)
{
    if (marking->outcome != OUTCOME_OPEN || reply_is_blank(reply)) {
        return true;
    }
    error_clear(&marking->typo);
    Source start = *reply;
    start.length = reply->length < MAX_REPLY_BYTES ? reply->length : MAX_REPLY_BYTES;

    const Question *question = marking->question;
    bool wants_states = question_wants_states(question);
    bool is_about_steps = wants_states || question->kind == QUESTION_REDEX;
    if (is_about_steps && says_nothing_fires(&start)) {
        stop_here(marking);
    } else if (wants_states) {
        return read_states(marking, &start, error);
    } else {
        read_short_answer(marking, &start);
    }
    return true;
}
