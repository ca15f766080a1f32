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

/* Works out what a pair knows of its children. Call it after changing one. */
static inline void pair_summarise(Number *pair)
{
    const Number *left = pair->child[SIDE_LEFT];
    const Number *right = pair->child[SIDE_RIGHT];
    pair->largest = left->largest > right->largest ? left->largest : right->largest;
    pair->hash = 0;
    pair->leaf_count = left->leaf_count + right->leaf_count;
    pair->height = 1 + (left->height > right->height ? left->height : right->height);
}

#endif
