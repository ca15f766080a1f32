#include "view/figure/figure.h"

#include "view/terminal/number_style.h"

#include <inttypes.h>

/* All in pixels. */
enum {
    MARGIN = 12,
    RULER_WIDTH = 44,
    TOP = 40,
    LEVEL = 46,
    BOTTOM = 58, /* under the last level, for arrows and their labels */
    LEAST_WIDTH = 330,
    LEAF_RADIUS = 13,
    DIGIT_WIDTH = 9,
    CAPTION_LINE = 24
};

enum { COLOUR_ZONE = 0xfff6ec, COLOUR_GUIDE = 0xe9edf1 };

static const Spacing spacing = {34, DIGIT_WIDTH};
static const Font small_font = {.size = 12, .colour = COLOUR_FAINT, .align = ALIGN_MIDDLE};

const RoleColours role_colours[ROLE_COUNT] = {
    [ROLE_NONE] = {0x52606d, COLOUR_PAPER}, [ROLE_EXPLODES] = {0xc2410c, 0xffdcc2},
    [ROLE_SPLITS] = {0x7e22ce, 0xecd9ff},   [ROLE_CHANGES] = {0x15803d, 0xd5f5dd},
    [ROLE_CHOSEN] = {0x15803d, 0xd5f5dd},   [ROLE_RECEIVES] = {0x0369a1, 0xd3ecfb},
};

typedef struct {
    Painter *painter;
    const Drawing *drawing;
    Layout layout;
    Role *roles;
    Vector root_level; /* where x = 0 and depth = 0 */
    Buffer label;
} TreeFigure;

static double larger(double a, double b)
{
    return a > b ? a : b;
}

static Role role_of(const TreeFigure *tree, const LayoutNode *node)
{
    return tree->roles[node - tree->layout.nodes];
}

static Vector place_of(const TreeFigure *tree, const LayoutNode *node)
{
    return (Vector){tree->root_level.x + node->x, tree->root_level.y + node->depth * LEVEL};
}

static void paint_integer(TreeFigure *tree, Vector at, const char *prefix, int64_t value, Font font)
{
    buffer_truncate(&tree->label, 0);
    buffer_printf(&tree->label, "%s%" PRId64, prefix, value);
    tree->painter->text(tree->painter, at, buffer_text(&tree->label), font);
}

static Font role_font(Role role)
{
    return (Font){13, role_colours[role].line, ALIGN_MIDDLE, .is_bold = true};
}

static LineStyle role_stroke(Role role)
{
    return (LineStyle){.colour = role_colours[role].line, .width = role == ROLE_NONE ? 1.4 : 2.6};
}

/* The ruler, and the tinted zone in which pairs explode. */
static void paint_backdrop(TreeFigure *tree, double left, double right)
{
    Painter *painter = tree->painter;
    double top = tree->root_level.y;
    int last = drawing_last_depth(tree->drawing, &tree->layout);
    if (drawing_has_line(tree->drawing, &tree->layout)) {
        double y = top + ((double)tree->drawing->rules->depth - 0.5) * LEVEL;
        double height = top + last * LEVEL + BOTTOM - y;
        Colour colour = role_colours[ROLE_EXPLODES].line;
        painter->box(painter, (Vector){(left + right) / 2, y + height / 2},
                     (Vector){right - left, height}, 0, COLOUR_ZONE, (LineStyle){0});
        painter->line(painter, (Vector){left, y}, (Vector){right, y}, (LineStyle){colour, 1, true});
        painter->text(painter, (Vector){right - 6, y + height - 9}, "pairs below the line explode",
                      (Font){11, colour, .align = ALIGN_END});
    }
    painter->text(painter, (Vector){left + 16, top - 20}, "depth", small_font);
    for (int depth = 0; depth <= last; depth++) {
        double y = top + depth * LEVEL;
        painter->line(painter, (Vector){left + 30, y}, (Vector){right, y},
                      (LineStyle){.colour = COLOUR_GUIDE, .width = 1});
        paint_integer(tree, (Vector){left + 16, y}, "", depth, small_font);
    }
}

