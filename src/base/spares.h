/* Small blocks that are freed and wanted again at once, as the nodes of a number are at each step.
 * A few of each size are kept at hand, which is several times quicker than free() and malloc(). */
#ifndef BASE_SPARES_H
#define BASE_SPARES_H

#include "base/memory.h"

/* A build for the sanitizers keeps none, or it would hide their faults. */
#ifndef MOST_SPARES
#define MOST_SPARES 4096
#endif

enum { SPARE_GRAIN = 8, LARGEST_SPARE = 128 };

typedef struct Spare {
    struct Spare *next;
} Spare;

typedef struct {
    Spare *first;
    int count;
} Spares;

/* Visible only so that the functions below can be inlined. */
extern _Thread_local Spares spares_by_size[LARGEST_SPARE / SPARE_GRAIN + 1];

/* `size` bytes, not initialised. */
static inline void *spares_take(size_t size)
{
    size_t grains = (size + SPARE_GRAIN - 1) / SPARE_GRAIN;
    if (size > LARGEST_SPARE || !spares_by_size[grains].first) {
        return memory_allocate(grains * SPARE_GRAIN);
    }
    Spares *spares = &spares_by_size[grains];
    Spare *spare = spares->first;
    spares->first = spare->next;
    spares->count--;
    return spare;
}

/* Makes a block larger. A large one may grow where it is. */
static inline void *spares_enlarge(void *block, size_t size)
{
    return memory_move(block, &(size_t){0}, (size + SPARE_GRAIN - 1) / SPARE_GRAIN, SPARE_GRAIN);
}

/* `size` is what the block was taken or enlarged with. */
static inline void spares_give(void *block, size_t size)
{
    size_t grains = (size + SPARE_GRAIN - 1) / SPARE_GRAIN;
    if (size > LARGEST_SPARE || spares_by_size[grains].count == MOST_SPARES) {
        free(block);
        return;
    }
    Spares *spares = &spares_by_size[grains];
    Spare *spare = block;
    spare->next = spares->first;
    spares->first = spare;
    spares->count++;
}

#endif
