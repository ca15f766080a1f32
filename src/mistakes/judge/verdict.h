/* What the judge says of a state, and that in words. */
#ifndef MISTAKES_JUDGE_VERDICT_H
#define MISTAKES_JUDGE_VERDICT_H

#include "base/writer.h"
#include "mistakes/mistake.h"

typedef enum {
    VERDICT_RIGHT,          /* the same state again, the next one, or a later one */
    VERDICT_SKIPPED,        /* a later state, where every step is wanted */
    VERDICT_OUT_OF_TURN,    /* a legal step, but another goes first */
    VERDICT_ILLEGAL,        /* no rule gives it */
    VERDICT_STOPPED_EARLY,  /* the reduction was left unfinished */
    VERDICT_BROKEN,         /* it is no number at all */
    VERDICT_WRONG_OPERANDS, /* an addition that the homework does not ask for */
    VERDICT_WRONG_MAGNITUDE /* a pair is replaced by something other than its magnitude */
} VerdictKind;

/* A verdict starts as {0}, and owns its numbers, which only a wrong one has. */
typedef struct {
    VerdictKind kind;
    size_t steps;     /* of a right or skipped state: 0 for a repeat, more than 1 for a skip */
    Number *before;   /* the last right state; NULL for wrong operands or magnitudes */
    Number *expected; /* NULL if `before` is reduced, or if nothing in particular was due */
    Number *found;    /* NULL if no number followed */
    bool is_whole_reduction; /* `expected` is the end of the reduction, not the next state */
    MistakeSet mistakes;     /* those that give this state, and gave the earlier ones */
} Verdict;

void verdict_clear(Verdict *verdict);

/* A few words in lower case, such as "a legal step out of turn". */
const char *verdict_title(VerdictKind kind);

/* Indented lines on a wrong verdict: the states with their difference marked, and what was due.
 * mistakes_explain() says the rest. */
void verdict_write(Writer *out, const Verdict *verdict);

#endif