static void paint_edge(const TreeFigure *tree, const LayoutNode *node)
{
    Vector from = place_of(tree, node->parent);
    Vector to = place_of(tree, node);
    tree->painter->line(tree->painter, from, to, role_stroke(role_of(tree, node->parent)));
    if (tree->drawing->has_turns) {
        bool is_left = node == node->parent->child[SIDE_LEFT];
        Vector at = {(from.x + to.x) / 2 + (is_left ? -6 : 6), (from.y + to.y) / 2 - 8};
        tree->painter->text(tree->painter, at, is_left ? "L" : "R",
                            (Font){10, COLOUR_FAINT, .align = ALIGN_MIDDLE});
    }
}

static void paint_label_box(TreeFigure *tree, Vector at, int64_t value, Role role, double radius)
{
    double extra_digits = larger((double)integer_text_width(value) - 2, 0);
    Vector size = {2 * LEAF_RADIUS + extra_digits * DIGIT_WIDTH, 2 * LEAF_RADIUS};
    tree->painter->box(tree->painter, at, size, radius, role_colours[role].fill, role_stroke(role));
    paint_integer(tree, at, "", value,
                  (Font){15, COLOUR_TEXT, ALIGN_MIDDLE, .is_bold = role != ROLE_NONE});
}

static void paint_node(TreeFigure *tree, const LayoutNode *node)
{
    Role role = role_of(tree, node);
    Vector at = place_of(tree, node);
    int64_t magnitude = 0;
    if (!number_is_pair(node->number)) {
        paint_label_box(tree, at, number_value(node->number), role, LEAF_RADIUS);
    } else if (tree->drawing->has_magnitudes &&
               rules_try_magnitude(tree->drawing->rules, node->number, &magnitude)) {
        paint_label_box(tree, at, magnitude, ROLE_RECEIVES, 4);
    } else {
        double radius = role == ROLE_NONE ? 4 : 6;
        tree->painter->box(tree->painter, at, (Vector){2 * radius, 2 * radius}, radius,
                           role_colours[role].line, (LineStyle){0});
    }
}

static void paint_grouped_node(TreeFigure *tree, const LayoutNode *node)
{
    Painter *painter = tree->painter;
    if (!painter->group) {
        paint_node(tree, node);
        return;
    }
    Path path = layout_path_to(node);
    painter->group(painter, &path);
    paint_node(tree, node);
    painter->group(painter, NULL);
}

/* Where a remark on a leaf goes: under it, and clear of the dashed line. */
static Vector place_under(const TreeFigure *tree, const LayoutNode *leaf)
{
    Vector at = place_of(tree, leaf);
    at.y += LEAF_RADIUS + (leaf->depth == tree->drawing->rules->depth - 1 ? 19 : 12);
    return at;
}

/* An arrow from one half of the exploding pair, up into its receiver from below. */
static void paint_carry(TreeFigure *tree, const LayoutNode *half, Side side)
{
    Painter *painter = tree->painter;
    const Carry *carry = &tree->drawing->step->carry[side];
    if (!carry->is_delivered) {
        painter->text(painter, place_under(tree, half), "lost", role_font(ROLE_EXPLODES));
        return;
    }
    const LayoutNode *receiver = layout_node_at(&tree->layout, &carry->target);
    Vector from = place_of(tree, half);
    from.y += LEAF_RADIUS;
    Vector tip = place_of(tree, receiver);
    tip.y += LEAF_RADIUS + 2;
    Vector base = {tip.x, tip.y + 8};
    double low = larger(from.y, tip.y) + 22;
    Colour colour = role_colours[ROLE_RECEIVES].line;
    painter->curve(painter, (Vector[]){from, {from.x, low}, {tip.x, low + 8}, base},
                   (LineStyle){.colour = colour, .width = 1.8});
    painter->triangle(painter, (Vector[]){tip, {base.x - 4.5, base.y}, {base.x + 4.5, base.y}},
                      colour);
    Font font = role_font(ROLE_RECEIVES);
    font.align = side == SIDE_LEFT ? ALIGN_END : ALIGN_START;
    Vector label = place_under(tree, receiver);
    label.x += side == SIDE_LEFT ? -6 : 6;
    paint_integer(tree, label, "+", carry->value, font);
}

