#include "lang/value/map.h"

#include "base/interrupt.h"
#include "base/spares.h"

/* An old version that lies further than this from a table gets one of its own when it is read. */
enum { MOST_NOTES_FOLLOWED = 16 };

static Value map_as_value(Map *map)
{
    return (Value){.type = VALUE_MAP, .map = map};
}

static Map *new_version(uint64_t rank, size_t count, MapTable *table)
{
    Map *map = spares_take(sizeof *map);
    *map =
        (Map){{.references = 1, .rank = rank, .nesting = 1}, count, table, .old_value = NO_VALUE};
    return map;
}

Value map_new(void)
{
    MapTable *table = memory_zeroed(1, sizeof *table);
    return map_as_value(new_version(1, 0, table));
}

static void drop_note(Map *map)
{
    value_store(&map->old_value, NO_VALUE);
    value_release(map_as_value(map->newer));
    map->newer = NULL;
}

void map_free(Map *map)
{
    MapTable *table = map->table;
    if (table) {
        for (size_t i = 0; i < table->entries.count; i++) {
            value_release(table->entries.items[i].key);
            value_release(table->entries.items[i].value);
        }
        free(table->entries.items);
        hash_index_free(&table->index);
        free(table);
    } else {
        drop_note(map);
    }
    spares_give(map, sizeof *map);
}

/* A new table with the entries of this version. */
static MapTable *copy_table(const Map *map)
{
    MapTable *copy = memory_zeroed(1, sizeof *copy);
    copy->entries.items = memory_zeroed(map->count, sizeof(MapEntry));
    copy->entries.count = map->count;
    copy->entries.capacity = map->count;
    MapEntry *entries = copy->entries.items;

    const Map *version = map;
    for (; !version->table; version = version->newer) {
        if (version->position < map->count && !value_exists(entries[version->position].value)) {
            entries[version->position].value = value_retain(version->old_value);
        }
    }
    const MapTable *table = version->table;
    for (size_t i = 0; i < map->count; i++) {
        entries[i].key = value_retain(table->entries.items[i].key);
        if (!value_exists(entries[i].value)) {
            entries[i].value = value_retain(table->entries.items[i].value);
        }
    }
    for (size_t i = 0; i < table->index.capacity; i++) {
        HashEntry entry = table->index.entries[i];
        if (entry.place != 0 && entry.place <= map->count) {
            hash_index_add(&copy->index, entry.hash, entry.place - 1);
        }
    }
    return copy;
}

static MapTable *table_of_old(const Map *map)
{
    const Map *version = map;
    for (int notes = 0; !version->table && notes < MOST_NOTES_FOLLOWED; notes++) {
        version = version->newer;
    }
    if (version->table) {
        return version->table;
    }
    /* How a version is kept is no part of the value that `const` protects. */
    Map *old = (Map *)map;
    old->table = copy_table(map);
    drop_note(old);
    return old->table;
}

/* The table to read this version from. */
static inline MapTable *nearby_table(const Map *map)
{
    return map->table ? map->table : table_of_old(map);
}

Value map_key(const Map *map, size_t position)
{
    return nearby_table(map)->entries.items[position].key;
}

Value map_value(const Map *map, size_t position)
{
    const MapTable *table = nearby_table(map);
    for (; !map->table; map = map->newer) {
        if (map->position == position) {
            return map->old_value;
        }
    }
    return table->entries.items[position].value;
}

/* A key's position, which is the map's count if it is not there; and then also its hash. */
typedef struct {
    size_t position;
    uint64_t hash;
} Spot;

static bool find_spot(const Map *map, Value key, Spot *spot, Error *error)
{
    MapTable *table = nearby_table(map);
    if (!value_hash(key, &spot->hash, error)) {
        return false;
    }
    HashSearch search = hash_index_search(&table->index, spot->hash);
    while (hash_search_next(&search, &spot->position)) {
        if (spot->position < map->count &&
            value_equal(table->entries.items[spot->position].key, key)) {
            return true;
        }
    }
    spot->position = map->count;
    return key.type < VALUE_LIST || interrupt_check(error);
}

Value map_find(const Map *map, Value key, Error *error)
{
    Spot spot = {0};
    bool is_found = find_spot(map, key, &spot, error) && spot.position < map->count;
    return is_found ? map_value(map, spot.position) : NO_VALUE;
}

/* The version after `map`, with the same entries for now. `position` is about to change. */
static Map *next_version(Map *map, uint64_t rank, size_t position, bool may_reuse)
{
    MapTable *table = map->table;
    bool can_have_table = table && rank == map->holder.rank;
    if (can_have_table && may_reuse) {
        return value_retain(map_as_value(map)).map;
    }

    /* An old version keeps alive every note after it, so a table is handed on only so often. */
    if (!can_have_table || table->handovers++ > 4 * map->count + 100) {
        return new_version(rank, map->count, copy_table(map));
    }
    Map *next = new_version(rank, map->count, table);
    map->table = NULL;
    map->newer = value_retain(map_as_value(next)).map;
    map->position = position;
    if (position < map->count) {
        map->old_value = value_retain(table->entries.items[position].value);
    }
    return next;
}

static void recount(Map *map)
{
    map->holder.size = 0;
    map->holder.nesting = 1;
    for (size_t i = 0; i < map->count; i++) {
        holder_count(&map->holder, map_key(map, i));
        holder_count(&map->holder, map_value(map, i));
    }
}

Value map_put(const Map *map, Value key, Value value, bool may_reuse, Error *error)
{
    Spot spot = {0};
    if (!find_spot(map, key, &spot, error)) {
        return NO_VALUE;
    }
    size_t position = spot.position;
    Holder holder = map->holder;
    if (position < map->count) {
        holder.size -= value_holder(map_value(map, position)).size + 1;
    } else {
        holder_count(&holder, key);
        holder_outrank(&holder, value_holder(key).rank, map->count);
    }
    holder_count(&holder, value);
    holder_outrank(&holder, value_holder(value).rank, map->count);
    if (!holder_check_limits(VALUE_MAP, holder.size, holder.nesting, error)) {
        return NO_VALUE;
    }

    Map *next = next_version((Map *)map, holder.rank, position, may_reuse);
    next->holder.size = holder.size;
    next->holder.nesting = holder.nesting;
    MapTable *table = next->table;
    if (position < next->count) {
        value_store(&table->entries.items[position].value, value_retain(value));
    } else {
        hash_index_add(&table->index, spot.hash, next->count++);
        ARRAY_PUSH(&table->entries, ((MapEntry){value_retain(key), value_retain(value)}));
    }
    if (holder_is_deep(&holder)) {
        recount(next);
    }
    return map_as_value(next);
}
