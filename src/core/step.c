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

/* A delivery keeps the shape and lowers no leaf, so the pairs above need little mending. */
static bool deliver(Number **number, const Carry *carry, Error *error)
{
    Spine spine;
    Number **receiver = spine_open(&spine, number, &carry->target);
    int64_t largest = 0;
    if (!integer_add((*receiver)->largest, carry->value, &largest)) {
        error_set(error, ERROR_LIMIT, "integer overflow: an explosion takes a leaf past 64 bits");
        return false;
    }
    Number *old = *receiver;
    *receiver = add_to_leaves(old, carry->value);
    number_release(old);
    for (size_t depth = 0; depth < spine.count; depth++) {
        Number *pair = spine.pairs[depth];
        pair->largest = largest > pair->largest ? largest : pair->largest;
        pair->hash = 0;
    }
    return true;
}

/* The pair becomes 0, and each of its values goes to the neighbour on its own side. */
static bool explode(Number **number, const Rules *rules, const Path *path, Carry carry[2],
                    Error *error)
{
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        path_copy(&carry[side].target, path);
        if (!rules->neighbour->aim(*number, rules, side, &carry[side], error)) {
            return false;
        }
    }
    Spine spine;
    Number **pair = spine_open(&spine, number, path);
    assert(number_height(*pair) == 1);
    carry[SIDE_LEFT].value = number_value(number_child(*pair, SIDE_LEFT));
    carry[SIDE_RIGHT].value = number_value(number_child(*pair, SIDE_RIGHT));
    spine_close(&spine, pair, number_leaf(0));
    return (!carry[SIDE_LEFT].is_delivered || deliver(number, &carry[SIDE_LEFT], error)) &&
           (!carry[SIDE_RIGHT].is_delivered || deliver(number, &carry[SIDE_RIGHT], error));
}

/* The leaf becomes the pair of its halves. This is the one way for a number to grow. */
static bool split(Number **number, const Rules *rules, const Path *path, Error *error)
{
    Spine spine;
    Number **leaf = spine_open(&spine, number, path);
    Number *halves = rules->halves->halve(number_value(*leaf), rules, error);
    if (halves) {
        spine_close(&spine, leaf, halves);
    }
    return halves && number_check_limits(*number, error);
}

Number *step_apply(Number *number, const Rules *rules, const Redex *redex, Carry carry[2],
                   Error *error)
{
    bool has_fired = redex->action == ACTION_EXPLODE
                         ? explode(&number, rules, &redex->path, carry, error)
                         : split(&number, rules, &redex->path, error);
    if (!has_fired) {
        number_release(number);
        return NULL;
    }
    return number;
}

Number *step_fire(const Number *number, const Rules *rules, const Redex *redex, Event *event,
                  Error *error)
{
    *event = (Event){.action = redex->action, .before = number, .path = redex->path};
    Number *after = step_apply(number_retain(number), rules, redex, event->carry, error);
    event->after = after;
    return after;
}
