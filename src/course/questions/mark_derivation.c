/* An answer that is a reduction, state by state.
 *
 * Errors are carried forward: a state earns a point if right steps lead to it from the one before,
 * whatever that was. Two candidates for one step earn nothing, in either order. A number that
 * cannot be read is taken for the worst that it could be, so damage never raises a score. */
#include "course/questions/markers.h"
#include "mistakes/judge/likeness.h"

#include <ctype.h>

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

/* The wrong or unreadable states since the last right one. */
typedef struct {
    size_t count;
    Number *slip;        /* the last state, if it is wrong and can be carried forward */
    bool has_lost_count; /* one could not be the step after the state before it */
    bool has_lost_track; /* one could not be carried forward */
} Missteps;

typedef struct {
    Marking *marking;
    Lines clean; /* the states before the first fault */
    Lines seen;
    Number *last_right;    /* the last state that followed rightly, or the question */
    Number *earned_from;   /* the state before it; NULL if it holds no point to lose */
    const Number *working; /* after a result that came first, the last state that led to it */
    Missteps missteps;
    size_t last_leaves; /* of the last state, even if it was unreadable */
    bool is_after_or;   /* the next pair is offered in place of the last state */
    bool has_faults;
} Derivation;

/* Of a damaged pair, these are its numerals. */
static size_t leaves_of(const Scanned *item)
{
    if (item->pair) {
        return number_leaf_count(item->pair);
    }
    size_t count = 0;
    bool is_in_numeral = false;
    for (size_t i = 0; i < item->span.end - item->span.start; i++) {
        bool is_digit = isdigit((unsigned char)item->text[i]);
        count += is_digit && !is_in_numeral;
        is_in_numeral = is_digit;
    }
    return count;
}

/* Every step adds one leaf or takes one away. */
static bool could_be_next(const Derivation *derivation, const Scanned *item)
{
    return leaves_of(item) % 2 != derivation->last_leaves % 2;
}

static bool have_one_shape(const Number *a, const Number *b)
{
    if (!number_is_pair(a) || !number_is_pair(b)) {
        return number_is_pair(a) == number_is_pair(b);
    }
    return have_one_shape(number_child(a, SIDE_LEFT), number_child(b, SIDE_LEFT)) &&
           have_one_shape(number_child(a, SIDE_RIGHT), number_child(b, SIDE_RIGHT));
}

static bool is_mistaken_step(const Number *from, const Number *to)
{
    bool is_found = false;
    for (size_t i = 0; i < MISTAKE_COUNT && !is_found; i++) {
        Rules rules = mistake_rules(mistake_bit(i));
        Number *next = run_next(&rules, from);
        is_found = next && number_equal(next, to);
        number_release(next);
    }
    return is_found;
}

/* Whether a wrong pair is no try at the next step, but another at the one that earned a point. */
static bool rivals_last_right(const Derivation *derivation, const Scanned *item)
{
    if (derivation->is_after_or && derivation->missteps.count == 0) {
        return true;
    }
    if (!derivation->earned_from) {
        return false;
    }
    if (is_reduced(derivation->last_right)) {
        return true;
    }
    if (!item->pair) {
        return !could_be_next(derivation, item);
    }
    return have_one_shape(item->pair, derivation->last_right) ||
           is_mistaken_step(derivation->earned_from, item->pair);
}

/* Whether the slip is more like `state` than like the one that was due in its place. */
static bool slip_aims_at(const Derivation *derivation, const Number *state)
{
    Run due = run_start(derivation->last_right);
    for (size_t i = 0; i < derivation->missteps.count; i++) {
        run_step(&due, &puzzle_rules);
    }
    const Number *slip = derivation->missteps.slip;
    bool is_nearer = !due.state || count_changes(slip, state) <= count_changes(slip, due.state);
    run_free(&due);
    return is_nearer;
}

/* Whether a right state, so many steps on from the last, is another try at the wrong one before it.
 * It is if it gets no further, or skips to where the wrong one may have skipped. */
static bool rivals_missteps(const Derivation *derivation, const Number *state, size_t steps)
{
    size_t next = derivation->missteps.count + 1;
    if (derivation->missteps.count == 0 ||
        (steps == next && !derivation->missteps.has_lost_count)) {
        return false;
    }
    return steps <= next || derivation->missteps.has_lost_track ||
           is_reduced(derivation->missteps.slip) || slip_aims_at(derivation, state);
}

static void earn(Derivation *derivation)
{
    derivation->marking->score++;
    derivation->marking->right_steps += !derivation->has_faults;
}

static void take_rival(Derivation *derivation)
{
    marking_doubt_rivals(derivation->marking);
    derivation->marking->score -= derivation->earned_from != NULL;
    number_replace(&derivation->earned_from, NULL);
    derivation->has_faults = true;
}

static void advance(Derivation *derivation, const Number *state)
{
    if (!derivation->has_faults) {
        lines_add_new(&derivation->clean, state);
    }
    number_replace(&derivation->marking->state, state);
    number_replace(&derivation->last_right, state);
    number_release(derivation->missteps.slip);
    derivation->missteps = (Missteps){0};
    derivation->is_after_or = false;
    derivation->last_leaves = number_leaf_count(state);
}

/* Only a fault needs the judge. It is shown the clean states, which rule mistakes out, and is left
 * at the last state that was given. */
