/* The additions that a homework asks for: the running sum and the next line, or any two lines. */
#ifndef DEBUG_CHECK_OPERANDS_H
#define DEBUG_CHECK_OPERANDS_H

#include "base/hash_index.h"
#include "mistakes/answer.h"
#include "mistakes/mistake.h"

/* An addition is known by its start: the pair of its operands. */
typedef struct {
    const Lines *lines;
    Lines part_1;            /* the starts of part 1, in order */
    size_t next;             /* the one of them that is due */
    size_t furthest;         /* how many of them the log has come through */
    bool is_in_part_2;       /* the last addition was of two lines, and not the first two */
    size_t sums_in_order[2]; /* those of part 2, indexed by the Side of the earlier line */

    HashIndex by_line;
    HashIndex by_state; /* from the states that a log may show first, to their additions */
    bool has_indexed_part_2;
} Operands;

/* Borrows `lines`. On failure there is nothing to free. */
bool operands_open(Operands *operands, const Lines *lines, Error *error);
void operands_close(Operands *operands);

bool operands_has_line(const Operands *operands, const Number *number);
bool operands_has_part(const Operands *operands, const Number *number); /* of any line */

/* The start of part 1 that is due, or NULL after the last. */
const Number *operands_due(const Operands *operands);

/* Whether the homework asks for this addition. If so, notes that the log has come to it. */
bool operands_accept(Operands *operands, const Number *start);

/* Finds an addition that a log may first show as `state`, or sets `start` to NULL. */
bool operands_trace_back(Operands *operands, const Number *state, Number **start, Error *error);

/* The form of one-order that fits, if the log has added every two lines in one order only. */
MistakeSet operands_one_order(const Operands *operands);

/* Whether `number` is all the lines paired up from the left, with nothing reduced. */
bool operands_are_all_in(const Operands *operands, const Number *number);

#endif
