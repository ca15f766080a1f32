/* The additions that a log names or implies before it shows any of their states. */
#ifndef DEBUG_CHECK_FORETOLD_H
#define DEBUG_CHECK_FORETOLD_H

#include "debug/check/context.h"

typedef enum {
    GROUND_WRITTEN, /* as "a + b" */
    GROUND_DUE,     /* in part 1 of the homework */
    GROUND_GUESSED  /* from the numbers that came last */
} Ground;

typedef struct {
    Number *start;
    Ground ground;
    const Mention *last_written; /* the b of "a + b", or NULL */
} ForetoldSum;

typedef ARRAY(ForetoldSum) ForetoldSums;

/* Those since the log last moved on, the likeliest first. */
ForetoldSums foretold_sums(const Context *context);
void foretold_sums_free(ForetoldSums *sums);

/* The "a + b" that ends just before the mention. Its start is NULL if there is none. */
ForetoldSum foretold_by_equation(const Context *context);

#endif
