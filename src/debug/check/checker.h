/* Checking a log: a program's debug output, or a derivation worked by hand.
 *
 * A log mixes states with operands and remarks, and nothing marks which is which. The checker
 * takes a number for a wrong state only when it can be nothing else. It touches no file.
 */
#ifndef DEBUG_CHECK_CHECKER_H
#define DEBUG_CHECK_CHECKER_H

#include "debug/check/operands.h"
#include "mistakes/judge/judge.h"

enum { MOST_FAULTS_KEPT = 5 };

typedef struct {
    Verdict verdict; /* the first wrong one, if any */
    size_t line;     /* the one being read, or that the verdict is about */
    size_t last_right_line;

    size_t steps;      /* the states that were right, but for repeats and starts */
    size_t skipped;    /* the steps between them that the log leaves out */
    size_t reductions; /* those in which anything was checked */

    size_t fault_count; /* texts that look like a state, but cannot be read */
    Error faults[MOST_FAULTS_KEPT];
    size_t gap_line; /* the first of them at which a reduction was lost from sight, or 0 */
} Findings;

/* Numbers from which the next state may follow, though the log has not shown them as states. */
typedef enum {
    LEAD_WRITTEN_SUM, /* "a + b" */
    LEAD_RUNNING_SUM, /* the last state and "+ b", in case `a` was a remark */
    LEAD_TWO_LINES,   /* the last two lines of the homework that the log named */
    LEAD_LOOSE,       /* an unreduced number that may be no state at all */
    LEAD_COUNT
} LeadKind;

typedef struct {
    Findings findings;
    Operands *operands; /* NULL without a homework */
    Judge judge;

    bool is_reducing;  /* the judge's state is unreduced, and the log must go on from it */
    bool is_checked;   /* something in this reduction has been */
    Number *start;     /* of this reduction */
    Number *ended;     /* the last state of the reduction before */
    Number *previous;  /* the state before the judge's */
    Number *last;      /* the last number of any kind */
    Number *last_line; /* the last line of the homework, if named since the start */
    bool was_added;    /* `last` came after a plus */
    bool had_plus_after;
    size_t unread_line; /* where this reduction broke off at an unreadable state, or 0 */

    Number *leads[LEAD_COUNT];
    bool is_sum_on_one_line; /* the written one, so its left operand is no guess */
    bool is_sum_worked_out;  /* a state of it has been shown */
    bool shows_results;      /* the addition before the written one was worked out */
} Checker;

/* Borrows `operands`, which may be NULL. */
Checker checker_new(bool is_strict, Operands *operands);
void checker_free(Checker *checker);

/* Reads whole lines, up to the first wrong one, and moves `text` past them.
 * Fails on Ctrl-C, or if a right reduction reaches a limit. */
bool checker_read(Checker *checker, Source *text, Error *error);

/* Call this after the last line. A log that ends unreduced has stopped early, with none found. */
void checker_finish(Checker *checker);

static inline bool checker_is_done(const Checker *checker)
{
    return checker->findings.verdict.kind != VERDICT_RIGHT;
}

#endif
