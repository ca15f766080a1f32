#include "explore/shrinker.h"

#include "base/memory.h"
#include "core/path.h"

#include <string.h>

typedef struct {
    Property *property;
    Number **pairs;
    size_t count;
} Example;

static bool try_dropping(Example *example, size_t from, size_t length)
{
    size_t kept = example->count - length;
    Number **rest = memory_zeroed(kept, sizeof(Number *));
    memcpy(rest, example->pairs, from * sizeof(Number *));
    memcpy(rest + from, example->pairs + from + length, (kept - from) * sizeof(Number *));

    bool holds = example->property->holds(example->property, rest, kept);
    if (holds) {
        for (size_t i = from; i < from + length; i++) {
            number_release(example->pairs[i]);
        }
        memcpy(example->pairs, rest, kept * sizeof(Number *));
        example->count = kept;
    }
    free(rest);
    return holds;
}

/* Tries long runs first, which takes few tests when few of the pairs matter. */
static void drop_pairs(Example *example, size_t fewest)
{
    for (size_t length = example->count / 2; length > 0; length /= 2) {
        size_t from = 0;
        while (from + length <= example->count && example->count - length >= fewest) {
            if (!try_dropping(example, from, length)) {
                from += length;
            }
        }
    }
}

static bool try_replacing(Example *example, size_t index, const Path *path, Number *subtree)
{
    Number *original = example->pairs[index];
    Number *candidate = path_replace(number_retain(original), path, subtree);
    example->pairs[index] = candidate;
    bool holds = number_is_pair(candidate) &&
                 example->property->holds(example->property, example->pairs, example->count);
    example->pairs[index] = holds ? candidate : original;
    number_release(holds ? original : candidate);
    return holds;
}

/* Tries to put something simpler at `path`: 0, one side of a pair, or a smaller value. */
static bool simplify_once(Example *example, size_t index, const Path *path)
{
    const Number *subtree = path_follow(example->pairs[index], path);
    if (number_is_pair(subtree)) {
        return try_replacing(example, index, path, number_leaf(0)) ||
               try_replacing(example, index, path,
                             number_retain(number_child(subtree, SIDE_LEFT))) ||
               try_replacing(example, index, path,
                             number_retain(number_child(subtree, SIDE_RIGHT)));
    }
    int64_t value = number_value(subtree);
    for (int64_t cut = value; cut > 0; cut /= 2) {
        if (try_replacing(example, index, path, number_leaf(value - cut))) {
            return true;
        }
    }
    return false;
}

static bool simplify_below(Example *example, size_t index, Path *path)
{
    bool has_changed = false;
    while (simplify_once(example, index, path)) {
        has_changed = true;
    }
    if (number_is_pair(path_follow(example->pairs[index], path))) {
        for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
            path_push(path, side);
            has_changed |= simplify_below(example, index, path);
            path->length--;
        }
    }
    return has_changed;
}

void shrink(Property *property, Number **pairs, size_t *count, size_t fewest)
{
    Example example = {property, pairs, *count};
    for (bool has_changed = true; has_changed;) {
        drop_pairs(&example, fewest);
        has_changed = false;
        for (size_t index = 0; index < example.count; index++) {
            has_changed |= simplify_below(&example, index, &(Path){0});
        }
    }
    *count = example.count;
}
