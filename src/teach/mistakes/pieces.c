#include "teach/mistakes/pieces.h"

bool choose_splits_until_none(const Number *number, const Rules *rules, Redex *redex)
{
    bool is_splitting = redex->action == ACTION_SPLIT;
    return (is_splitting && redex_furthest(number, rules, ACTION_SPLIT, SIDE_LEFT, redex)) ||
           redex_choose(number, rules, redex);
}

bool choose_splits_in_one_pass(const Number *number, const Rules *rules, Redex *redex)
{
    if (redex->action == ACTION_SPLIT) {
        /* The search goes on to the right of the last split, and so passes over its halves. */
        while (redex_next(number, rules, redex)) {
            if (redex->action == ACTION_SPLIT) {
                return true;
            }
        }
    }
    return redex_choose(number, rules, redex);
}

Number *halve_larger_first(int64_t value)
{
    return number_pair(number_leaf(value - value / 2), number_leaf(value / 2));
}

Number *halve_both_down(int64_t value)
{
    return number_pair(number_leaf(value / 2), number_leaf(value / 2));
}

Number *halve_both_up(int64_t value)
{
    return number_pair(number_leaf(value - value / 2), number_leaf(value - value / 2));
}

/* Aims the carry at the subtree that touches `from` on that side. False if there is none. */
static bool aim_across(const Path *from, Side side, Carry *carry)
{
    carry->target = *from;
    carry->is_delivered = path_cross(&carry->target, side);
    return carry->is_delivered;
}

Number *deliver_unless_pair(Number *number, const Path *from, Side side, Carry *carry, Error *error)
{
    if (!aim_across(from, side, carry) || number_is_pair(path_follow(number, &carry->target))) {
        carry->is_delivered = false;
        return number;
    }
    return step_add_to_leaf(number, &carry->target, carry->value, error);
}

Number *deliver_to_far_end(Number *number, const Path *from, Side side, Carry *carry, Error *error)
{
    if (!aim_across(from, side, carry)) {
        return number;
    }
    path_descend(number, &carry->target, side);
    return step_add_to_leaf(number, &carry->target, carry->value, error);
}

static Number *add_to_every_leaf(Number *number, Path *path, int64_t amount, Error *error)
{
    if (!number_is_pair(path_follow(number, path))) {
        return step_add_to_leaf(number, path, amount, error);
    }
    for (Side side = SIDE_LEFT; number && side <= SIDE_RIGHT; side++) {
        path_push(path, side);
        number = add_to_every_leaf(number, path, amount, error);
        path->length--;
    }
    return number;
}

Number *deliver_to_every_leaf(Number *number, const Path *from, Side side, Carry *carry,
                              Error *error)
{
    if (!aim_across(from, side, carry)) {
        return number;
    }
    return add_to_every_leaf(number, &carry->target, carry->value, error);
}
