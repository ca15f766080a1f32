/* How far a log has come through its homework, and what is wrong with an addition outside it. */
#ifndef DEBUG_CHECK_COVERAGE_H
#define DEBUG_CHECK_COVERAGE_H

#include "debug/check/context.h"

typedef struct {
    Additions homework;
    Additions samples[PUZZLE_SAMPLE_COUNT];
    size_t next;             /* the addition of part 1 that is due */
    size_t furthest;         /* how many of them the log has come through */
    bool is_in_part_2;       /* the last addition was of two lines, and not the first two */
    size_t sums_in_order[2]; /* those of part 2, indexed by the Side of the earlier line */
    size_t others;           /* the reductions that were samples or the program's own tests */
} Coverage;

/* On failure there is nothing to free. */
bool coverage_open(Coverage *coverage, const Lines *lines, Error *error);
void coverage_close(Coverage *coverage);

bool coverage_has_begun(const Coverage *coverage);

/* Fills in what the context says of the homework. */
void coverage_describe(Coverage *coverage, Context *context);

/* Notes that the log has come to `start`, or sets the verdict if it should not have. */
bool coverage_admit(Coverage *coverage, const Context *context, const Number *start,
                    Verdict *verdict);

/* The form of one-order that fits, if the log has added every two lines in one order only. */
MistakeSet coverage_one_order(const Coverage *coverage);

#endif
