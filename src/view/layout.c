#include "view/layout.h"

#include "base/memory.h"

bool layout_check_size(const Number *number, Error *error)
{
    if (number_leaf_count(number) > MAX_DRAWN_LEAVES) {
        error_set_limit(error, "the tree to draw has", MAX_DRAWN_LEAVES, "regular number");
        error_hint(error, "`at(x, path)` gives a part of it");
        return false;
    }
    return true;
}

static int room_for(int64_t value, Spacing spacing)
{
    int room = spacing.pitch;
    for (; value >= 100; value /= 10) {
        room += spacing.digit;
    }
    return room;
}

/* Adds the node for one side of `parent`. There is none below a leaf. */
static LayoutNode *add_child(Layout *layout, LayoutNode *parent, Side side)
{
    if (!parent || !number_is_pair(parent->number)) {
        return NULL;
    }
    LayoutNode *child = &layout->nodes[layout->count++];
    child->number = number_child(parent->number, side);
    child->parent = parent;
    child->depth = parent->depth + 1;
    parent->child[side] = child;
    return child;
}

/* Puts `outline` to the right of all that is placed so far, and returns its centre.
 * `node` is NULL where the outline reaches further down than the number. */
static int place(Layout *layout, LayoutNode *node, const Number *outline, Spacing spacing)
{
    int x = 0;
    if (number_is_pair(outline)) {
        for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
            LayoutNode *child = add_child(layout, node, side);
            x += place(layout, child, number_child(outline, side), spacing);
        }
        x /= 2;
    } else {
        int room = room_for(number_value(outline), spacing);
        x = layout->width + room / 2;
        layout->width += room;
    }
    if (node) {
        node->x = x;
    }
    return x;
}

Layout layout_tree(const Number *number, const Number *outline, Spacing spacing)
{
    outline = outline ? outline : number;
    Layout layout = {
        .nodes = memory_zeroed(2 * number_leaf_count(number) - 1, sizeof(LayoutNode)),
        .count = 1,
        .height = number_height(outline),
    };
    layout.nodes[0].number = number;
    place(&layout, &layout.nodes[0], outline, spacing);
    return layout;
}

void layout_free(Layout *layout)
{
    free(layout->nodes);
    *layout = (Layout){0};
}

const LayoutNode *layout_node_at(const Layout *layout, const Path *path)
{
    const LayoutNode *node = &layout->nodes[0];
    for (int depth = 0; depth < path->length; depth++) {
        node = node->child[path_turn(path, depth)];
    }
    return node;
}

Path layout_path_to(const LayoutNode *node)
{
    Path path = {0};
    for (const LayoutNode *at = node; at->parent; at = at->parent) {
        path.length = at->depth - 1;
        path_push(&path, at == at->parent->child[SIDE_LEFT] ? SIDE_LEFT : SIDE_RIGHT);
    }
    path.length = node->depth;
    return path;
}

static Number *widen_side(const Number *outline, const Number *state, const Number *previous,
                          Side side)
{
    bool was_pair = previous && number_is_pair(previous);
    return layout_widen(number_retain(number_child(outline, side)), number_child(state, side),
                        was_pair ? number_child(previous, side) : NULL);
}

Number *layout_widen(Number *outline, const Number *state, const Number *previous)
{
    if (!outline) {
        return number_retain(state);
    }
    if (state == previous || (number_is_pair(outline) && !number_is_pair(state))) {
        return outline;
    }
    Number *wider = NULL;
    if (number_is_pair(outline)) {
        Number *left = widen_side(outline, state, previous, SIDE_LEFT);
        wider = number_pair(left, widen_side(outline, state, previous, SIDE_RIGHT));
    } else {
        bool is_wider = number_is_pair(state) || number_value(state) > number_value(outline);
        wider = number_retain(is_wider ? state : outline);
    }
    number_release(outline);
    return wider;
}