static Judge call_judge(const Derivation *derivation)
{
    Judge judge = judge_new(false);
    judge_start(&judge, derivation->marking->question->number);
    for (size_t i = 0; i < derivation->clean.count; i++) {
        marking_submit(derivation->marking, &judge, derivation->clean.items[i]);
    }
    if (derivation->has_faults && derivation->marking->state) {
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

/* The item is a wrong pair, or a damaged one. */
static void take_misstep(Derivation *derivation, const Scanned *item)
{
    Marking *marking = derivation->marking;
    const Number *state = item->pair;
    bool follows_damage = derivation->missteps.count > 0 && !derivation->missteps.slip;
    if (state && !follows_damage && marking->slip_count < MOST_SLIPS_TOLD) {
        Judge judge = call_judge(derivation);
        marking_submit(marking, &judge, state);
        judge_free(&judge);
    }
    if (rivals_last_right(derivation, item)) {
        take_rival(derivation);
    } else {
        derivation->missteps.count++;
        derivation->missteps.has_lost_count |= !could_be_next(derivation, item);
    }
    /* Once a result has been given, a second reduction earns nothing. */
    bool is_carried = state && !is_reduced(derivation->last_right) &&
                      can_be_carried(state, marking->question->number);
    if (is_carried) {
        number_replace(&marking->state, state);
    }
    number_replace(&derivation->missteps.slip, is_carried ? state : NULL);
    derivation->missteps.has_lost_track |= !is_carried;
    derivation->last_leaves = leaves_of(item);
    derivation->is_after_or = false;
    derivation->has_faults = true;
}

/* A whole right state is none: after a slip, it starts a second try. */
static bool is_remark(const Derivation *derivation, const Scanned *item)
{
    const Number *start = derivation->marking->question->number;
    const Number *state = derivation->marking->state ? derivation->marking->state : start;
    if (is_quoted_from_later(item)) {
        return true;
    }
    return !leads_to(start, item->pair) && !leads_to(state, item->pair) &&
           (appearance_from(start, item->pair).form == FORM_PART ||
            appearance_from(state, item->pair).form == FORM_PART);
}

/* An "or" that brought no new state casts doubt on the last one. */
static void settle_or(Derivation *derivation)
{
    if (derivation->is_after_or && derivation->missteps.count == 0) {
        take_rival(derivation);
    }
    derivation->is_after_or = false;
}

/* True if right steps lead to the state from the last right one, or from the slip after that. */
static bool take_sequel(Derivation *derivation, const Number *state)
{
    const Number *slip = derivation->missteps.slip;
    size_t steps = steps_between(derivation->last_right, state);
    bool carries_on = slip && steps_between(slip, state) > 0;
    if (steps == 0 && !carries_on) {
        return false;
    }
    if (derivation->is_after_or || (!carries_on && rivals_missteps(derivation, state, steps))) {
        marking_doubt_rivals(derivation->marking);
        derivation->has_faults = true;
        number_replace(&derivation->earned_from, NULL);
    } else {
        earn(derivation);
        number_replace(&derivation->earned_from, carries_on ? slip : derivation->last_right);
    }
    advance(derivation, state);
    return true;
}

/* A right state that belongs before the last one is out of order, unless the result came first and
 * the states that lead to it now follow in their order. */
static void take_earlier_state(Derivation *derivation, const Number *state)
{
    bool result_came_first = derivation->clean.count == 1 && is_reduced(derivation->last_right);
    if (result_came_first && leads_to(derivation->working, state)) {
        earn(derivation);
        derivation->working = state;
    } else {
        marking_doubt_rivals(derivation->marking);
        derivation->has_faults = true;
    }
}

static void take_state(Derivation *derivation, const Scanned *item)
{
    Marking *marking = derivation->marking;
    const Number *start = marking->question->number;
    const Number *state = item->pair;
    if (number_equal(state, start)) {
        number_replace(&marking->state, marking->state ? marking->state : start);
        return;
    }
    if (take_sequel(derivation, state)) {
        return;
    }
    if (leads_to(start, state) && leads_to(state, derivation->last_right)) {
        take_earlier_state(derivation, state);
    } else if (is_remark(derivation, item)) {
        return;
    } else if (number_height(state) == 1) {
        take_rival(derivation); /* as in "or with [8,7]" */
    } else {
        if (leads_to(start, state)) {
            marking_doubt_rivals(marking); /* it goes back on a slip that was carried forward */
        }
        take_misstep(derivation, item);
    }
}

/* Whether the last pair goes back from the result to a state on the way, as a second result. */
static bool ends_on_earlier_state(const Derivation *derivation, const Number *last)
{
    const Lines *clean = &derivation->clean;
    bool is_earlier = false;
    for (size_t i = 0; i + 1 < clean->count; i++) {
        is_earlier |= number_equal(clean->items[i], last);
    }
    return is_earlier && is_reduced(derivation->last_right);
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
        marking_stop_early(marking, &judge, scan);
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
        .last_right = number_retain(marking->question->number),
        .working = marking->question->number,
        .last_leaves = number_leaf_count(marking->question->number),
    };
    const Number *last = marking->question->number;
    for (const Scanned *item = scan->items; item->kind != SCANNED_END; item++) {
        if (derivation.seen.count == MAX_REPLY_STATES) {
            error_set_limit(&marking->doubt, "the answer has", MAX_REPLY_STATES - 1, "pair");
            derivation.has_faults = true;
            break;
        }
        if (item->kind == SCANNED_DAMAGED_PAIR) {
            marking_doubt_damage(marking, scan, item);
            take_misstep(&derivation, item);
        } else if (item->pair && lines_add_new(&derivation.seen, item->pair)) {
            take_state(&derivation, item);
        }
        if (item->pair) {
            settle_or(&derivation);
            last = item->pair;
        }
        derivation.is_after_or |= offers_alternative(item);
    }
    derivation.is_after_or |= ends_on_earlier_state(&derivation, last);
    settle_or(&derivation);
    conclude(&derivation, scan);
    lines_free(&derivation.clean);
    lines_free(&derivation.seen);
    number_release(derivation.last_right);
    number_release(derivation.earned_from);
    number_release(derivation.missteps.slip);
}
