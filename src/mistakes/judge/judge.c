#include "mistakes/judge/judge.h"

#include "base/interrupt.h"
#include "mistakes/judge/likeness.h"

/* Trying every legal step takes time for each, and no person works on a number this large. */
enum { MOST_REDEXES_TRIED = 10000 };

/* Several times what any sum of reduced pairs takes. */
enum { MOST_MISTAKEN_STEPS = 5000 };

Judge judge_new(bool is_strict)
{
    return (Judge){
        .is_strict = is_strict,
        .suspects = mistakes_of_pieces(PIECE_CHOICE, PIECE_CARRY) & mistakes_of_rules(),
    };
}

void judge_free(Judge *judge)
{
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        run_free(&judge->runs[i]);
    }
    number_release(judge->state);
    judge->state = NULL;
}

void judge_start(Judge *judge, const Number *start)
{
    Number *state = number_retain(start);
    judge_free(judge);
    judge->state = state;
    judge->steps = 0;
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        if (mistake_is_in(judge->suspects, i)) {
            judge->runs[i] = run_start(state);
            judge->runs[i].steps_left = MOST_MISTAKEN_STEPS;
        }
    }
}

/* Takes one step of a mistake, or as many as it has, until its run comes to `found`. */
static bool run_to(Run *run, size_t mistake, const Number *found, bool may_skip)
{
    Rules rules = mistake_rules(mistake_bit(mistake));
    while (run_step(run, &rules)) {
        if (number_equal(run->state, found)) {
            /* It has kept pace with the derivation, so it is not running away. */
            run->steps_left++;
            return true;
        }
        if (!may_skip) {
            break;
        }
    }
    return false;
}

static void move_on(Judge *judge, const Number *found, size_t steps)
{
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        if (mistake_is_in(judge->suspects, i) && !run_to(&judge->runs[i], i, found, steps > 1)) {
            judge->suspects &= ~mistake_bit(i);
            run_free(&judge->runs[i]);
        }
    }
    number_release(judge->state);
    judge->state = number_retain(found);
    judge->steps += steps;
}

MistakeSet judge_suspects_giving(const Judge *judge, const Number *found, bool may_skip)
{
    MistakeSet set = 0;
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        if (mistake_is_in(judge->suspects, i)) {
            Run run = run_copy(&judge->runs[i]);
            set |= run_to(&run, i, found, may_skip) ? mistake_bit(i) : 0;
            run_free(&run);
        }
    }
    return set;
}

static bool is_one_legal_step(const Number *state, const Number *found)
{
    Redex redex;
    bool is_legal = false;
    bool has_more = redex_first(state, &puzzle_rules, &redex);
    for (int tried = 0; has_more && !is_legal && tried < MOST_REDEXES_TRIED; tried++) {
        Event event;
        Error past_a_limit = {0};
        Number *after = step_fire(state, &puzzle_rules, &redex, &event, &past_a_limit);
        is_legal = after && number_equal(after, found);
        number_release(after);
        error_clear(&past_a_limit);
        has_more = redex_next(state, &puzzle_rules, &redex);
    }
    return is_legal;
}

bool judge_could_explain(const Judge *judge, const Number *start, const Number *found)
{
    Judge trial = {.suspects = judge->suspects};
    judge_start(&trial, start);
    bool is_explained = judge_suspects_giving(&trial, found, true) != 0;
    judge_free(&trial);
    return is_explained || is_one_legal_step(start, found);
}

static MistakeSet suspects_stopping(const Judge *judge)
{
    MistakeSet set = 0;
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        Rules rules = mistake_rules(mistake_bit(i));
        if (mistake_is_in(judge->suspects, i) && run_is_finished(&judge->runs[i], &rules)) {
            set |= mistake_bit(i);
        }
    }
    return set;
}

/* Whether `found`, which no single step gives, is meant as the end of the reduction. */
static bool is_given_as_result(const Judge *judge, const Number *found, MistakeSet causes)
{
    bool ends_each_cause = causes != 0;
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        Rules rules = mistake_rules(mistake_bit(i));
        ends_each_cause &= !mistake_is_in(causes, i) || !redex_exists(found, &rules);
    }
    return ends_each_cause || (is_reduced(found) && !is_close_to(found, judge->state));
}

static void find_fault(const Judge *judge, const Number *found, Verdict *verdict)
{
    verdict->mistakes = judge_suspects_giving(judge, found, false);
    if (is_one_legal_step(judge->state, found)) {
        verdict->kind = VERDICT_OUT_OF_TURN;
        return;
    }
    verdict->kind = VERDICT_ILLEGAL;
    if (verdict->mistakes) {
        return;
    }
    verdict->mistakes = judge_suspects_giving(judge, found, true);
    if (verdict->mistakes & mistakes_of_pieces(PIECE_CHOICE, PIECE_CHOICE)) {
        verdict->kind = VERDICT_OUT_OF_TURN;
    }
    verdict->is_whole_reduction = is_given_as_result(judge, found, verdict->mistakes);
}

static void fill_in_states(const Judge *judge, const Number *found, Verdict *verdict)
{
    verdict->before = number_retain(judge->state);
    verdict->found = found ? number_retain(found) : NULL;
    if (verdict->is_whole_reduction && !is_reduced(judge->state)) {
        verdict->expected = run_reduce(&puzzle_rules, judge->state);
    }
    if (!verdict->expected) {
        verdict->is_whole_reduction = false;
        verdict->expected = run_next(&puzzle_rules, judge->state);
    }
}

bool judge_step(Judge *judge, const Number *found, Verdict *verdict, Error *error)
{
    verdict_clear(verdict);
    Distance distance = distance_between(judge->state, found);
    size_t steps = distance.steps;
    if (!interrupt_check(error)) {
        return false;
    }
    if (distance.reach == REACH_UNKNOWN && !is_close_to(found, judge->state)) {
        error_set_limit(error, "a right state here would skip", steps, "step");
        return false;
    }
    if (distance.reach != REACH_FOUND) {
        find_fault(judge, found, verdict);
    } else {
        verdict->steps = steps;
        verdict->kind = judge->is_strict && steps > 1 ? VERDICT_SKIPPED : VERDICT_RIGHT;
    }
    if (verdict->kind != VERDICT_RIGHT) {
        fill_in_states(judge, found, verdict);
    } else if (steps > 0) {
        move_on(judge, found, steps);
    }
    return true;
}

void judge_broken_state(const Judge *judge, bool is_result, Verdict *verdict)
{
    verdict_clear(verdict);
    verdict->kind = VERDICT_BROKEN;
    verdict->is_whole_reduction = is_result;
    fill_in_states(judge, NULL, verdict);
}

void judge_finish(const Judge *judge, Verdict *verdict)
{
    verdict_clear(verdict);
    if (!is_reduced(judge->state)) {
        verdict->kind = VERDICT_STOPPED_EARLY;
        verdict->mistakes = suspects_stopping(judge);
        fill_in_states(judge, NULL, verdict);
    }
}
