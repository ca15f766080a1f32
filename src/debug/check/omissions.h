/* What a log leaves out.
 *
 * A reduction that breaks off has stopped early, or its last states only go unprinted. A program
 * prints from fixed places, such as after each explosion or before each step, so the rest of the
 * log tells which: it shows some kinds of state always, and other kinds never. */
#ifndef DEBUG_CHECK_OMISSIONS_H
#define DEBUG_CHECK_OMISSIONS_H

#include "mistakes/judge/judge.h"

/* A bit for each kind of state: what made it, and what it is due to do next. */
typedef unsigned StateKinds;

typedef struct {
    StateKinds kinds;
    size_t results; /* how many of them were reduced */
} StateTally;

/* It starts as {0}. */
typedef struct {
    StateTally shown;
    StateTally skipped; /* the log went on from a later state, so the program came through these */
    StateTally missing; /* the log broke off before these */
    MistakeSet stops;   /* the mistakes that would have stopped wherever it broke off */
} Omissions;

/* The log has gone from `from` to `to`, in so many steps. It may only imply `to`. */
void omissions_note_steps(Omissions *omissions, const Number *from, const Number *to, size_t steps,
                          bool is_shown);

/* The log has broken off at `state`, as the mistakes in `stops` would. */
void omissions_note_break(Omissions *omissions, const Number *state, MistakeSet stops);

typedef enum { BREAKS_NONE, BREAKS_UNPRINTED, BREAKS_UNCLEAR, BREAKS_STOPPED } Breaks;

Breaks omissions_weigh(const Omissions *omissions);

/* Whether a program that prints some steps could show nothing of the reduction after `state`. */
bool omissions_allow_break(const Omissions *omissions, const Number *state);

#endif
