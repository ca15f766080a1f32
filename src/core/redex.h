/* Redexes: the places in a number where a rule can fire, and the choice of one of them. */
#ifndef CORE_REDEX_H
#define CORE_REDEX_H

#include "core/path.h"
#include "core/rules.h"

typedef enum {
    ACTION_START, /* a reduction begins from a given number */
    ACTION_ADD,   /* a reduction begins from the pair of two operands */
    ACTION_EXPLODE,
    ACTION_SPLIT
} Action;

typedef struct {
    Action action; /* ACTION_EXPLODE or ACTION_SPLIT */
    Path path;
} Redex;

/* "start", "add", "explode" or "split". */
const char *action_name(Action action);

bool redex_exists(const Number *number, const Rules *rules);

/* Whether `subtree`, lying inside `depth` pairs, can itself explode (a pair) or split (a leaf). */
bool redex_is(const Number *subtree, int depth, const Rules *rules);

/* The redex at `path`, or false if nothing can fire there. */
bool redex_at(const Number *number, const Rules *rules, const Path *path, Redex *redex);

/* The redex of one kind that lies furthest to `side`, or false if there is none. */
bool redex_furthest(const Number *number, const Rules *rules, Action action, Side side,
                    Redex *redex);

/* The redex that the rules' strategy fires next, or false if `number` is reduced. */
bool redex_choose(const Number *number, const Rules *rules, Redex *redex);

/* Every redex, from left to right, a pair before its own leaves:
 *
 *     for (bool found = redex_first(n, rules, &redex); found; found = redex_next(n, rules, &redex))
 */
bool redex_first(const Number *number, const Rules *rules, Redex *redex);
bool redex_next(const Number *number, const Rules *rules, Redex *redex);

#endif
