#include "debug/trial/situation.h"

#include "mistakes/answer.h"

#include <assert.h>

enum { LONG_REDUCTION = 40 };

typedef enum { PRESENCE_NONE, PRESENCE_TOUCHED, PRESENCE_MET, PRESENCE_SHOWN } Presence;

static void note(Meetings *meetings, Situation situation, Side side, Presence presence)
{
    SituationSet bit = situation_bit(situation);
    meetings->touched |= presence >= PRESENCE_TOUCHED ? bit : 0;
    meetings->met |= presence >= PRESENCE_MET ? bit : 0;
    meetings->shown[side] |= presence >= PRESENCE_SHOWN ? bit : 0;
}

static Presence if_so(bool is_so, Presence presence)
{
    return is_so ? presence : PRESENCE_NONE;
}

static Side last_turn(const Path *path)
{
    return path_turn(path, path->length - 1);
}

static bool is_on_edge(const Path *path, Side side)
{
    Path beyond = *path;
    return !path_cross(&beyond, side);
}

static int64_t magnitude_of(const Number *number)
{
    int64_t magnitude = 0;
    run_magnitude(&puzzle_rules, number, &magnitude);
    return magnitude;
}

static bool has_leaf(const Number *number, int64_t value)
{
    if (!number_is_pair(number)) {
        return number_value(number) == value;
    }
    return has_leaf(number_child(number, SIDE_LEFT), value) ||
           has_leaf(number_child(number, SIDE_RIGHT), value);
}

/* One addition, step by step. */
typedef struct {
    Meetings meetings;
    bool weighs_rivals;
    size_t additions; /* that made the running sum, this one among them */
    Number *state;
    Redex last;
    int steps;
} Watch;

/* Whether `across` is one side of a pair that an addition made. Those lie down the left edge. */
static bool is_between_lines(const Watch *watch, const Path *across)
{
    Path parent = *across;
    parent.length--;
    return (size_t)parent.length < watch->additions && is_on_edge(&parent, SIDE_LEFT);
}

static bool takes_to(const Carry *carry, int64_t old, int64_t bound)
{
    return old < bound && old + carry->value >= bound;
}

static void note_carry(Watch *watch, const Event *step, Side side)
{
    Meetings *meetings = &watch->meetings;
    const Carry *carry = &step->carry[side];
    Presence presence = carry->value > 0 ? PRESENCE_SHOWN : PRESENCE_TOUCHED;
    if (!carry->is_delivered) {
        note(meetings, side == SIDE_LEFT ? SITUATION_OFF_LEFT_END : SITUATION_OFF_RIGHT_END, side,
             presence);
        return;
    }
    Path across = step->path;
    path_cross(&across, side);
    int climb = step->path.length - across.length;
    int descent = carry->target.length - across.length;
    int64_t old = number_value(path_follow(step->before, &carry->target));
    int64_t threshold = puzzle_rules.threshold;

    Situation towards_side = side == SIDE_LEFT ? SITUATION_CARRY_LEFT : SITUATION_CARRY_RIGHT;
    note(meetings, towards_side, side, presence);
    /* Even a 0 can spoil what it is added to. */
    note(meetings, towards_side, side, if_so(old > 0, PRESENCE_MET));
    note(meetings, SITUATION_UPWARDS, side, if_so(climb > 0, presence));
    note(meetings, SITUATION_FAR_UP, side, if_so(climb > 1, presence));
    note(meetings, SITUATION_ACROSS_ROOT, side, if_so(is_between_lines(watch, &across), presence));
    note(meetings, SITUATION_INTO_PAIR, side, if_so(descent > 0, presence));
    note(meetings, SITUATION_INTO_SIBLING, side, if_so(descent > 0 && climb == 0, presence));
    note(meetings, SITUATION_FAR_DOWN, side, if_so(descent > 1, presence));
    note(meetings, SITUATION_ONTO_END, side, if_so(is_on_edge(&carry->target, side), presence));
    note(meetings, SITUATION_ONTO_ZERO, side, if_so(old == 0, presence));
    note(meetings, SITUATION_ONTO_TWO_DIGITS, side, if_so(old >= threshold, presence));
    note(meetings, SITUATION_PAST_NINE, side, if_so(takes_to(carry, old, threshold), presence));
    note(meetings, SITUATION_PAST_NINETEEN, side,
         if_so(takes_to(carry, old, 2 * threshold), presence));
}

