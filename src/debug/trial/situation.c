#include "debug/trial/situation.h"

#include "mistakes/answer.h"

#include <assert.h>

enum { LONG_REDUCTION = 40 };

typedef enum { PRESENCE_TOUCHED, PRESENCE_MET, PRESENCE_SHOWN, PRESENCE_COUNT } Presence;

static void note(Meetings *meetings, Presence presence, Side side, SituationSet situations)
{
    meetings->touched |= situations;
    meetings->met |= presence >= PRESENCE_MET ? situations : 0;
    meetings->shown[side] |= presence >= PRESENCE_SHOWN ? situations : 0;
}

static SituationSet when(bool is_so, Situation situation)
{
    return is_so ? situation_bit(situation) : 0;
}

static Side last_turn(const Path *path)
{
    return path_turn(path, path->length - 1);
}

static int64_t magnitude_of(const Number *number)
{
    int64_t magnitude = 0;
    rules_try_magnitude(&puzzle_rules, number, &magnitude);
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

static bool takes_to(const Carry *carry, int64_t old, int64_t bound)
{
    return old < bound && old + carry->value >= bound;
}

/* The way that a delivered value takes, and what it comes upon. */
static SituationSet route_of(const Watch *watch, const Event *step, Side side, int64_t old)
{
    const Carry *carry = &step->carry[side];
    Path across = step->path;
    path_cross(&across, side);
    int climb = step->path.length - across.length;
    int descent = carry->target.length - across.length;
    int64_t threshold = puzzle_rules.threshold;
    return when(climb > 0, SITUATION_UPWARDS) | when(climb > 1, SITUATION_FAR_UP) |
           when(path_is_operand(&across, watch->additions), SITUATION_ACROSS_ROOT) |
           when(descent > 0, SITUATION_INTO_PAIR) | when(descent > 1, SITUATION_FAR_DOWN) |
           when(descent > 0 && climb == 0, SITUATION_INTO_SIBLING) |
           when(path_is_on_edge(&carry->target, side), SITUATION_ONTO_END) |
           when(old == 0, SITUATION_ONTO_ZERO) | when(old >= threshold, SITUATION_ONTO_TWO_DIGITS) |
           when(takes_to(carry, old, threshold), SITUATION_PAST_NINE) |
           when(takes_to(carry, old, 2 * threshold), SITUATION_PAST_NINETEEN);
}

static void note_carry(Watch *watch, const Event *step, Side side)
{
    const Carry *carry = &step->carry[side];
    Presence presence = carry->value > 0 ? PRESENCE_SHOWN : PRESENCE_TOUCHED;
    if (!carry->is_delivered) {
        Situation loss = side == SIDE_LEFT ? SITUATION_OFF_LEFT_END : SITUATION_OFF_RIGHT_END;
        note(&watch->meetings, presence, side, situation_bit(loss));
        return;
    }
    int64_t old = number_value(path_follow(step->before, &carry->target));
    Situation way = side == SIDE_LEFT ? SITUATION_CARRY_LEFT : SITUATION_CARRY_RIGHT;
    note(&watch->meetings, presence, side, situation_bit(way) | route_of(watch, step, side, old));
    /* Even a 0 can spoil what it is added to. */
    note(&watch->meetings, PRESENCE_MET, side, when(old > 0, way));
}

static void note_explosion(Watch *watch, const Event *step)
{
    const Number *pair = path_follow(step->before, &step->path);
    int64_t largest = number_largest_leaf(pair);
    Presence presence = largest > 0 ? PRESENCE_SHOWN : PRESENCE_MET;
    Side side = last_turn(&step->path);
    Path sibling = step->path;
    path_cross(&sibling, side_opposite(side));

    note(&watch->meetings, presence, side,
         situation_bit(SITUATION_EXPLOSION) | when(largest == 0, SITUATION_ZERO_PAIR) |
             when(largest >= puzzle_rules.threshold, SITUATION_TWO_DIGIT_PAIR) |
             when(number_is_pair(path_follow(step->before, &sibling)), SITUATION_SIBLING_PAIR) |
             when(watch->last.action == ACTION_SPLIT, SITUATION_MADE_BY_SPLIT));
    /* Few such pairs go right despite a fault of carrying, so one will do for both sides. */
    note(&watch->meetings, presence, SIDE_LEFT, when(has_leaf(pair, 0), SITUATION_ZERO_VALUE));
    note_carry(watch, step, SIDE_LEFT);
    note_carry(watch, step, SIDE_RIGHT);
}

static void note_split(Meetings *meetings, const Event *step)
{
    int64_t value = number_value(path_follow(step->before, &step->path));
    int64_t threshold = puzzle_rules.threshold;
    Side side = last_turn(&step->path);
    note(meetings, PRESENCE_SHOWN, side,
         situation_bit(SITUATION_SPLIT) | when(value == threshold, SITUATION_TEN) |
             when(value % 2 == 1, SITUATION_ODD) | when(value >= 2 * threshold, SITUATION_LARGE) |
             when(path_is_on_edge(&step->path, SIDE_LEFT), SITUATION_FIRST_LEAF) |
             when(path_is_on_edge(&step->path, SIDE_RIGHT), SITUATION_LAST_LEAF));
    note(meetings, PRESENCE_MET, side,
         when(has_leaf(step->before, threshold - 1), SITUATION_NINE_STAYS) |
             when(value + 1 >= 2 * threshold, SITUATION_LARGE));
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
    note(&watch->meetings, shows ? PRESENCE_SHOWN : PRESENCE_MET, side, situation_bit(situation));
}

static void note_rival_explosion(Watch *watch, const Event *step, const Redex *rival)
{
    const Carry *carry = &step->carry[SIDE_RIGHT];
    const Number *pair = path_follow(step->before, &rival->path);
    Side side = last_turn(&step->path);
    /* Two explosions give the same in either order, unless values pass between them. */
    bool do_interfere = path_starts_with(&carry->target, &rival->path) &&
                        carry->value + number_value(number_child(pair, SIDE_LEFT)) > 0;
    /* [0,0] weighs what 0 does, until a value comes its way. */
    bool is_zero_pair = number_largest_leaf(path_follow(step->before, &step->path)) == 0;
    note(&watch->meetings, number_largest_leaf(pair) > 0 ? PRESENCE_SHOWN : PRESENCE_MET, side,
         situation_bit(SITUATION_SEVERAL_EXPLOSIONS));
    note(&watch->meetings, PRESENCE_SHOWN, side,
         when(do_interfere, SITUATION_LEFTMOST_EXPLOSION) |
             when(do_interfere && is_zero_pair, SITUATION_ZERO_PAIR));
}

static void note_rival_split(Watch *watch, const Redex *due, const Redex *rival)
{
    Side side = last_turn(&due->path);
    note(&watch->meetings, PRESENCE_SHOWN, side, situation_bit(SITUATION_SEVERAL_SPLITS));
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
            note(&watch->meetings, PRESENCE_MET, side, when(rival.action != due->action, priority));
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
    watch->steps++;
    note(&watch->meetings, PRESENCE_SHOWN, SIDE_LEFT,
         when(watch->steps > LONG_REDUCTION, SITUATION_UNTIL_DONE));
    number_release(watch->state);
    watch->state = next;
    watch->last = due;
    return true;
}

/* Takes over the unreduced sum. */
static Watch watch_start(Number *sum, size_t additions, bool weighs_rivals)
{
    Watch watch = {.weighs_rivals = weighs_rivals, .additions = additions, .state = sum};
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const Number *operand = number_child(sum, side);
        note(&watch.meetings, PRESENCE_SHOWN, side,
             situation_bit(SITUATION_TWO_LINES) |
                 when(number_height(operand) > 1, SITUATION_NESTED) |
                 when(has_leaf(operand, 0), SITUATION_ZEROS));
    }
    return watch;
}

