#include "core/step.h"

#include "base/integer.h"
#include "core/pair.h"

#include <assert.h>

static Number *halve(int64_t value, const Rules *rules, Error *error)
{
    (void)rules;
    (void)error;
    return number_pair(number_leaf(value / 2), number_leaf(value - value / 2));
}

static bool aim_at_nearest(const Number *number, const Rules *rules, Side side, Carry *carry,
                           Error *error)
{
    (void)rules;
    (void)error;
    carry->is_delivered = path_to_neighbour(number, &carry->target, side);
    return true;
}

const Halves puzzle_halves = {"puzzle", halve};
const Neighbour puzzle_neighbour = {"puzzle", aim_at_nearest};

/* `subtree` with `amount` added to each leaf. */
static Number *add_to_leaves(const Number *subtree, int64_t amount)
{
    if (!number_is_pair(subtree)) {
        return number_leaf(number_value(subtree) + amount);
    }
    return number_pair(add_to_leaves(subtree->child[SIDE_LEFT], amount),
                       add_to_leaves(subtree->child[SIDE_RIGHT], amount));
}

/* A delivery keeps the shape and lowers no leaf, so the pairs above are mended on the way down. */
static Number *deliver(Number *number, const Carry *carry, Error *error)
{
    int64_t largest = 0;
    if (!integer_add(path_follow(number, &carry->target)->largest, carry->value, &largest)) {
        error_set(error, ERROR_LIMIT, "integer overflow: an explosion takes a leaf past 64 bits");
        number_release(number);
        return NULL;
    }
    Number **place = &number;
    for (int depth = 0; depth < carry->target.length; depth++) {
        Number *pair = pair_unshare(*place);
        pair->largest = largest > pair->largest ? largest : pair->largest;
        pair->hash = 0;
        *place = pair;
        place = &pair->child[path_turn(&carry->target, depth)];
    }
    Number *receiver = *place;
    *place = add_to_leaves(receiver, carry->value);
    number_release(receiver);
    return number;
}

/* The pair becomes 0, and each of its values goes to the neighbour on its own side. */
static Number *explode(Number *number, const Rules *rules, const Path *path, Carry carry[2],
                       Error *error)
{
    const Number *pair = path_follow(number, path);
    assert(number_height(pair) == 1);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        carry[side].value = number_value(number_child(pair, side));
        path_copy(&carry[side].target, path);
        if (!rules->neighbour->aim(number, rules, side, &carry[side], error)) {
            number_release(number);
            return NULL;
        }
    }
    number = path_replace(number, path, number_leaf(0));
    for (Side side = SIDE_LEFT; number && side <= SIDE_RIGHT; side++) {
        if (carry[side].is_delivered) {
            number = deliver(number, &carry[side], error);
        }
    }
    return number;
}

/* The leaf becomes the pair of its halves. This is the one way for a number to grow. */
static Number *split(Number *number, const Rules *rules, const Path *path, Error *error)
{
    int64_t value = number_value(path_follow(number, path));
    Number *halves = rules->halves->halve(value, rules, error);
    number = halves ? path_replace(number, path, halves) : number;
    if (!halves || !number_check_limits(number, error)) {
        number_release(number);
        return NULL;
    }
    return number;
}

Number *step_apply(Number *number, const Rules *rules, const Redex *redex, Carry carry[2],
                   Error *error)
{
    return redex->action == ACTION_EXPLODE ? explode(number, rules, &redex->path, carry, error)
                                           : split(number, rules, &redex->path, error);
}

Number *step_fire(const Number *number, const Rules *rules, const Redex *redex, Event *event,
                  Error *error)
{
    *event = (Event){.action = redex->action, .before = number, .path = redex->path};
    Number *after = step_apply(number_retain(number), rules, redex, event->carry, error);
    event->after = after;
    return after;
}