static void note_explosion(Watch *watch, const Event *step)
{
    Meetings *meetings = &watch->meetings;
    const Number *pair = path_follow(step->before, &step->path);
    Presence presence = number_largest_leaf(pair) > 0 ? PRESENCE_SHOWN : PRESENCE_MET;
    Side side = last_turn(&step->path);
    Path parent = step->path;
    parent.length--;
    bool has_sibling_pair =
        number_is_pair(number_child(path_follow(step->before, &parent), side_opposite(side)));

    note(meetings, SITUATION_EXPLOSION, side, presence);
    /* Few such pairs go right despite a fault of carrying, so one will do for both sides. */
    note(meetings, SITUATION_ZERO_VALUE, SIDE_LEFT, if_so(has_leaf(pair, 0), presence));
    note(meetings, SITUATION_ZERO_PAIR, side, if_so(number_largest_leaf(pair) == 0, presence));
    note(meetings, SITUATION_SIBLING_PAIR, side, if_so(has_sibling_pair, presence));
    note(meetings, SITUATION_MADE_BY_SPLIT, side,
         if_so(watch->last.action == ACTION_SPLIT, presence));
    note(meetings, SITUATION_TWO_DIGIT_PAIR, side,
         if_so(number_largest_leaf(pair) >= puzzle_rules.threshold, presence));
    note_carry(watch, step, SIDE_LEFT);
    note_carry(watch, step, SIDE_RIGHT);
}

static void note_split(Meetings *meetings, const Event *step)
{
    int64_t value = number_value(path_follow(step->before, &step->path));
    int64_t threshold = puzzle_rules.threshold;
    Side side = last_turn(&step->path);
    const Presence shown = PRESENCE_SHOWN;
    note(meetings, SITUATION_SPLIT, side, shown);
    note(meetings, SITUATION_NINE_STAYS, side,
         if_so(has_leaf(step->before, threshold - 1), PRESENCE_MET));
    note(meetings, SITUATION_TEN, side, if_so(value == threshold, shown));
    note(meetings, SITUATION_ODD, side, if_so(value % 2 == 1, shown));
    note(meetings, SITUATION_LARGE, side, if_so(value + 1 >= 2 * threshold, PRESENCE_MET));
    note(meetings, SITUATION_LARGE, side, if_so(value >= 2 * threshold, shown));
    note(meetings, SITUATION_FIRST_LEAF, side, if_so(is_on_edge(&step->path, SIDE_LEFT), shown));
    note(meetings, SITUATION_LAST_LEAF, side, if_so(is_on_edge(&step->path, SIDE_RIGHT), shown));
}

static int64_t final_magnitude(const Number *state, const Redex *first)
{
    Carry carry[2];
    Number *next = step_apply(number_retain(state), &puzzle_rules, first, carry, &(Error){0});
    Number *result = run_reduce(&puzzle_rules, next);
    int64_t magnitude = result ? magnitude_of(result) : 0;
    number_release(result);
    number_release(next);
    return magnitude;
}

/* Notes a choice between the redex that is due and a rival, which shows if the results differ. */
static void note_choice(Watch *watch, Situation situation, Side side, const Redex *due,
                        const Redex *rival)
{
    bool shows = watch->weighs_rivals && watch->steps < LONG_REDUCTION / 2 &&
                 !(watch->meetings.shown[side] & situation_bit(situation)) &&
                 final_magnitude(watch->state, due) != final_magnitude(watch->state, rival);
    note(&watch->meetings, situation, side, shows ? PRESENCE_SHOWN : PRESENCE_MET);
}

