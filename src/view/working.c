#include "view/working.h"

#include <inttypes.h>

bool working_start(Working *working, const Number *number, const Rules *rules, Error *error)
{
    *working = (Working){.rules = rules, .whole = number};
    return rules_magnitude(rules, number, &working->total, error);
}

/* Goes down from `path`, which leads to a pair, to its first pair of two leaves. */
static void descend(const Number *whole, Path *path)
{
    for (const Number *pair = path_follow(whole, path); number_height(pair) > 1;) {
        Side turn = number_is_pair(number_child(pair, SIDE_LEFT)) ? SIDE_LEFT : SIDE_RIGHT;
        path_push(path, turn);
        pair = number_child(pair, turn);
    }
}

/* Goes from a pair to its parent, unless the parent's right side is a pair still to be done. */
static void climb(const Number *whole, Path *path)
{
    Side done = path_turn(path, --path->length);
    if (done == SIDE_LEFT && number_is_pair(number_child(path_follow(whole, path), SIDE_RIGHT))) {
        path_push(path, SIDE_RIGHT);
        descend(whole, path);
    }
}

static int64_t take_side(Working *working, Side side)
{
    const Number *child = number_child(working->pair, side);
    return number_is_pair(child) ? working->waiting[--working->waiting_count] : number_value(child);
}

bool working_next(Working *working)
{
    if (working->pair == working->whole || !number_is_pair(working->whole)) {
        return false;
    }
    if (working->pair) {
        climb(working->whole, &working->path);
    } else {
        descend(working->whole, &working->path);
    }
    working->pair = path_follow(working->whole, &working->path);
    working->sides[SIDE_RIGHT] = take_side(working, SIDE_RIGHT);
    working->sides[SIDE_LEFT] = take_side(working, SIDE_LEFT);
    /* The total was made of these same sums, so none overflows. */
    working->magnitude = working->rules->weights[SIDE_LEFT] * working->sides[SIDE_LEFT] +
                         working->rules->weights[SIDE_RIGHT] * working->sides[SIDE_RIGHT];
    working->waiting[working->waiting_count++] = working->magnitude;
    return true;
}

void working_append_sum(Buffer *buffer, const Working *working, const char *times)
{
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        buffer_printf(buffer, "%" PRId64 " %s %" PRId64 " %c ", working->rules->weights[side],
                      times, working->sides[side], side == SIDE_LEFT ? '+' : '=');
    }
    buffer_append_integer(buffer, working->magnitude);
}
