#include "mistakes/judge/likeness.h"

/* An explosion touches its own two leaves and two neighbours. */
enum { LEAVES_IN_A_STEP = 4 };

bool is_part_of(const Number *part, const Number *whole)
{
    if (!whole || number_leaf_count(whole) <= number_leaf_count(part)) {
        return whole && number_equal(part, whole);
    }
    return is_part_of(part, number_child(whole, SIDE_LEFT)) ||
           is_part_of(part, number_child(whole, SIDE_RIGHT));
}

static bool keeps_frame_below(const Number *later, const Number *earlier, int depth)
{
    if (depth == puzzle_rules.depth || !number_is_pair(earlier)) {
        return true;
    }
    bool is_kept = number_is_pair(later);
    for (Side side = SIDE_LEFT; is_kept && side <= SIDE_RIGHT; side++) {
        is_kept =
            keeps_frame_below(number_child(later, side), number_child(earlier, side), depth + 1);
    }
    return is_kept;
}

bool keeps_frame_of(const Number *later, const Number *earlier)
{
    return keeps_frame_below(later, earlier, 0);
}

bool keeps_frame_of_operand(const Number *later, const Number *operand)
{
    return keeps_frame_below(later, operand, 1);
}

/* The leaves that have the same place and the same value in both. */
static size_t count_shared_leaves(const Number *a, const Number *b)
{
    if (!number_is_pair(a) || !number_is_pair(b)) {
        return number_equal(a, b) ? 1 : 0;
    }
    return count_shared_leaves(number_child(a, SIDE_LEFT), number_child(b, SIDE_LEFT)) +
           count_shared_leaves(number_child(a, SIDE_RIGHT), number_child(b, SIDE_RIGHT));
}

size_t count_changes(const Number *a, const Number *b)
{
    size_t most = number_leaf_count(number_leaf_count(a) > number_leaf_count(b) ? a : b);
    return most - count_shared_leaves(a, b);
}

bool is_close_to(const Number *a, const Number *b)
{
    size_t changes = count_changes(a, b);
    return changes <= LEAVES_IN_A_STEP + 1 || 2 * changes <= count_shared_leaves(a, b);
}

bool is_near_copy(const Number *a, const Number *b)
{
    return b && count_changes(a, b) < LEAVES_IN_A_STEP &&
           count_changes(a, b) < count_shared_leaves(a, b);
}

/* Whether each part of `number` is as in `before` or as in `after`. */
static bool is_blend_of(const Number *number, const Number *before, const Number *after)
{
    if (!number_is_pair(number) || !number_is_pair(before) || !number_is_pair(after)) {
        return number_equal(number, before) || number_equal(number, after);
    }
    bool is_blend = true;
    for (Side side = SIDE_LEFT; is_blend && side <= SIDE_RIGHT; side++) {
        is_blend = is_blend_of(number_child(number, side), number_child(before, side),
                               number_child(after, side));
    }
    return is_blend;
}

Number *pair_if_both(Number *left, Number *right)
{
    if (left && right) {
        return number_pair(left, right);
    }
    number_release(left);
    number_release(right);
    return NULL;
}

Number *start_of_sum(const Number *left, const Number *right)
{
    return left && right ? number_pair(number_retain(left), number_retain(right)) : NULL;
}

bool has_operand(const Number *sum, const Number *operand)
{
    return operand && number_is_pair(sum) &&
           (number_equal(number_child(sum, SIDE_LEFT), operand) ||
            number_equal(number_child(sum, SIDE_RIGHT), operand));
}

Number *fold_like(const Number *whole, const Number *outline, const Rules *rules)
{
    if (!number_is_pair(outline)) {
        int64_t magnitude = 0;
        return rules_try_magnitude(rules, whole, &magnitude) ? number_leaf(magnitude) : NULL;
    }
    if (!number_is_pair(whole)) {
        return NULL;
    }
    return pair_if_both(
        fold_like(number_child(whole, SIDE_LEFT), number_child(outline, SIDE_LEFT), rules),
        fold_like(number_child(whole, SIDE_RIGHT), number_child(outline, SIDE_RIGHT), rules));
}

bool is_folded_from(const Number *number, const Number *whole, MistakeSet mistake)
{
    if (!whole || number_leaf_count(number) >= number_leaf_count(whole)) {
        return false;
    }
    Rules rules = mistake_rules(mistake);
    Number *folded = fold_like(whole, number, &rules);
    bool is_same = folded && number_equal(folded, number);
    number_release(folded);
    return is_same;
}