static void note_rival_explosion(Watch *watch, const Event *step, const Redex *rival)
{
    const Carry *carry = &step->carry[SIDE_RIGHT];
    const Number *pair = path_follow(step->before, &rival->path);
    Side side = last_turn(&step->path);
    /* Two explosions give the same in either order, unless values pass between them. */
    bool do_interfere = path_starts_with(&carry->target, &rival->path) &&
                        carry->value + number_value(number_child(pair, SIDE_LEFT)) > 0;
    note(&watch->meetings, SITUATION_SEVERAL_EXPLOSIONS, side,
         number_largest_leaf(pair) > 0 ? PRESENCE_SHOWN : PRESENCE_MET);
    note(&watch->meetings, SITUATION_LEFTMOST_EXPLOSION, side, if_so(do_interfere, PRESENCE_SHOWN));
    /* [0,0] weighs what 0 does, until a value comes its way. */
    bool is_zero_pair = number_largest_leaf(path_follow(step->before, &step->path)) == 0;
    note(&watch->meetings, SITUATION_ZERO_PAIR, side,
         if_so(do_interfere && is_zero_pair, PRESENCE_SHOWN));
}

static void note_rival_split(Watch *watch, const Redex *due, const Redex *rival)
{
    Side side = last_turn(&due->path);
    note(&watch->meetings, SITUATION_SEVERAL_SPLITS, side, PRESENCE_SHOWN);
    /* So do two splits, unless one of them makes a pair that explodes. */
    if (due->path.length >= puzzle_rules.depth || rival->path.length >= puzzle_rules.depth) {
        Path parent = rival->path;
        parent.length--;
        bool is_above =
            due->path.length > rival->path.length && path_starts_with(&due->path, &parent);
        note_choice(watch, is_above ? SITUATION_SUBTREE_FIRST : SITUATION_LEFTMOST_SPLIT, side, due,
                    rival);
    }
}

static void note_rivals(Watch *watch, const Event *step, const Redex *due)
{
    Situation priority =
        watch->last.action == ACTION_SPLIT ? SITUATION_LOOKS_AGAIN : SITUATION_EXPLOSIONS_FIRST;
    Side side = SIDE_LEFT;
    Redex rival;
    for (bool is_found = redex_first(step->before, &puzzle_rules, &rival); is_found;
         is_found = redex_next(step->before, &puzzle_rules, &rival)) {
        if (path_starts_with(&rival.path, &due->path)) {
            side = SIDE_RIGHT;
            /* A leaf that is too large waits for its own pair to explode. */
            note(&watch->meetings, priority, side,
                 if_so(rival.action != due->action, PRESENCE_MET));
        } else if (rival.action == ACTION_EXPLODE) {
            note_rival_explosion(watch, step, &rival);
        } else if (due->action == ACTION_SPLIT) {
            note_rival_split(watch, due, &rival);
        } else {
            note_choice(watch, priority, side, due, &rival);
        }
    }
}

/* False once the sum is reduced. */
static bool watch_step(Watch *watch)
{
    Redex due;
    if (!redex_due(watch->state, &due)) {
        return false;
    }
    Event step;
    Number *next = step_fire(watch->state, &puzzle_rules, &due, &step, &(Error){0});
    assert(next);
    if (due.action == ACTION_EXPLODE) {
        note_explosion(watch, &step);
    } else {
        note_split(&watch->meetings, &step);
    }
    note_rivals(watch, &step, &due);
    note(&watch->meetings, SITUATION_UNTIL_DONE, SIDE_LEFT,
         if_so(++watch->steps > LONG_REDUCTION, PRESENCE_SHOWN));
    number_release(watch->state);
    watch->state = next;
    watch->last = due;
    return true;
}

static Watch watch_start(const Number *a, const Number *b, bool weighs_rivals)
{
    Watch watch = {.weighs_rivals = weighs_rivals, .additions = 1};
    watch.state = number_pair(number_retain(a), number_retain(b));
    const Number *const operands[] = {a, b};
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const Number *operand = operands[side];
        note(&watch.meetings, SITUATION_TWO_LINES, side, PRESENCE_SHOWN);
        note(&watch.meetings, SITUATION_NESTED, side,
             if_so(number_height(operand) > 1, PRESENCE_SHOWN));
        note(&watch.meetings, SITUATION_ZEROS, side, if_so(has_leaf(operand, 0), PRESENCE_SHOWN));
    }
    return watch;
}

