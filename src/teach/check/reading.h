/* What the two halves of the checker share. checker.c reads on inside a reduction, and opening.c
 * decides what a number means between two. Each function fails as checker_read() does. */
#ifndef TEACH_CHECK_READING_H
#define TEACH_CHECK_READING_H

#include "teach/check/checker.h"
#include "teach/check/log_line.h"

/* Releases what `*place` holds, and puts `number`, which may be NULL, there. */
void checker_keep(Number **place, Number *number);

/* Begins a reduction, and forgets the leads. */
void checker_start(Checker *checker, const Number *start);

/* Has the judge look at `found`, and counts it if it is right. */
bool checker_judge(Checker *checker, const Number *found, Error *error);

/* Whether the number only repeats, or quotes a part of, what the log has just shown. */
bool checker_is_remark(const Checker *checker, const Number *number);

bool checker_take_between(Checker *checker, const Mention *mention, Error *error);

#endif
