/* Answers that are whole numbers: the next state, a derivation, and normal forms. */
#include "core/lines.h"
#include "course/questions/policies.h"
#include "mistakes/judge/judge.h"
#include "mistakes/judge/likeness.h"
#include "mistakes/judge/meaning.h"

#include <assert.h>

/* False if `number` is there already. */
static bool add_if_new(Lines *seen, const Number *number)
{
    for (size_t i = 0; i < seen->count; i++) {
        if (number_equal(seen->items[i], number)) {
            return false;
        }
    }
    Number *kept = number_retain(number);
    ARRAY_PUSH(seen, kept);
    return true;
}

static void replace(Number **number, const Number *value)
{
    Number *kept = value ? number_retain(value) : NULL;
    number_release(*number);
    *number = kept;
}

/* The right steps that lead from one to the other, or 0 if none do. */
static size_t steps_between(const Number *from, const Number *to)
{
    Distance distance = distance_between(from, to);
    return distance.reach == REACH_FOUND ? distance.steps : 0;
}

/* As the [1,[9,8]] of "[1,17] becomes [1,[9,8]], so", which only a wrong state holds. */
static bool is_quoted_from_later(const Scanned *item)
{
    const Scanned *later = item + 1;
    while (later->kind != SCANNED_END && later->kind != SCANNED_PAIR) {
        later++;
    }
    return later->pair && !number_equal(item->pair, later->pair) &&
           is_part_of(item->pair, later->pair);
}

static bool is_remark(const Question *question, const Number *state, const Scanned *item)
{
    return meaning_in_task(question->number, state, item->pair) == MEANING_REMARK ||
           is_quoted_from_later(item);
}

static void keep_slip(Marking *marking, Verdict verdict)
{
    marking->mistakes = marking->mistakes ? marking->mistakes : verdict.mistakes;
    if (verdict.kind != VERDICT_RIGHT) {
        assert(marking->slip_count < MOST_SLIPS_TOLD);
        marking->slips[marking->slip_count++] = verdict;
    } else {
        verdict_clear(&verdict);
    }
}

/* False if the state is wrong, or so large that the judge gives up. */
static bool submit(Marking *marking, Judge *judge, const Number *state)
{
    Verdict verdict = {0};
    Error past_a_limit = {0};
    bool is_right =
        judge_step(judge, state, &verdict, &past_a_limit) && verdict.kind == VERDICT_RIGHT;
    keep_slip(marking, verdict);
    error_clear(&past_a_limit);
    return is_right;
}

/* The reply ends where the judge stands, which is too soon. */
static void stop_early(Marking *marking, const Judge *judge, const Scan *scan)
{
    Verdict verdict = {0};
    judge_finish(judge, &verdict);
    keep_slip(marking, verdict);
    marking->kind = reply_says_reduced(scan) ? MARK_WRONG : MARK_UNFINISHED;
}

/* The one state that is offered besides the question itself, or NULL. */
static const Number *find_candidate(Marking *marking, const Scan *scan)
{
    const Question *question = marking->question;
    const Number *candidate = NULL;
    for (const Scanned *item = scan->items; item->kind != SCANNED_END; item++) {
        if (item->kind == SCANNED_DAMAGED_PAIR) {
            marking_doubt_damage(marking, scan, item);
        } else if (item->pair && number_equal(item->pair, question->number)) {
            replace(&marking->state, item->pair);
        } else if (item->pair && !is_remark(question, question->number, item)) {
            if (candidate && !number_equal(candidate, item->pair)) {
                marking_doubt_rivals(marking);
            }
            candidate = item->pair;
        }
    }
    return candidate;
}

void mark_next_state(Marking *marking, const Scan *scan)
{
    const Number *candidate = find_candidate(marking, scan);
    if (marking_has_doubt(marking)) {
        return;
    }
    Judge judge = judge_new(true);
    judge_start(&judge, marking->question->number);
    if (candidate) {
        replace(&marking->state, candidate);
        marking_decide(marking, submit(marking, &judge, candidate));
    } else if (marking->state || reply_says_reduced(scan)) {
        stop_early(marking, &judge, scan);
    }
    judge_free(&judge);
}

