/* The additions that a homework asks for: the running sum and the next line, or any two lines.
 * An addition is known by its start, the pair of its operands. */
#ifndef DEBUG_CHECK_ADDITIONS_H
#define DEBUG_CHECK_ADDITIONS_H

#include "base/hash_index.h"
#include "core/lines.h"

#define NOT_IN_HOMEWORK SIZE_MAX

/* From the states of right reductions to their additions. */
typedef struct {
    HashIndex index;
    size_t filled; /* how many additions it has seen */
} StateCache;

typedef struct {
    Lines lines;
    Lines part_1; /* its starts, in order */
    HashIndex by_line;
    StateCache sums;   /* of reduced states, which are far fewer */
    StateCache states; /* of the others */
    bool is_sparse;    /* that has only the first states of some additions */
} Additions;

/* Fails if part 1 reaches a limit, and then there is nothing to free. */
bool additions_open(Additions *additions, const Lines *lines, Error *error);
void additions_close(Additions *additions);

bool additions_have_line(const Additions *additions, const Number *number);
bool additions_have_part(const Additions *additions, const Number *number); /* of any line */

/* The index of `start` in part 1, looking from `first` on and then round; or NOT_IN_HOMEWORK. */
size_t additions_find_in_part_1(const Additions *additions, const Number *start, size_t first);

/* Whether `start` adds two different lines. If so, `earlier` is the side of the earlier one. */
bool additions_find_in_part_2(const Additions *additions, const Number *start, Side *earlier);

bool additions_include(const Additions *additions, const Number *start);

/* Whether each side of `number` has the frame of a line, as every state of part 2 does. */
bool additions_have_frames(const Additions *additions, const Number *number);

/* The start of an addition whose right reduction comes to `state`, or NULL. */
Number *additions_trace_back(Additions *additions, const Number *state);

#endif
