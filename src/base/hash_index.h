/* Finds items by hash in an array that its user keeps. A HashIndex starts as {0}.
 *
 *     HashSearch search = hash_index_search(&index, hash);
 *     for (size_t position; hash_search_next(&search, &position);) { compare items[position] }
 */
#ifndef BASE_HASH_INDEX_H
#define BASE_HASH_INDEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t hash;
    uint32_t place; /* the item's position plus one; 0 in an empty entry */
} HashEntry;

typedef struct {
    HashEntry *entries;
    size_t capacity; /* 0, or a power of two that is at least twice `count` */
    size_t count;
} HashIndex;

typedef struct {
    const HashIndex *index;
    uint32_t hash;
    size_t probes;
} HashSearch;

uint64_t hash_bytes(const void *bytes, size_t length);

/* Multiplying by the golden ratio spreads hashes evenly even if they come at regular intervals. */
static inline HashEntry *hash_index_probe(const HashIndex *index, uint32_t hash, size_t probes)
{
    uint64_t fraction = (uint32_t)(hash * UINT32_C(0x9E3779B9));
    size_t home = (size_t)(fraction * index->capacity >> 32);
    return &index->entries[(home + probes) & (index->capacity - 1)];
}

static inline HashSearch hash_index_search(const HashIndex *index, uint64_t hash)
{
    return (HashSearch){index, (uint32_t)hash, 0};
}

static inline bool hash_search_next(HashSearch *search, size_t *position)
{
    while (search->index->capacity > 0) {
        const HashEntry *entry = hash_index_probe(search->index, search->hash, search->probes++);
        if (entry->place == 0) {
            break;
        }
        if (entry->hash == search->hash) {
            *position = entry->place - 1;
            return true;
        }
    }
    return false;
}

void hash_index_add(HashIndex *index, uint64_t hash, size_t position);
void hash_index_free(HashIndex *index);

#endif
