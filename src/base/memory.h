/* Allocation that cannot fail, and growable arrays.
 *
 * Running out of memory prints a message and ends the process, so no caller checks for NULL.
 * Release everything from here with free().
 */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>
#include <stdlib.h>

/* `size` bytes, not initialised. */
void *memory_allocate(size_t size);

/* `count` elements of `size` bytes, all zero. */
void *memory_zeroed(size_t count, size_t size);

void *memory_move(void *items, size_t *capacity, size_t needed, size_t size);

/* `items`, moved if need be, with room for at least `needed` elements of `size` bytes. */
static inline void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    return items && needed <= *capacity ? items : memory_move(items, capacity, needed, size);
}

/* A NUL-terminated copy of `length` bytes. */
char *memory_copy_text(const char *text, size_t length);

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A growable array. It starts as {0}, and free(array.items) ends it. */
#define ARRAY(Type)      \
    struct {             \
        Type *items;     \
        size_t count;    \
        size_t capacity; \
    }

/* Strings that it borrows. */
typedef ARRAY(const char *) StringList;

/* Makes room for `extra` more elements. */
#define ARRAY_RESERVE(array, extra)                                                             \
    ((array)->items = memory_grow((array)->items, &(array)->capacity, (array)->count + (extra), \
                                  sizeof *(array)->items))

#define ARRAY_PUSH(array, item) (ARRAY_RESERVE(array, 1), (array)->items[(array)->count++] = (item))

#endif
