/* Many small allocations that are all freed at once. An Arena starts as {0}. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include "base/memory.h"

typedef struct {
    ARRAY(char *) blocks;
    char *next; /* the unused part of the last block */
    size_t left;
} Arena;

/* `size` bytes, all zero. */
void *arena_allocate(Arena *arena, size_t size);

void arena_free(Arena *arena);

#endif
