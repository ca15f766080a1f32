/* What the parts of the checker share. checker.c reads on inside a reduction, opening.c decides
 * what a number means between two, and leads.c keeps the starts that it may follow from. Each
 * function fails as checker_read() does. */
#ifndef DEBUG_CHECK_READING_H
#define DEBUG_CHECK_READING_H

#include "debug/check/checker.h"
#include "debug/check/log_line.h"

/* Releases what `*place` holds, and puts `number`, which may be NULL, there. */
void checker_keep(Number **place, Number *number);

/* Begins a reduction, and forgets the leads. */
void checker_start(Checker *checker, const Number *start);

/* Has the judge look at `found`, and counts it if it is right. */
bool checker_judge(Checker *checker, const Number *found, Error *error);

/* Whether the number only repeats, or quotes a part of, what the log has just shown. */
bool checker_is_remark(const Checker *checker, const Number *number);

bool checker_take_between(Checker *checker, const Mention *mention, Error *error);

/* The starts that a number may follow from, the likeliest first. They are borrowed. */
typedef struct {
    const Number *items[LEAD_COUNT + 1];
    size_t count;
} Starts;

Starts leads_list(const Checker *checker, const Number *number);

void leads_note_addition(Checker *checker, const Number *right); /* the log says "+ right" */
void leads_note_line(Checker *checker, const Number *line);      /* it names a homework line */

/* Whether the mention is meant as a state of the "a + b" before it, though it is no right one. */
bool leads_claim(const Checker *checker, const Mention *mention);

#endif