bool is_reduced(const Number *number)
{
    return !redex_exists(number, &puzzle_rules);
}

bool may_be_part(const Number *number)
{
    return number_height(number) <= puzzle_rules.depth;
}

bool is_attempt_at_split(const Number *number, const Number *state)
{
    if (!number_is_pair(state)) {
        return !is_reduced(state) && number_height(number) == 1;
    }
    for (Side side = SIDE_LEFT; number_is_pair(number) && side <= SIDE_RIGHT; side++) {
        Side other = side_opposite(side);
        if (number_equal(number_child(number, other), number_child(state, other))) {
            return is_attempt_at_split(number_child(number, side), number_child(state, side));
        }
    }
    return false;
}

bool is_fresh_addition(const Number *number)
{
    bool is_fresh = number_is_pair(number) && !is_reduced(number);
    for (Side side = SIDE_LEFT; is_fresh && side <= SIDE_RIGHT; side++) {
        const Number *operand = number_child(number, side);
        is_fresh = number_is_pair(operand) && is_reduced(operand);
    }
    return is_fresh;
}

Distance distance_between(const Number *from, const Number *to)
{
    if (!keeps_frame_of(to, from)) {
        return (Distance){.reach = REACH_NEVER};
    }
    Run run = run_start(from);
    Distance distance = {.reach = REACH_FOUND};
    while (distance.reach == REACH_FOUND && !number_equal(run.state, to)) {
        if (run_step(&run, &puzzle_rules)) {
            distance.steps++;
        } else {
            distance.reach = run.state ? REACH_NEVER : REACH_UNKNOWN;
        }
    }
    run_free(&run);
    return distance;
}

bool leads_to(const Number *from, const Number *to)
{
    return from && distance_between(from, to).reach == REACH_FOUND;
}

Number *without_exploding_pair(const Number *number)
{
    Redex redex;
    return redex_furthest(number, &puzzle_rules, ACTION_EXPLODE, SIDE_LEFT, &redex)
               ? path_replace(number_retain(number), &redex.path, number_leaf(0))
               : NULL;
}

bool has_carried_rightly(const Number *from, const Number *number)
{
    Number *finished = without_exploding_pair(number);
    bool is_right = finished && leads_to(from, finished);
    number_release(finished);
    return is_right;
}

const Number *operand_reached(const Number *sum, const Number *from)
{
    for (Side side = SIDE_LEFT; number_is_pair(sum) && side <= SIDE_RIGHT; side++) {
        if (leads_to(from, number_child(sum, side))) {
            return number_child(sum, side);
        }
    }
    return NULL;
}

static bool is_part_during_step(const Number *part, const Number *before, const Number *after)
{
    if (!number_is_pair(before) || !number_is_pair(after) ||
        number_height(before) < number_height(part)) {
        return false;
    }
    bool is_part = false;
    for (Side side = SIDE_LEFT; !is_part && side <= SIDE_RIGHT; side++) {
        const Number *old = number_child(before, side);
        const Number *new = number_child(after, side);
        is_part =
            old != new && (is_blend_of(part, old, new) || is_part_during_step(part, old, new));
    }
    return is_part;
}

static Form form_in_step(const Number *number, const Number *before, const Number *after)
{
    if (is_blend_of(number, before, after)) {
        return number_equal(number, after) ? FORM_STATE : FORM_HALF_STEP;
    }
    return is_part_during_step(number, before, after) ? FORM_PART : FORM_NONE;
}

Appearance appearance_from(const Number *start, const Number *number)
{
    if (is_part_of(number, start)) {
        return (Appearance){number_equal(number, start) ? FORM_STATE : FORM_PART, 0};
    }
    Run run = run_start(start);
    Appearance appearance = {FORM_NONE, 0};
    for (bool has_stepped = true; has_stepped && !appearance.form; appearance.steps++) {
        Number *before = number_retain(run.state);
        has_stepped = run_step(&run, &puzzle_rules);
        appearance.form = has_stepped ? form_in_step(number, before, run.state) : FORM_NONE;
        number_release(before);
    }
    run_free(&run);
    return appearance.form ? appearance : (Appearance){FORM_NONE, 0};
}
