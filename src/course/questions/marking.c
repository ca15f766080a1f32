#include "course/questions/marking.h"

#include "course/questions/choice.h"
#include "course/questions/reply.h"
#include "course/questions/result.h"
#include "mistakes/judge/likeness.h"

Marking marking_begin(const Question *question)
{
    Marking marking = {.question = question, .judge = judge_new(question->kind == QUESTION_NEXT)};
    marking.judge.stays_on_task = true;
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
    const Verdict *verdict = &marking->verdict;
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

/* How a pair that is not the next state belongs to the right reduction, if it does. */
typedef enum { ECHO_NONE, ECHO_PART, ECHO_EARLIER_STATE } Echo;

/* People name operands, say "[1,17] becomes [1,[8,9]]", and end with "so a reduces to b". */
static Echo find_echo(const Marking *marking, const Number *pair)
{
    Echo echo = number_height(pair) == 1 ? ECHO_PART : ECHO_NONE;
    Number *state = number_retain(marking->question->number);
    for (size_t steps = 0; state && echo == ECHO_NONE; steps++) {
        if (number_equal(pair, state)) {
            echo = steps < marking->judge.steps ? ECHO_EARLIER_STATE : ECHO_NONE;
        } else if (is_part_of(pair, state)) {
            echo = ECHO_PART;
        }
        Number *next = run_next(&puzzle_rules, state);
        number_release(state);
        state = next;
    }
    number_release(state);
    return echo;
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
        Echo echo = marking->verdict.kind == VERDICT_RIGHT ? ECHO_NONE : find_echo(marking, pair);
        if (echo != ECHO_NONE) {
            has_any |= echo == ECHO_EARLIER_STATE;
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

static bool gives_same_answer(const Rules *rules, const Marking *marking)
{
    const Question *question = marking->question;
    if (question->kind == QUESTION_MAGNITUDE) {
        int64_t magnitude = 0;
        return run_magnitude(rules, question->number, &magnitude) && magnitude == marking->integer;
    }
    Redex redex = {.action = ACTION_START};
    return question->kind == QUESTION_REDEX && rules_are_puzzle(&question->rules) &&
           redex_choose(question->number, rules, &redex, &(Error){0}) &&
           path_equal(&redex.path, &marking->chosen);
}

static void name_mistakes(Marking *marking)
{
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        Rules rules = mistake_rules(mistake_bit(i));
        marking->mistakes |= gives_same_answer(&rules, marking) ? mistake_bit(i) : 0;
    }
}

static void read_short_answer(Marking *marking, const Source *reply)
{
    const Question *question = marking->question;
    if (question->kind == QUESTION_PLACE || question->kind == QUESTION_REDEX) {
        if (choice_find(question, reply, &marking->chosen, &marking->typo)) {
            decide(marking, path_equal(&marking->chosen, &question->path));
        }
    } else if (question->kind == QUESTION_CONFLUENT) {
        bool is_yes = reply_is(reply, "yes") || reply_is(reply, "y");
        if (is_yes || reply_is(reply, "no") || reply_is(reply, "n")) {
            decide(marking, is_yes == (question->integer == 1));
        }
    } else if (result_find(reply, question->integer, &marking->integer, &marking->typo)) {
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
    } else if (!question_is_derivation(question) && reply_hedges(&start)) {
        error_set(&marking->typo, ERROR_SYNTAX, "it offers more than one answer; give just one");
    } else if (wants_states) {
        return read_states(marking, &start, error);
    } else {
        read_short_answer(marking, &start);
    }
    return true;
}
