#include "base/hash_index.h"

#include "base/memory.h"
#include "base/random.h"

#include <assert.h>
#include <string.h>

uint64_t hash_bytes(const void *bytes, size_t length)
{
    const unsigned char *next = bytes;
    uint64_t hash = length;
    for (uint64_t word; length >= sizeof word; next += sizeof word, length -= sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = random_mix(hash + word);
    }
    for (; length > 0; length--) {
        hash = random_mix(hash + *next++);
    }
    return hash;
}

static void insert(HashIndex *index, HashEntry entry)
{
    size_t probes = 0;
    while (hash_index_probe(index, entry.hash, probes)->place != 0) {
        probes++;
    }
    *hash_index_probe(index, entry.hash, probes) = entry;
    index->count++;
}

static void grow(HashIndex *index)
{
    HashIndex grown = {.capacity = index->capacity > 0 ? 2 * index->capacity : 64};
    grown.entries = memory_zeroed(grown.capacity, sizeof(HashEntry));
    for (size_t i = 0; i < index->capacity; i++) {
        if (index->entries[i].place != 0) {
            insert(&grown, index->entries[i]);
        }
    }
    free(index->entries);
    *index = grown;
}

void hash_index_add(HashIndex *index, uint64_t hash, size_t position)
{
    assert(position < UINT32_MAX);
    if (2 * (index->count + 1) > index->capacity) {
        grow(index);
    }
    insert(index, (HashEntry){(uint32_t)hash, (uint32_t)position + 1});
}

void hash_index_free(HashIndex *index)
{
    free(index->entries);
    *index = (HashIndex){0};
}