static void watch_to_end(Watch *watch)
{
    while (watch_step(watch)) {
    }
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const Number *half = number_child(watch->state, side);
        note(&watch->meetings, PRESENCE_SHOWN, side,
             when(number_height(half) + 1 == puzzle_rules.depth, SITUATION_NOT_TOO_SOON) |
                 when(number_largest_leaf(half) + 1 == puzzle_rules.threshold,
                      SITUATION_NINE_STAYS));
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
    SituationSet carries =
        situation_bit(SITUATION_CARRY_LEFT) | situation_bit(SITUATION_CARRY_RIGHT);
    Number *sum = number_retain(lines->items[0]);
    for (size_t i = 1; i < lines->count; i++) {
        Watch watch =
            watch_start(number_pair(sum, number_retain(lines->items[i])), i, weighs_rivals);
        watch_to_end(&watch);
        merge(&meetings, &watch.meetings);
        if (watch.steps > 0) {
            bool has_carried = meetings_shown(&watch.meetings) & carries;
            note(&meetings, has_carried ? PRESENCE_SHOWN : PRESENCE_MET, SIDE_LEFT,
                 when(i > 1, SITUATION_LATER_SUM) | when(i + 1 < lines->count, SITUATION_EACH_SUM));
        }
        sum = watch.state;
    }
    number_release(sum);
    bool do_differ = magnitude_of(lines->items[0]) != magnitude_of(lines->items[1]);
    note(&meetings, PRESENCE_SHOWN, SIDE_LEFT,
         when(do_differ, SITUATION_OPERAND_ORDER) | when(lines->count > 2, SITUATION_EVERY_LINE));
    /* The order makes no difference only to two lines of one weight that need no step. */
    SituationSet more = situation_bit(SITUATION_EXPLOSION) | situation_bit(SITUATION_EVERY_LINE);
    note(&meetings, PRESENCE_MET, SIDE_LEFT, when(meetings.met & more, SITUATION_OPERAND_ORDER));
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
    note(meetings, PRESENCE_SHOWN, SIDE_RIGHT,
         when(is_changed_by("one-order", lines, largest), SITUATION_BOTH_ORDERS));
    note(meetings, PRESENCE_SHOWN, SIDE_LEFT,
         situation_bit(SITUATION_LARGEST_SUM) | when(lines->count > 2, SITUATION_EVERY_TWO_LINES) |
             when(is_changed_by("one-order-backwards", lines, largest), SITUATION_BOTH_ORDERS) |
             when(is_changed_by("self-pair", lines, largest), SITUATION_DIFFERENT_LINES) |
             when(is_changed_by("operands-mutated", lines, largest), SITUATION_OPERANDS_UNCHANGED));
}

