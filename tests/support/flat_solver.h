/* The puzzle's rules once more, on a flat array of leaves. It shares no code with the core, so
 * that the core can be checked against it. */
#ifndef SUPPORT_FLAT_SOLVER_H
#define SUPPORT_FLAT_SOLVER_H

#include "core/number.h"

typedef struct {
    size_t count;
    struct {
        int64_t value;
        int depth;
    } leaves[80];
} Flat;

Flat flat_from_number(const Number *number);

/* The pair of the two, not yet reduced. */
Flat flat_pair(const Flat *a, const Flat *b);

/* One step, or false if it is reduced. The number must be no more than five levels deep. */
bool flat_step(Flat *flat);

Flat flat_add(const Flat *a, const Flat *b);
int64_t flat_magnitude(const Flat *flat);
void assert_flat_equal(const Number *number, const Flat *flat);

#endif