static void watch_to_end(Watch *watch)
{
    while (watch_step(watch)) {
    }
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const Number *half = number_child(watch->state, side);
        note(&watch->meetings, SITUATION_NOT_TOO_SOON, side,
             if_so(number_height(half) + 1 == puzzle_rules.depth, PRESENCE_SHOWN));
        note(&watch->meetings, SITUATION_NINE_STAYS, side,
             if_so(number_largest_leaf(half) + 1 == puzzle_rules.threshold, PRESENCE_SHOWN));
    }
}

static void merge(Meetings *meetings, const Meetings *more)
{
    meetings->touched |= more->touched;
    meetings->met |= more->met;
    meetings->shown[SIDE_LEFT] |= more->shown[SIDE_LEFT];
    meetings->shown[SIDE_RIGHT] |= more->shown[SIDE_RIGHT];
}

static Meetings meet_part_1(const Lines *lines, bool weighs_rivals)
{
    Meetings meetings = {0};
    bool do_differ = magnitude_of(lines->items[0]) != magnitude_of(lines->items[1]);
    note(&meetings, SITUATION_OPERAND_ORDER, SIDE_LEFT, if_so(do_differ, PRESENCE_SHOWN));
    note(&meetings, SITUATION_EVERY_LINE, SIDE_LEFT, if_so(lines->count > 2, PRESENCE_SHOWN));
    SituationSet carries =
        situation_bit(SITUATION_CARRY_LEFT) | situation_bit(SITUATION_CARRY_RIGHT);
    Number *sum = number_retain(lines->items[0]);
    for (size_t i = 1; i < lines->count; i++) {
        Watch watch = watch_start(sum, lines->items[i], weighs_rivals);
        watch.additions = i;
        watch_to_end(&watch);
        merge(&meetings, &watch.meetings);
        bool has_carried = meetings_shown(&watch.meetings) & carries;
        Presence presence = has_carried ? PRESENCE_SHOWN : if_so(watch.steps > 0, PRESENCE_MET);
        note(&meetings, SITUATION_LATER_SUM, SIDE_LEFT, if_so(i > 1, presence));
        note(&meetings, SITUATION_EACH_SUM, SIDE_LEFT, if_so(i + 1 < lines->count, presence));
        number_release(sum);
        sum = watch.state;
    }
    number_release(sum);
    /* The order makes no difference only to two lines of one weight that need no step. */
    SituationSet more = situation_bit(SITUATION_EXPLOSION) | situation_bit(SITUATION_EVERY_LINE);
    note(&meetings, SITUATION_OPERAND_ORDER, SIDE_LEFT, if_so(meetings.met & more, PRESENCE_MET));
    return meetings;
}

static bool is_changed_by(const char *habit, const Lines *lines, int64_t largest)
{
    int64_t answer = 0;
    return !mistakes_answer(mistake_named(habit), lines, 2, &answer) || answer != largest;
}

/* What it takes to choose the right two lines. */
static void note_choice_of_lines(Meetings *meetings, const Lines *lines, int64_t largest)
{
    const struct {
        const char *habit;
        Situation situation;
        Side side;
    } habits[] = {
        {"one-order", SITUATION_BOTH_ORDERS, SIDE_RIGHT},
        {"one-order-backwards", SITUATION_BOTH_ORDERS, SIDE_LEFT},
        {"self-pair", SITUATION_DIFFERENT_LINES, SIDE_LEFT},
        {"operands-mutated", SITUATION_OPERANDS_UNCHANGED, SIDE_LEFT},
    };
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        note(meetings, habits[i].situation, habits[i].side,
             if_so(is_changed_by(habits[i].habit, lines, largest), PRESENCE_SHOWN));
    }
    note(meetings, SITUATION_LARGEST_SUM, SIDE_LEFT, PRESENCE_SHOWN);
    note(meetings, SITUATION_EVERY_TWO_LINES, SIDE_LEFT, if_so(lines->count > 2, PRESENCE_SHOWN));
}

