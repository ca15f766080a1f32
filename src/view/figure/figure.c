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

const Colours role_colours[ROLE_COUNT] = {
    [ROLE_NONE] = {0x52606d, COLOUR_PAPER},
    [ROLE_EXPLODES] = {0xc2410c, 0xffdcc2},
    [ROLE_SPLITS] = {0x7e22ce, 0xecd9ff},
    [ROLE_RECEIVES] = {0x0369a1, 0xd3ecfb},
};

typedef struct {
    Painter *painter;
    const Drawing *drawing;
    Layout layout;
    Marks marks;
    Vector root_level; /* where x = 0 and depth = 0 */
    Buffer label;
} Easel;

static double larger(double a, double b)
{
    return a > b ? a : b;
}

static Vector place_of(const Easel *easel, const LayoutNode *node)
{
    return (Vector){easel->root_level.x + node->x, easel->root_level.y + node->depth * LEVEL};
}

static void paint_integer(Easel *easel, Vector at, const char *prefix, int64_t value, Font font)
{
    buffer_truncate(&easel->label, 0);
    buffer_printf(&easel->label, "%s%" PRId64, prefix, value);
    easel->painter->text(easel->painter, at, buffer_text(&easel->label), font);
}

static Font role_font(Role role)
{
    return (Font){13, role_colours[role].line, ALIGN_MIDDLE, .is_bold = true};
}

static Stroke role_stroke(Role role)
{
    return (Stroke){.colour = role_colours[role].line, .width = role == ROLE_NONE ? 1.4 : 2.6};
}

/* The ruler, and the tinted zone in which pairs explode. */
static void paint_backdrop(Easel *easel, double left, double right)
{
    Painter *painter = easel->painter;
    double top = easel->root_level.y;
    int last = drawing_last_depth(easel->drawing, &easel->layout);
    if (drawing_has_line(easel->drawing, &easel->layout)) {
        double y = top + ((double)easel->drawing->rules->depth - 0.5) * LEVEL;
        double height = top + last * LEVEL + BOTTOM - y;
        Colour colour = role_colours[ROLE_EXPLODES].line;
        painter->box(painter, (Vector){(left + right) / 2, y + height / 2},
                     (Vector){right - left, height}, 0, COLOUR_ZONE, (Stroke){0});
        painter->line(painter, (Vector){left, y}, (Vector){right, y}, (Stroke){colour, 1, true});
        painter->text(painter, (Vector){right - 6, y + height - 9}, "pairs below the line explode",
                      (Font){11, colour, .align = ALIGN_END});
    }
    painter->text(painter, (Vector){left + 16, top - 20}, "depth", small_font);
    for (int depth = 0; depth <= last; depth++) {
        double y = top + depth * LEVEL;
        painter->line(painter, (Vector){left + 30, y}, (Vector){right, y},
                      (Stroke){.colour = COLOUR_GUIDE, .width = 1});
        paint_integer(easel, (Vector){left + 16, y}, "", depth, small_font);
    }
}

static void paint_edge(const Easel *easel, const LayoutNode *node)
{
    Vector from = place_of(easel, node->parent);
    Vector to = place_of(easel, node);
    easel->painter->line(easel->painter, from, to,
                         role_stroke(marks_role(&easel->marks, node->parent)));
    if (easel->drawing->has_turns) {
        bool is_left = node == node->parent->child[SIDE_LEFT];
        Vector at = {(from.x + to.x) / 2 + (is_left ? -6 : 6), (from.y + to.y) / 2 - 8};
        easel->painter->text(easel->painter, at, is_left ? "L" : "R",
                             (Font){10, COLOUR_FAINT, .align = ALIGN_MIDDLE});
    }
}

static void paint_label_box(Easel *easel, Vector at, int64_t value, Role role, double radius)
{
    Number *leaf = number_leaf(value);
    double extra_digits = larger((double)number_text_width(leaf) - 2, 0);
    number_release(leaf);
    Vector size = {2 * LEAF_RADIUS + extra_digits * DIGIT_WIDTH, 2 * LEAF_RADIUS};
    easel->painter->box(easel->painter, at, size, radius, role_colours[role].fill,
                        role_stroke(role));
    paint_integer(easel, at, "", value,
                  (Font){15, COLOUR_TEXT, ALIGN_MIDDLE, .is_bold = role != ROLE_NONE});
}

