/* A place in a number: the turns that lead to it from the root, written like "LLRL".
 *
 * Nodes have no parent pointers, since a subtree can be shared by many trees. A path does their
 * job, and cannot go stale.
 */
#ifndef CORE_PATH_H
#define CORE_PATH_H

#include "base/bounds.h"
#include "base/buffer.h"
#include "core/number.h"

enum { PATH_WORD_BITS = 64 };

/* {0} is the root. Shorten a path by lowering its length. */
typedef struct {
    int length; /* also the depth of the place: the number of pairs around it */
    uint64_t turns[MAX_NESTING / PATH_WORD_BITS + 1];
} Path;

static inline Side path_turn(const Path *path, int depth)
{
    unsigned position = (unsigned)depth;
    return (Side)(path->turns[position / PATH_WORD_BITS] >> position % PATH_WORD_BITS & 1);
}

static inline void path_push(Path *path, Side side)
{
    unsigned position = (unsigned)path->length++;
    uint64_t *word = &path->turns[position / PATH_WORD_BITS];
    unsigned bit = position % PATH_WORD_BITS;
    *word = (*word & ~(UINT64_C(1) << bit)) | (uint64_t)side << bit;
}

/* Quicker than assigning, since nearly every path fits its first word. */
static inline void path_copy(Path *copy, const Path *path)
{
    if (path->length > PATH_WORD_BITS) {
        *copy = *path;
    }
    copy->length = path->length;
    copy->turns[0] = path->turns[0];
}

bool path_equal(const Path *a, const Path *b);

/* Whether `path` leads to `ancestor` or below it. */
bool path_starts_with(const Path *path, const Path *ancestor);

void path_append_text(Buffer *buffer, const Path *path);

/* Reads letters L and R, in either case. False for anything else, or for too many. */
bool path_from_text(const char *text, size_t length, Path *path);

/* The subtree at `path`, or NULL if the path runs past a leaf. */
static inline const Number *path_follow(const Number *number, const Path *path)
{
    for (int depth = 0; number && depth < path->length; depth++) {
        number = number->child[path_turn(path, depth)];
    }
    return number;
}

/* `number` with `subtree` at `path`. Of the pairs on the path, it copies those that are shared. */
Number *path_replace(Number *number, const Path *path, Number *subtree);

/* Goes up from `path` and across, to the subtree that touches it on that side.
 * False if `path` lies on that edge of the number. */
static inline bool path_cross(Path *path, Side side)
{
    for (int depth = path->length - 1; depth >= 0; depth--) {
        if (path_turn(path, depth) != side) {
            path->length = depth;
            path_push(path, side);
            return true;
        }
    }
    return false;
}

/* Goes down from `path`, always to that side, until it reaches a leaf. */
static inline void path_descend(const Number *number, Path *path, Side side)
{
    for (const Number *at = path_follow(number, path); at->height > 0; at = at->child[side]) {
        path_push(path, side);
    }
}

/* Moves `path` to the nearest leaf on that side of it: up, across and down. False if none. */
static inline bool path_to_neighbour(const Number *number, Path *path, Side side)
{
    if (!path_cross(path, side)) {
        return false;
    }
    path_descend(number, path, side_opposite(side));
    return true;
}

#endif