/* The two lines whose sum is the answer, by their indices. */
typedef struct {
    size_t first;
    size_t second;
} TwoLines;

static Meetings meet_part_2(const Lines *lines, bool weighs_rivals, TwoLines *best)
{
    Meetings meetings = {0};
    SituationSet touched = 0;
    int64_t largest = -1;
    for (size_t i = 0; i < lines->count * lines->count; i++) {
        TwoLines two = {i / lines->count, i % lines->count};
        if (two.first == two.second) {
            continue;
        }
        Watch watch = watch_start(lines->items[two.first], lines->items[two.second], weighs_rivals);
        int64_t unreduced = magnitude_of(watch.state);
        watch_to_end(&watch);
        note(&watch.meetings, SITUATION_REDUCED_SUMS, SIDE_LEFT,
             if_so(magnitude_of(watch.state) != unreduced, PRESENCE_SHOWN));
        touched |= watch.meetings.touched;
        if (magnitude_of(watch.state) > largest) {
            largest = magnitude_of(watch.state);
            meetings = watch.meetings;
            *best = two;
        }
        number_release(watch.state);
    }
    meetings.touched = touched;
    meetings.met |= touched & situation_bit(SITUATION_REDUCED_SUMS);
    note_choice_of_lines(&meetings, lines, largest);
    return meetings;
}

Meetings situations_met(const Lines *lines, int part, bool weighs_rivals)
{
    return part == 1 ? meet_part_1(lines, weighs_rivals)
                     : meet_part_2(lines, weighs_rivals, &(TwoLines){0});
}

void situations_meet(const Lines *lines, Meetings parts[PART_COUNT])
{
    parts[0] = situations_met(lines, 1, false);
    parts[1] = situations_met(lines, 2, false);
    parts[0].touched |= parts[1].touched;
    parts[1].touched |= parts[0].touched;
}

/* The steps of a + b before the first that meets the situation, or else touches it; or -1. */
static int steps_until(const Number *a, const Number *b, size_t additions, Situation situation)
{
    Watch watch = watch_start(a, b, true);
    watch.additions = additions;
    int first[PRESENCE_SHOWN + 1] = {-1, -1, -1, -1};
    SituationSet bit = situation_bit(situation) & ~watch.meetings.touched;
    while (watch_step(&watch)) {
        const Meetings *seen = &watch.meetings;
        const SituationSet sets[] = {0, seen->touched, seen->met, meetings_shown(seen)};
        for (Presence presence = PRESENCE_TOUCHED; presence <= PRESENCE_SHOWN; presence++) {
            first[presence] =
                first[presence] < 0 && sets[presence] & bit ? watch.steps - 1 : first[presence];
        }
    }
    number_release(watch.state);
    Presence best = PRESENCE_SHOWN;
    while (best > PRESENCE_NONE && first[best] < 0) {
        best--;
    }
    return first[best];
}

Number *situation_locate(const Lines *lines, int part, Situation situation, int *steps_before)
{
    TwoLines two = {0, 1};
    if (part == 2) {
        meet_part_2(lines, false, &two);
    }
    Number *left = number_retain(lines->items[two.first]);
    *steps_before = steps_until(left, lines->items[two.second], 1, situation);
    while (part == 1 && *steps_before < 0 && two.second + 1 < lines->count) {
        Number *sum = run_add(&puzzle_rules, left, lines->items[two.second++]);
        number_release(left);
        left = sum;
        *steps_before = steps_until(left, lines->items[two.second], two.second, situation);
    }
    Number *sum = number_pair(left, number_retain(lines->items[two.second]));
    /* A crash may come from another of the additions that part 2 makes. */
    for (size_t i = 0; *steps_before < 0 && i < lines->count * lines->count; i++) {
        const Number *a = lines->items[i / lines->count];
        const Number *b = lines->items[i % lines->count];
        if (a != b && (*steps_before = steps_until(a, b, 1, situation)) >= 0) {
            number_release(sum);
            sum = number_pair(number_retain(a), number_retain(b));
        }
    }
    return sum;
}
