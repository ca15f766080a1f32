/* Map values, whose keys keep the order of their insertion.
 *
 * The newest version of a map has a hash table. map_put() hands that table on to the version that
 * it makes, and leaves the old one a note of the one entry that differs. So a map that is extended
 * once costs no copy, and the old version, if anyone still looks, reads as it always did.
 */
#ifndef LANG_VALUE_MAP_H
#define LANG_VALUE_MAP_H

#include "lang/value/value.h"

Value map_new(void);
void map_free(Map *map);

size_t map_count(const Map *map);

/* The entry at a position below the count. Both are borrowed. */
Value map_key(const Map *map, size_t position);
Value map_value(const Map *map, size_t position);

/* The key's value, borrowed. NO_VALUE if the key is not there, or with an error if it can be none.
 */
Value map_find(const Map *map, Value key, Error *error);

/* The map with that value for `key`. If the caller knows that nobody will look at `map` again, it
 * `may_reuse` it. Past a limit, or if it can be no key, this fails and changes nothing. */
Value map_put(const Map *map, Value key, Value value, bool may_reuse, Error *error);

#endif
