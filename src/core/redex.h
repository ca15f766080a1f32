/* Redexes: the places in a number where a rule can fire, and the choice of one of them. */
#ifndef CORE_REDEX_H
#define CORE_REDEX_H

#include "core/path.h"
#include "core/rules.h"

/* "start", "add", "explode", "split" or "rewrite". */
const char *action_name(Action action);

bool redex_exists(const Number *number, const Rules *rules);

/* Whether `subtree`, lying inside `depth` pairs, can itself explode (a pair) or split (a leaf). */
bool redex_is(const Number *subtree, int depth, const Rules *rules);

/* The redex at `path`, or false if nothing can fire there. */
bool redex_at(const Number *number, const Rules *rules, const Path *path, Redex *redex);

/* The redex of one kind that lies furthest to `side`, or false if there is none. */
bool redex_furthest(const Number *number, const Rules *rules, Action action, Side side,
                    Redex *redex);

/* Replaces `redex`, which is {0} or the one that fired last, with the one that the rules fire next.
 * False if they fire none, or with an error if a user's strategy fails. */
static inline bool redex_choose(const Number *number, const Rules *rules, Redex *redex,
                                Error *error)
{
    return rules->strategy->choose(number, rules, redex, error);
}

/* The redex that the puzzle fires next, or false if `number` is reduced. */
bool redex_due(const Number *number, Redex *redex);

/* Any redex, as a function of the rules' seed and the number; false if there is none. */
bool redex_at_random(const Number *number, const Rules *rules, Redex *redex);

/* Every redex, from left to right, a pair before its own leaves:
 *
 *     for (bool found = redex_first(n, rules, &redex); found; found = redex_next(n, rules, &redex))
 */
bool redex_first(const Number *number, const Rules *rules, Redex *redex);
bool redex_next(const Number *number, const Rules *rules, Redex *redex);

#endif