static void paint_step(TreeFigure *tree)
{
    const Event *step = tree->drawing->step;
    const LayoutNode *redex = layout_node_at(&tree->layout, &step->path);
    if (step->action == ACTION_EXPLODE) {
        paint_carry(tree, redex->child[SIDE_LEFT], SIDE_LEFT);
        paint_carry(tree, redex->child[SIDE_RIGHT], SIDE_RIGHT);
    } else if (step->action == ACTION_SPLIT) {
        tree->painter->text(tree->painter, place_under(tree, redex), "splits",
                            role_font(ROLE_SPLITS));
    }
}

static double tree_height(const Drawing *drawing, const Layout *layout)
{
    return TOP + drawing_last_depth(drawing, layout) * LEVEL + BOTTOM;
}

Vector figure_size(const Drawing *drawing)
{
    Layout layout = layout_tree(drawing->number, drawing->outline, spacing);
    Vector size = {larger(RULER_WIDTH + layout.width + 3 * MARGIN, LEAST_WIDTH),
                   tree_height(drawing, &layout) + MARGIN};
    if (drawing->has_caption) {
        Buffer outlook = {0};
        drawing_append_outlook(&outlook, drawing);
        size.x = larger(size.x, figure_text_size(drawing->number).x);
        size.x = larger(size.x, (double)outlook.length * small_font.size * 0.6);
        Vector note = figure_prose_size(drawing->note, note_font, size.x - 2 * MARGIN);
        size.x = larger(size.x, note.x + 2 * MARGIN);
        size.y += (outlook.length > 0 ? 2 : 1) * CAPTION_LINE + note.y;
        buffer_free(&outlook);
    }
    layout_free(&layout);
    return size;
}

static void paint_caption(TreeFigure *tree, Vector top_middle, double width)
{
    Painter *painter = tree->painter;
    Vector at = {top_middle.x, top_middle.y + CAPTION_LINE * 0.8};
    figure_paint_text(painter, tree->drawing, at);
    at.y += CAPTION_LINE / 2.0;
    Font centred = note_font;
    centred.align = ALIGN_MIDDLE;
    at.y += figure_paint_prose(painter, tree->drawing->note, centred, at, width - 2 * MARGIN);
    at.y += CAPTION_LINE / 2.0;
    buffer_truncate(&tree->label, 0);
    drawing_append_outlook(&tree->label, tree->drawing);
    if (tree->label.length > 0) {
        painter->text(painter, at, buffer_text(&tree->label), small_font);
    }
}

void figure_paint(Painter *painter, const Drawing *drawing, Vector origin, double width)
{
    TreeFigure tree = {.painter = painter, .drawing = drawing};
    tree.layout = layout_tree(drawing->number, drawing->outline, spacing);
    tree.roles = drawing_roles(drawing, &tree.layout);
    tree.root_level.x = origin.x + (width + RULER_WIDTH - MARGIN - tree.layout.width) / 2;
    tree.root_level.y = origin.y + TOP;

    paint_backdrop(&tree, origin.x + MARGIN, origin.x + width - MARGIN);
    for (size_t i = 1; i < tree.layout.count; i++) {
        paint_edge(&tree, &tree.layout.nodes[i]);
    }
    if (drawing->step) {
        paint_step(&tree);
    }
    for (size_t i = 0; i < tree.layout.count; i++) {
        paint_grouped_node(&tree, &tree.layout.nodes[i]);
    }
    if (drawing->has_caption) {
        double bottom = origin.y + tree_height(drawing, &tree.layout);
        paint_caption(&tree, (Vector){origin.x + width / 2, bottom}, width);
    }
    free(tree.roles);
    layout_free(&tree.layout);
    buffer_free(&tree.label);
}
