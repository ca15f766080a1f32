#include "base/memory.h"

#include "base/platform.h"
#include "base/spares.h"

#include <stdint.h>
#include <string.h>

_Thread_local Spares spares_by_size[LARGEST_SPARE / SPARE_GRAIN + 1];

static void *checked(void *block)
{
    if (!block) {
        platform_out_of_memory();
    }
    return block;
}

void *memory_allocate(size_t size)
{
    return checked(malloc(size > 0 ? size : 1));
}

void *memory_zeroed(size_t count, size_t size)
{
    return checked(calloc(count > 0 ? count : 1, size));
}

void *memory_move(void *items, size_t *capacity, size_t needed, size_t size)
{
    size_t grown = *capacity + *capacity / 2 + 4;
    *capacity = needed > grown ? needed : grown;
    return checked(*capacity > SIZE_MAX / size ? NULL : realloc(items, *capacity * size));
}

char *memory_copy_text(const char *text, size_t length)
{
    char *copy = memory_allocate(length + 1);
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}