/* Errors are carried forward: a state earns a point if right steps lead to it from the one before,
 * whatever that was. A number that cannot be read counts as a wrong one that nothing follows, so
 * damage never earns more than the mended number would. */
typedef struct {
    Marking *marking;
    Lines clean; /* the states before the first fault */
    Lines seen;
    Number *footing; /* the last state that followed rightly, or the question */
    Number *slip;    /* the last state, if it is wrong and can be carried forward */
    size_t missteps; /* the wrong or unreadable states since the footing */
    bool has_faults;
} Derivation;

static void earn(Derivation *derivation)
{
    derivation->marking->score++;
    derivation->marking->right_steps += !derivation->has_faults;
}

static void advance(Derivation *derivation, const Number *state)
{
    if (!derivation->has_faults) {
        add_if_new(&derivation->clean, state);
    }
    replace(&derivation->marking->state, state);
    replace(&derivation->footing, state);
    replace(&derivation->slip, NULL);
    derivation->missteps = 0;
}

/* Only a fault needs the judge. It is shown the clean states, which rule mistakes out, and is left
 * at the last state that was given. */
static Judge call_judge(const Derivation *derivation)
{
    Judge judge = judge_new(false);
    judge_start(&judge, derivation->marking->question->number);
    for (size_t i = 0; i < derivation->clean.count; i++) {
        submit(derivation->marking, &judge, derivation->clean.items[i]);
    }
    if (derivation->has_faults) {
        judge_start(&judge, derivation->marking->state);
    }
    return judge;
}

/* No slip of the pen makes a number much deeper or larger, and reducing one could take long. */
static bool can_be_carried(const Number *state, const Number *start)
{
    enum { MOST_LEVELS = 8, MOST_LEAVES = 32, MOST_GAIN = 100 };
    int64_t most = total_of_leaves(start) + MOST_GAIN;
    return number_height(state) <= MOST_LEVELS && number_leaf_count(state) <= MOST_LEAVES &&
           number_largest_leaf(state) <= most && total_of_leaves(state) <= most;
}

/* `state` is NULL if it cannot be read. */
static void take_misstep(Derivation *derivation, const Number *state)
{
    Marking *marking = derivation->marking;
    bool follows_damage = derivation->missteps > 0 && !derivation->slip;
    if (state && !follows_damage && marking->slip_count < MOST_SLIPS_TOLD) {
        Judge judge = call_judge(derivation);
        submit(marking, &judge, state);
        judge_free(&judge);
    }
    bool is_carried = state && can_be_carried(state, marking->question->number);
    if (is_carried) {
        replace(&marking->state, state);
    }
    replace(&derivation->slip, is_carried ? state : NULL);
    derivation->missteps++;
    derivation->has_faults = true;
}

static void take_state(Derivation *derivation, const Scanned *item)
{
    Marking *marking = derivation->marking;
    const Number *start = marking->question->number;
    const Number *state = item->pair;
    size_t steps = steps_between(derivation->footing, state);
    bool carries_on = derivation->slip && steps_between(derivation->slip, state) > 0;
    if (number_equal(state, start)) {
        replace(&marking->state, marking->state ? marking->state : start);
    } else if (steps > 0 && steps <= derivation->missteps && !carries_on) {
        marking_doubt_rivals(marking); /* a second try at a step */
        advance(derivation, state);
    } else if (steps > 0 || carries_on) {
        earn(derivation);
        advance(derivation, state);
    } else if (steps_between(start, state) > 0 && steps_between(state, derivation->footing) > 0) {
        earn(derivation); /* the result came first, and this is the working */
    } else if (!is_remark(marking->question, marking->state ? marking->state : start, item)) {
        take_misstep(derivation, state);
    }
}

