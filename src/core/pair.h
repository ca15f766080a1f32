/* Changing a pair that nobody else holds. Nobody can tell that from making a new pair, so numbers
 * stay immutable to all who see them. This is for the core alone. */
#ifndef CORE_PAIR_H
#define CORE_PAIR_H

#include "core/number.h"

/* A pair equal to `pair` that is the caller's alone: the same one, or else a copy. */
static inline Number *pair_unshare(Number *pair)
{
    if (pair->references == 1) {
        return pair;
    }
    pair->references--;
    return number_pair(number_retain(pair->child[SIDE_LEFT]),
                       number_retain(pair->child[SIDE_RIGHT]));
}

/* Works out what a pair knows of its children, given in either order. Call it after changing one.
 */
static inline void pair_summarise(Number *pair, const Number *one, const Number *other)
{
    int64_t largest = one->largest > other->largest ? one->largest : other->largest;
    uint32_t leaf_count = one->leaf_count + other->leaf_count;
    int height = 1 + (one->height > other->height ? one->height : other->height);
    pair->largest = largest;
    pair->hash = 0;
    pair->leaf_count = leaf_count;
    pair->height = height;
}

#endif