static void paint_node(Easel *easel, const LayoutNode *node)
{
    Role role = marks_role(&easel->marks, node);
    Vector at = place_of(easel, node);
    int64_t magnitude = 0;
    Error overflow = {0};
    if (!number_is_pair(node->number)) {
        paint_label_box(easel, at, number_value(node->number), role, LEAF_RADIUS);
    } else if (easel->drawing->has_magnitudes &&
               rules_magnitude(easel->drawing->rules, node->number, &magnitude, &overflow)) {
        paint_label_box(easel, at, magnitude, ROLE_RECEIVES, 4);
    } else {
        double radius = role == ROLE_NONE ? 4 : 6;
        easel->painter->box(easel->painter, at, (Vector){2 * radius, 2 * radius}, radius,
                            role_colours[role].line, (Stroke){0});
    }
    error_clear(&overflow);
}

/* Where a remark on a leaf goes: under it, and clear of the dashed line. */
static Vector place_under(const Easel *easel, const LayoutNode *leaf)
{
    Vector at = place_of(easel, leaf);
    at.y += LEAF_RADIUS + (leaf->depth == easel->drawing->rules->depth - 1 ? 19 : 12);
    return at;
}

/* An arrow from one half of the exploding pair, up into its receiver from below. */
static void paint_carry(Easel *easel, Side side)
{
    Painter *painter = easel->painter;
    const LayoutNode *receiver = easel->marks.receiver[side];
    const LayoutNode *half = easel->marks.redex->child[side];
    if (!receiver) {
        painter->text(painter, place_under(easel, half), "lost", role_font(ROLE_EXPLODES));
        return;
    }
    Vector from = place_of(easel, half);
    from.y += LEAF_RADIUS;
    Vector tip = place_of(easel, receiver);
    tip.y += LEAF_RADIUS + 2;
    Vector base = {tip.x, tip.y + 8};
    double low = larger(from.y, tip.y) + 22;
    Colour colour = role_colours[ROLE_RECEIVES].line;
    painter->curve(painter, (Vector[]){from, {from.x, low}, {tip.x, low + 8}, base},
                   (Stroke){.colour = colour, .width = 1.8});
    painter->triangle(painter, (Vector[]){tip, {base.x - 4.5, base.y}, {base.x + 4.5, base.y}},
                      colour);
    Font font = role_font(ROLE_RECEIVES);
    font.align = side == SIDE_LEFT ? ALIGN_END : ALIGN_START;
    Vector label = place_under(easel, receiver);
    label.x += side == SIDE_LEFT ? -6 : 6;
    paint_integer(easel, label, "+", easel->drawing->step->carry[side].value, font);
}

static void paint_step(Easel *easel)
{
    if (number_is_pair(easel->marks.redex->number)) {
        paint_carry(easel, SIDE_LEFT);
        paint_carry(easel, SIDE_RIGHT);
        return;
    }
    Vector at = place_under(easel, easel->marks.redex);
    easel->painter->text(easel->painter, at, "splits", role_font(ROLE_SPLITS));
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
        size.y += 2 * CAPTION_LINE;
        buffer_free(&outlook);
    }
    layout_free(&layout);
    return size;
}

static void paint_caption(Easel *easel, Vector top_middle)
{
    Vector at = {top_middle.x, top_middle.y + CAPTION_LINE * 0.8};
    figure_paint_text(easel->painter, easel->drawing, at);
    at.y += CAPTION_LINE;
    buffer_truncate(&easel->label, 0);
    drawing_append_outlook(&easel->label, easel->drawing);
    easel->painter->text(easel->painter, at, buffer_text(&easel->label), small_font);
}

void figure_paint(Painter *painter, const Drawing *drawing, Vector origin, double width)
{
    Easel easel = {.painter = painter, .drawing = drawing};
    easel.layout = layout_tree(drawing->number, drawing->outline, spacing);
    easel.marks = drawing_marks(drawing, &easel.layout);
    easel.root_level.x = origin.x + (width + RULER_WIDTH - MARGIN - easel.layout.width) / 2;
    easel.root_level.y = origin.y + TOP;

    paint_backdrop(&easel, origin.x + MARGIN, origin.x + width - MARGIN);
    for (size_t i = 1; i < easel.layout.count; i++) {
        paint_edge(&easel, &easel.layout.nodes[i]);
    }
    if (easel.marks.redex) {
        paint_step(&easel);
    }
    for (size_t i = 0; i < easel.layout.count; i++) {
        paint_node(&easel, &easel.layout.nodes[i]);
    }
    if (drawing->has_caption) {
        double bottom = origin.y + tree_height(drawing, &easel.layout);
        paint_caption(&easel, (Vector){origin.x + width / 2, bottom});
    }
    layout_free(&easel.layout);
    buffer_free(&easel.label);
}
