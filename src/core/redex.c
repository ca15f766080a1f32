#include "core/redex.h"

#include "base/random.h"

const char *action_name(Action action)
{
    static const char *const names[] = {
        [ACTION_START] = "start", [ACTION_ADD] = "add",         [ACTION_EXPLODE] = "explode",
        [ACTION_SPLIT] = "split", [ACTION_REWRITE] = "rewrite",
    };
    return names[action];
}

/* Whether a subtree inside `depth` pairs holds a redex of that kind. No search is needed: its
 * deepest pair is always a pair of two leaves, and it knows its height and its largest leaf. */
static bool holds(const Number *subtree, int depth, const Rules *rules, Action action)
{
    if (action == ACTION_EXPLODE) {
        return subtree->height > 0 && depth + subtree->height > rules->depth;
    }
    return subtree->largest >= rules->threshold;
}

static bool holds_any(const Number *subtree, int depth, const Rules *rules)
{
    return holds(subtree, depth, rules, ACTION_EXPLODE) ||
           holds(subtree, depth, rules, ACTION_SPLIT);
}

static Action action_for(const Number *subtree)
{
    return subtree->height > 0 ? ACTION_EXPLODE : ACTION_SPLIT;
}

bool redex_exists(const Number *number, const Rules *rules)
{
    return holds_any(number, 0, rules);
}

bool redex_is(const Number *subtree, int depth, const Rules *rules)
{
    return subtree->height <= 1 && holds(subtree, depth, rules, action_for(subtree));
}

bool redex_at(const Number *number, const Rules *rules, const Path *path, Redex *redex)
{
    const Number *subtree = path_follow(number, path);
    if (!subtree || !redex_is(subtree, path->length, rules)) {
        return false;
    }
    *redex = (Redex){action_for(subtree), *path};
    return true;
}

bool redex_furthest(const Number *number, const Rules *rules, Action action, Side side,
                    Redex *redex)
{
    if (!holds(number, 0, rules, action)) {
        return false;
    }
    redex->action = action;
    redex->path.length = 0;
    int redex_height = action == ACTION_EXPLODE ? 1 : 0;
    while (number->height > redex_height) {
        bool is_on_side = holds(number->child[side], redex->path.length + 1, rules, action);
        Side turn = is_on_side ? side : side_opposite(side);
        path_push(&redex->path, turn);
        number = number->child[turn];
    }
    return true;
}

/* Extends the redex's path, which leads to `subtree`, to the first redex in that subtree. */
static bool first_below(const Number *subtree, const Rules *rules, Redex *redex)
{
    Path *path = &redex->path;
    if (!holds_any(subtree, path->length, rules)) {
        return false;
    }
    while (subtree->height > 1 || (subtree->height == 1 && path->length < rules->depth)) {
        if (holds_any(subtree->child[SIDE_LEFT], path->length + 1, rules)) {
            path_push(path, SIDE_LEFT);
            subtree = subtree->child[SIDE_LEFT];
        } else {
            path_push(path, SIDE_RIGHT);
            subtree = subtree->child[SIDE_RIGHT];
        }
    }
    redex->action = action_for(subtree);
    return true;
}

bool redex_first(const Number *number, const Rules *rules, Redex *redex)
{
    redex->path.length = 0;
    return first_below(number, rules, redex);
}

bool redex_next(const Number *number, const Rules *rules, Redex *redex)
{
    Path *path = &redex->path;
    bool has_more = true;
    if (redex->action == ACTION_EXPLODE) {
        path_push(path, SIDE_LEFT);
    } else {
        has_more = path_cross(path, SIDE_RIGHT);
    }
    while (has_more && !first_below(path_follow(number, path), rules, redex)) {
        has_more = path_cross(path, SIDE_RIGHT);
    }
    return has_more;
}

/* Walks down at random, always towards some redex, and may stop at any that it meets. */
bool redex_at_random(const Number *number, const Rules *rules, Redex *redex)
{
    if (!redex_exists(number, rules)) {
        return false;
    }
    Random random = {random_mix(rules->seed) ^ number_hash(number)};
    redex->path.length = 0;
    while (number->height > 0) {
        int depth = redex->path.length;
        Side turn = random_below(&random, 2) == 0 ? SIDE_LEFT : SIDE_RIGHT;
        bool stops = redex_is(number, depth, rules) &&
                     (!holds(number, depth, rules, ACTION_SPLIT) || random_below(&random, 2) == 0);
        if (stops) {
            break;
        }
        if (!holds_any(number->child[turn], depth + 1, rules)) {
            turn = side_opposite(turn);
        }
        path_push(&redex->path, turn);
        number = number->child[turn];
    }
    redex->action = action_for(number);
    return true;
}

bool redex_due(const Number *number, Redex *redex)
{
    *redex = (Redex){0};
    return redex_choose(number, &puzzle_rules, redex, &(Error){0});
}
