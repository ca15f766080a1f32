#include "lang/value/compare.h"

#include "base/interrupt.h"
#include "base/random.h"
#include "lang/value/list.h"
#include "lang/value/map.h"
#include "lang/value/string.h"

#include <string.h>

static int compare_integers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

/* In UTF-8, the order of the bytes is that of the characters. */
static int compare_strings(const String *a, const String *b)
{
    int order = memcmp(a->text, b->text, a->length < b->length ? a->length : b->length);
    return order != 0 ? order : compare_integers((int64_t)a->length, (int64_t)b->length);
}

static bool lists_equal(const List *a, const List *b)
{
    bool is_equal = list_count(a) == list_count(b);
    for (size_t i = 0; is_equal && i < list_count(a); i++) {
        Value from_a = list_get(a, i);
        Value from_b = list_get(b, i);
        is_equal = !interrupt_is_raised() && value_equal(from_a, from_b);
        value_release(from_a);
        value_release(from_b);
    }
    return is_equal;
}

static bool maps_equal(const Map *a, const Map *b)
{
    Error interrupted = {0};
    bool is_equal = map_count(a) == map_count(b);
    for (size_t i = 0; is_equal && i < map_count(a); i++) {
        is_equal = !interrupt_is_raised() &&
                   value_equal(map_value(a, i), map_find(b, map_key(a, i), &interrupted));
    }
    error_clear(&interrupted);
    return is_equal;
}

bool value_equal_on_heap(Value a, Value b)
{
    if (a.references == b.references) {
        return true;
    }
    switch (a.type) {
    case VALUE_PAIR:
        return number_equal(a.pair, b.pair);
    case VALUE_STRING:
        return a.string->length == b.string->length && compare_strings(a.string, b.string) == 0;
    case VALUE_LIST:
        return lists_equal(a.list, b.list);
    case VALUE_MAP:
        return maps_equal(a.map, b.map);
    default:
        return false;
    }
}

static bool compare_lists(const List *a, const List *b, int *order, Error *error)
{
    size_t common = list_count(a) < list_count(b) ? list_count(a) : list_count(b);
    for (size_t i = 0; a != b && i < common && !interrupt_is_raised(); i++) {
        Value from_a = list_get(a, i);
        Value from_b = list_get(b, i);
        bool has_order = value_compare(from_a, from_b, order, error);
        value_release(from_a);
        value_release(from_b);
        if (!has_order || *order != 0) {
            return has_order;
        }
    }
    *order = compare_integers((int64_t)list_count(a), (int64_t)list_count(b));
    return true;
}

static bool refuse_order(Value a, Value b, Error *error)
{
    error_set(error, ERROR_RUNTIME, "there is no order between %s and %s",
              value_type_phrase(a.type), value_type_phrase(b.type));
    if (a.type == VALUE_PAIR || b.type == VALUE_PAIR) {
        error_hint(error, "mag(x) is the magnitude of a pair, as an integer");
    }
    return false;
}

bool value_compare(Value a, Value b, int *order, Error *error)
{
    switch (a.type == b.type ? a.type : VALUE_NONE) {
    case VALUE_BOOLEAN:
    case VALUE_INTEGER:
        *order = compare_integers(a.integer, b.integer);
        return true;
    case VALUE_PAIR:
        *order = number_compare(a.pair, b.pair);
        return true;
    case VALUE_STRING:
        *order = compare_strings(a.string, b.string);
        return true;
    case VALUE_LIST:
        return compare_lists(a.list, b.list, order, error);
    default:
        *order = 0;
        return value_equal(a, b) || refuse_order(a, b, error);
    }
}

static bool hash_list(const List *list, uint64_t *hash, Error *error)
{
    bool has_hash = true;
    *hash = list_count(list);
    for (size_t i = 0; has_hash && i < list_count(list); i++) {
        Value item = list_get(list, i);
        uint64_t part = 0;
        has_hash = interrupt_check(error) && value_hash(item, &part, error);
        *hash = random_mix(random_mix(*hash) + part);
        value_release(item);
    }
    return has_hash;
}

/* A sum, since the order of the entries must not matter. */
static bool hash_map(const Map *map, uint64_t *hash, Error *error)
{
    bool has_hash = true;
    *hash = 0;
    for (size_t i = 0; has_hash && i < map_count(map); i++) {
        uint64_t key = 0;
        uint64_t value = 0;
        has_hash = interrupt_check(error) && value_hash(map_key(map, i), &key, error) &&
                   value_hash(map_value(map, i), &value, error);
        *hash += random_mix(random_mix(key + 1) + value);
    }
    return has_hash;
}

bool value_hash_holder(Value value, uint64_t *hash, Error *error)
{
    switch (value.type) {
    case VALUE_LIST:
        return hash_list(value.list, hash, error);
    case VALUE_MAP:
        return hash_map(value.map, hash, error);
    default:
        error_set(error, ERROR_RUNTIME, "a function cannot be a map's key, or part of one");
        return false;
    }
}
