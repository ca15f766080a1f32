/* Changing a pair that nobody else holds. Nobody can tell that from making a new pair, so numbers
 * stay immutable to all who see them. This is for the core alone. */
#ifndef CORE_PAIR_H
#define CORE_PAIR_H

#include "core/path.h"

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

/* The pairs above a place, from the root down. Each is noted with the side that the path does not
 * take, since reading a child back from a pair that has just changed makes the processor wait. */
typedef struct {
    Number *pairs[MAX_NESTING + 1];
    const Number *others[MAX_NESTING + 1];
    size_t count;
} Spine;

/* Makes each pair on `path` the caller's alone, and returns the place that the path leads to. */
INLINE Number **spine_open(Spine *spine, Number **root, const Path *path)
{
    Number **place = root;
    size_t length = (size_t)path->length;
    for (size_t depth = 0; depth < length; depth++) {
        Number *pair = pair_unshare(*place);
        Side turn = path_turn(path, (int)depth);
        *place = pair;
        spine->pairs[depth] = pair;
        spine->others[depth] = pair->child[side_opposite(turn)];
        place = &pair->child[turn];
    }
    spine->count = length;
    return place;
}

/* Puts `subtree` in that place, and mends the pairs above it. */
INLINE void spine_close(const Spine *spine, Number **place, Number *subtree)
{
    number_release(*place);
    *place = subtree;
    const Number *below = subtree;
    for (size_t depth = spine->count; depth-- > 0;) {
        pair_summarise(spine->pairs[depth], below, spine->others[depth]);
        below = spine->pairs[depth];
    }
}

#endif