static void conclude(Derivation *derivation, const Scan *scan)
{
    Marking *marking = derivation->marking;
    if (derivation->has_faults) {
        marking->kind = marking->slip_count > 0 ? MARK_WRONG : MARK_UNCLEAR;
    } else if (marking->state && is_reduced(marking->state)) {
        marking->kind = MARK_RIGHT;
    } else if (marking->state || reply_says_reduced(scan)) {
        Judge judge = call_judge(derivation);
        stop_early(marking, &judge, scan);
        judge_free(&judge);
    }
    int points = marking->question->points;
    if (marking->kind != MARK_RIGHT && marking->score >= points) {
        marking->score = points > 0 ? points - 1 : 0;
    }
}

void mark_derivation(Marking *marking, const Scan *scan)
{
    Derivation derivation = {
        .marking = marking,
        .footing = number_retain(marking->question->number),
    };
    for (const Scanned *item = scan->items; item->kind != SCANNED_END; item++) {
        if (derivation.seen.count == MAX_REPLY_STATES) {
            error_set_limit(&marking->doubt, "the answer has", MAX_REPLY_STATES - 1, "pair");
            take_misstep(&derivation, NULL);
            break;
        }
        if (item->kind == SCANNED_DAMAGED_PAIR) {
            marking_doubt_damage(marking, scan, item);
            take_misstep(&derivation, NULL);
        } else if (item->pair && add_if_new(&derivation.seen, item->pair)) {
            take_state(&derivation, item);
        }
    }
    conclude(&derivation, scan);
    lines_free(&derivation.clean);
    lines_free(&derivation.seen);
    number_release(derivation.footing);
    number_release(derivation.slip);
}

typedef enum { PLACE_NOWHERE, PLACE_WITHIN_STATE, PLACE_STATE } PlaceInGraph;

static PlaceInGraph find_in_graph(const Graph *graph, const Number *pair)
{
    PlaceInGraph place = number_height(pair) == 1 ? PLACE_WITHIN_STATE : PLACE_NOWHERE;
    for (size_t i = 0; i < graph->states.count; i++) {
        const Number *state = graph->states.items[i].number;
        if (number_equal(pair, state)) {
            return PLACE_STATE;
        }
        place = is_part_of(pair, state) ? PLACE_WITHIN_STATE : place;
    }
    return place;
}

/* The states on the way may be shown too. */
void mark_normal_forms(Marking *marking, const Scan *scan)
{
    int points = marking->question->points;
    Graph graph = question_graph(marking->question->number);
    Lines seen = {0};
    int candidates = 0;
    for (const Scanned *item = scan->items; item->kind != SCANNED_END; item++) {
        if (item->kind == SCANNED_DAMAGED_PAIR) {
            marking_doubt_damage(marking, scan, item);
            candidates++;
        }
        PlaceInGraph place = item->pair ? find_in_graph(&graph, item->pair) : PLACE_WITHIN_STATE;
        if (place == PLACE_WITHIN_STATE || !add_if_new(&seen, item->pair)) {
            continue;
        }
        candidates += is_reduced(item->pair);
        marking->right_steps += place == PLACE_STATE && is_reduced(item->pair);
        if (marking->kind != MARK_WRONG) {
            replace(&marking->state, item->pair);
            marking->kind = place == PLACE_STATE ? MARK_UNFINISHED : MARK_WRONG;
        }
    }
    marking->score = marking->right_steps;
    if (candidates > points) {
        marking_doubt_rivals(marking);
        marking->score = 0;
    }
    if (marking->kind == MARK_WRONG) {
        marking->score -= marking->score == points;
    } else if (marking_has_doubt(marking)) {
        marking->kind = MARK_UNCLEAR;
    } else if (marking->score == points) {
        marking->kind = MARK_RIGHT;
    }
    lines_free(&seen);
    graph_free(&graph);
}
