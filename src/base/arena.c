#include "base/arena.h"

#include <stdalign.h>

enum { BLOCK_BYTES = 4096 };

void *arena_allocate(Arena *arena, size_t size)
{
    size += (alignof(max_align_t) - size % alignof(max_align_t)) % alignof(max_align_t);
    if (size > arena->left) {
        arena->left = size > BLOCK_BYTES ? size : BLOCK_BYTES;
        arena->next = memory_zeroed(arena->left, 1);
        ARRAY_PUSH(&arena->blocks, arena->next);
    }
    void *allocation = arena->next;
    arena->next += size;
    arena->left -= size;
    return allocation;
}

void arena_free(Arena *arena)
{
    for (size_t i = 0; i < arena->blocks.count; i++) {
        free(arena->blocks.items[i]);
    }
    free(arena->blocks.items);
    *arena = (Arena){0};
}
