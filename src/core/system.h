/* Systems of one's own: any relation between a number and those that can follow it.
 *
 * Rules that have a System are for the views and for the functions here. Addition knows of none.
 */
#ifndef CORE_SYSTEM_H
#define CORE_SYSTEM_H

#include "core/lines.h"
#include "core/reduce.h"

/* An implementation embeds this as its first member. */
struct System {
    const char *name; /* a user's printable text */
    /* Appends each number that can follow, and none at a normal form. False with an error. */
    bool (*follow)(const Number *number, const Rules *rules, Lines *next, Error *error);
};

/* The smallest part of a number that holds all that differs in `after`. */
Path system_find_change(const Number *before, const Number *after);

/* The first number that can follow. NULL at a normal form, or with an error. */
Number *system_step(const Number *number, const Rules *rules, Event *event, Error *error);

/* As reduce(), by such steps. Coming back to a state is an error. */
Number *system_reduce(const Reducer *reducer, const Number *number, Error *error);

#endif
