/* The one tree layout, which serves every drawing.
 *
 * The leaves stand side by side in their order, a pair is centred over its two children, and a
 * node's depth is its row. Positions are in the caller's unit: columns, pixels or millimetres.
 */
#ifndef VIEW_LAYOUT_H
#define VIEW_LAYOUT_H

#include "core/path.h"

enum { MAX_DRAWN_LEAVES = 10000 };

typedef struct {
    int pitch; /* the room for a leaf of one or two digits */
    int digit; /* what each further digit adds */
} Spacing;

typedef struct LayoutNode LayoutNode;
struct LayoutNode {
    const Number *number;       /* the subtree here, borrowed */
    const LayoutNode *parent;   /* NULL at the root */
    const LayoutNode *child[2]; /* indexed by Side; NULL in a leaf */
    int depth;
    int x; /* of its centre */
};

typedef struct {
    LayoutNode *nodes; /* the root first; a pair, then all of its left side, then its right */
    size_t count;
    int width;
    int height; /* the depth of the lowest row */
} Layout;

/* Fails if `number` has too many leaves to draw. Check before laying it out. */
bool layout_check_size(const Number *number, Error *error);

/* With an `outline`, each node stands where the same path stands in the outline's own layout.
 * Without one (NULL), the number takes only the room that it needs. */
Layout layout_tree(const Number *number, const Number *outline, Spacing spacing);
void layout_free(Layout *layout);

/* The node at `path`, which must be a place in the number. */
const LayoutNode *layout_node_at(const Layout *layout, const Path *path);

/* The node after the last of those below `node`. */
static inline const LayoutNode *layout_subtree_end(const LayoutNode *node)
{
    return node + 2 * number_leaf_count(node->number) - 1;
}

Path layout_path_to(const LayoutNode *node);

/* An outline is a tree with room for every state of a reduction, so that nothing moves from one
 * step to the next. Start from NULL and widen it by each state. `previous` is NULL, or a state
 * that it already holds, whose shared subtrees need no second look. */
Number *layout_widen(Number *outline, const Number *state, const Number *previous);

#endif
