#include "core/step.h"

#include "base/integer.h"

Number *step_halve(int64_t value)
{
    return number_pair(number_leaf(value / 2), number_leaf(value - value / 2));
}

Number *step_add_to_leaf(Number *number, const Path *path, int64_t amount, Error *error)
{
    Number *result = NULL;
    int64_t total = 0;
    if (integer_add(number_value(path_follow(number, path)), amount, &total)) {
        result = path_replace(number, path, number_leaf(total));
    } else {
        error_set(error, ERROR_LIMIT, "integer overflow: an explosion takes a leaf past 64 bits");
    }
    number_release(number);
    return result;
}

Number *step_deliver(Number *number, const Path *from, Side side, Carry *carry, Error *error)
{
    carry->target = *from;
    carry->is_delivered = path_to_neighbour(number, &carry->target, side);
    if (!carry->is_delivered) {
        return number;
    }
    return step_add_to_leaf(number, &carry->target, carry->value, error);
}

/* The pair becomes 0, and each of its values goes to the nearest leaf on its own side. */
static Number *explode(const StepPieces *pieces, const Number *number, Event *event, Error *error)
{
    const Number *pair = path_follow(number, &event->path);
    Number *result = path_replace(number, &event->path, number_leaf(0));
    for (Side side = SIDE_LEFT; result && side <= SIDE_RIGHT; side++) {
        Carry *carry = &event->carry[side];
        carry->value = number_value(number_child(pair, side));
        result = pieces->deliver(result, &event->path, side, carry, error);
    }
    return result;
}

/* The leaf becomes the pair of its halves. This is the one way for a number to grow. */
static Number *split(const StepPieces *pieces, const Number *number, const Path *path, Error *error)
{
    int64_t value = number_value(path_follow(number, path));
    Number *result = path_replace(number, path, pieces->halve(value));
    if (!number_check_limits(result, error)) {
        number_release(result);
        return NULL;
    }
    return result;
}

Number *step_fire_with(const StepPieces *pieces, const Number *number, const Redex *redex,
                       Event *event, Error *error)
{
    *event = (Event){.action = redex->action, .before = number, .path = redex->path};
    Number *after = redex->action == ACTION_EXPLODE ? explode(pieces, number, event, error)
                                                    : split(pieces, number, &redex->path, error);
    event->after = after;
    return after;
}

Number *step_fire(const Number *number, const Redex *redex, Event *event, Error *error)
{
    static const StepPieces pieces = {step_halve, step_deliver};
    return step_fire_with(&pieces, number, redex, event, error);
}
