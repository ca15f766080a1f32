/* Wrong pieces for the rules. They have no names, since each goes by its mistake's. */
#ifndef MISTAKES_PIECES_H
#define MISTAKES_PIECES_H

#include "core/rules.h"

/* Ways to go wrong in looking for the next redex. One solver may have several. */
typedef enum {
    QUIRK_NONE = 0,
    QUIRK_EITHER_KIND = 1 << 0, /* the leftmost redex fires, be it a split */
    QUIRK_KEEPS_SPLITTING = 1 << 1,
    QUIRK_SPLITS_IN_ONE_PASS = 1 << 2,
    QUIRK_RIGHT_SIDE_FIRST = 1 << 3, /* these two are of the search for a split */
    QUIRK_OWN_LEAVES_FIRST = 1 << 4,
    QUIRK_SKIPS_FIRST_LEAF = 1 << 5,
    QUIRK_SKIPS_TWO_DIGIT_PAIRS = 1 << 6
} Quirk;

const Strategy *strategy_with_quirks(Quirk quirks);

extern const Halves halves_larger_first;
extern const Halves halves_both_down;
extern const Halves halves_both_up;

extern const Neighbour neighbour_none;
extern const Neighbour neighbour_unless_pair;
extern const Neighbour neighbour_at_far_end;
extern const Neighbour neighbour_at_far_end_of_sibling;
extern const Neighbour neighbour_every_leaf;

/* No value crosses a pair that one of the last so many additions made. */
typedef struct {
    Neighbour neighbour;
    size_t additions;
} StaleNeighbour;

/* For one addition, two, and so on. What earlier ones made has exploded. */
enum { MOST_STALE_PARENTS = 5 };
extern const StaleNeighbour stale_neighbours[MOST_STALE_PARENTS];

/* Whether nothing lies further to that side. */
bool path_is_on_edge(const Path *path, Side side);

/* Whether `path` leads to one side of a pair that one of the last so many additions made. */
bool path_is_operand(const Path *path, size_t additions);

#endif