Lines additions_of_part(const Lines *lines, int part)
{
    Lines additions = {0};
    for (size_t i = 1; part == 1 && i < lines->count; i++) {
        Number *sum = i == 1 ? number_retain(lines->items[0])
                             : run_reduce(&puzzle_rules, additions.items[i - 2]);
        if (!sum) {
            break;
        }
        ARRAY_PUSH(&additions, number_pair(sum, number_retain(lines->items[i])));
    }
    for (size_t first = 0; part == 2 && first < lines->count; first++) {
        for (size_t second = 0; second < lines->count; second++) {
            if (first != second) {
                ARRAY_PUSH(&additions, number_pair(number_retain(lines->items[first]),
                                                   number_retain(lines->items[second])));
            }
        }
    }
    return additions;
}

/* Sets `best` to the position of the addition that gives the answer. */
static Meetings meet_part_2(const Lines *lines, bool weighs_rivals, size_t *best)
{
    Meetings meetings = {0};
    SituationSet touched = 0;
    int64_t largest = -1;
    Lines additions = additions_of_part(lines, 2);
    for (size_t i = 0; i < additions.count; i++) {
        Watch watch = watch_start(number_retain(additions.items[i]), 1, weighs_rivals);
        watch_to_end(&watch);
        int64_t magnitude = magnitude_of(watch.state);
        note(&watch.meetings, PRESENCE_SHOWN, SIDE_LEFT,
             when(magnitude != magnitude_of(additions.items[i]), SITUATION_REDUCED_SUMS));
        touched |= watch.meetings.touched;
        if (magnitude > largest) {
            largest = magnitude;
            meetings = watch.meetings;
            *best = i;
        }
        number_release(watch.state);
    }
    lines_free(&additions);
    meetings.touched = touched;
    meetings.met |= touched & situation_bit(SITUATION_REDUCED_SUMS);
    note_choice_of_lines(&meetings, lines, largest);
    return meetings;
}

Meetings situations_met(const Lines *lines, int part, bool weighs_rivals)
{
    return part == 1 ? meet_part_1(lines, weighs_rivals)
                     : meet_part_2(lines, weighs_rivals, &(size_t){0});
}

void situations_meet(const Lines *lines, Meetings parts[PART_COUNT])
{
    parts[0] = situations_met(lines, 1, false);
    parts[1] = situations_met(lines, 2, false);
    parts[0].touched |= parts[1].touched;
    parts[1].touched |= parts[0].touched;
}

/* The steps before the first at which the situation is as plain as it ever gets; or -1. */
static int steps_until(const Number *sum, size_t additions, Situation situation)
{
    Watch watch = watch_start(number_retain(sum), additions, true);
    SituationSet bit = situation_bit(situation) & ~watch.meetings.touched;
    int steps = -1;
    Presence sought = PRESENCE_TOUCHED;
    while (watch_step(&watch)) {
        const Meetings *seen = &watch.meetings;
        const SituationSet sets[PRESENCE_COUNT] = {seen->touched, seen->met, meetings_shown(seen)};
        for (; sought < PRESENCE_COUNT && sets[sought] & bit; sought++) {
            steps = watch.steps - 1;
        }
    }
    number_release(watch.state);
    return steps;
}

Number *situation_locate(const Lines *lines, int part, Situation situation, int *steps_before)
{
    Lines own = additions_of_part(lines, part);
    size_t first = 0;
    if (part == 2) {
        meet_part_2(lines, false, &first);
    }
    assert(first < own.count);
    const Number *sum = own.items[first];
    *steps_before = steps_until(sum, 1, situation);
    for (size_t i = 1; part == 1 && *steps_before < 0 && i < own.count; i++) {
        sum = own.items[i];
        *steps_before = steps_until(sum, i + 1, situation);
    }
    /* A crash may come from another of the additions that part 2 makes. */
    Lines others = additions_of_part(lines, 2);
    for (size_t i = 0; *steps_before < 0 && i < others.count; i++) {
        *steps_before = steps_until(others.items[i], 1, situation);
        sum = *steps_before < 0 ? sum : others.items[i];
    }
    Number *found = number_retain(sum);
    lines_free(&own);
    lines_free(&others);
    return found;
}
