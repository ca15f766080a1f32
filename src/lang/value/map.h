/* Map values, whose keys keep the order of their insertion.
 *
 * The newest version of a map has a hash table. map_put() hands that table on to the version that
 * it makes, and leaves the old one a note of the one entry that differs. So a map that is extended
 * once costs no copy, and the old version, if anyone still looks, reads as it always did.
 */
#ifndef LANG_VALUE_MAP_H
#define LANG_VALUE_MAP_H

#include "base/hash_index.h"
#include "base/memory.h"
#include "lang/value/compare.h"

typedef struct {
    Value key;
    Value value;
} MapEntry;

typedef struct {
    ARRAY(MapEntry) entries;
    HashIndex index;
    size_t handovers; /* how many versions have had it */
} MapTable;

/* The fields are visible only so that the usual cases can be inlined. The entries of a version are
 * the first `count` of its table, or else those of `newer` with `old_value`, if that exists, at
 * `position`. */
struct Map {
    Holder holder;
    size_t count;
    MapTable *table;
    Map *newer;
    size_t position;
    Value old_value;
};

Value map_new(void);
void map_free(Map *map);

static inline size_t map_count(const Map *map)
{
    return map->count;
}

/* The entry at a position below the count. Both are borrowed. */
Value map_key(const Map *map, size_t position);
Value map_value(const Map *map, size_t position);

/* The key's value, borrowed. NO_VALUE if the key is not there, or with an error if it can be none.
 */
Value map_find(const Map *map, Value key, Error *error);

/* Where a key's value lies, in the usual case: the map is the newest version, and the key holds no
 * other values. NULL says nothing about the key. */
INLINE Value *map_place(const Map *map, Value key)
{
    if (!map->table || key.type >= VALUE_LIST) {
        return NULL;
    }
    HashSearch search = hash_index_search(&map->table->index, value_hash_plain(key));
    size_t position = 0;
    if (!hash_search_next(&search, &position)) {
        return NULL;
    }
    MapEntry *entry = &map->table->entries.items[position];
    return USUALLY(value_equal(entry->key, key)) ? &entry->value : NULL;
}

/* The map with that value for `key`. If the caller knows that nobody will look at `map` again, it
 * `may_reuse` it. Past a limit, or if it can be no key, this fails and changes nothing. */
Value map_put(const Map *map, Value key, Value value, bool may_reuse, Error *error);

#endif
