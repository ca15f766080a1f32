/* The integers in a solver's output that may be its answers: not labels, timings or states. */
#ifndef DEBUG_TRIAL_PRINTED_H
#define DEBUG_TRIAL_PRINTED_H

#include "base/buffer.h"
#include "base/memory.h"

#include <stdbool.h>

typedef struct {
    int64_t value;
    int part;     /* that of the label just before it, or 0 */
    bool is_weak; /* one reading of something else, such as a side of 18/12: never shown as found */
    size_t line;
    uint64_t caption; /* a hash of what stands before it on its line, but for the figures' values */
} Figure;

typedef ARRAY(Figure) Figures;

/* Some programs print their answers on standard error, so that is read too. */
Figures figures_in(const Buffer *out, const Buffer *err);

#endif
