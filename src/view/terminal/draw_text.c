/* The tree in character cells. Sideways is the same drawing with rows and columns exchanged. */
#include "view/drawing.h"
#include "view/terminal/number_style.h"
#include "view/terminal/underline.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

enum {
    RULER_COLUMNS = 3,
    SIDEWAYS_RULER_ROWS = 2,
    SIDEWAYS_LEVEL_COLUMNS = 3,
    NARROW_TERMINAL = 80, /* the line's label never pushes a drawing past this */
    MOST_CAPTION_LINES = 4
};

typedef struct {
    const Drawing *drawing;
    Layout layout;
    Role *roles;
    bool is_sideways;
    Grid grid;
    Buffer label;
} TextTree;

/* The widest spacing that fits, or else one leaf to a row. */
static void choose_layout(TextTree *tree, int columns)
{
    const Drawing *drawing = tree->drawing;
    for (int pitch = 4; pitch >= 2; pitch--) {
        tree->layout = layout_tree(drawing->number, drawing->outline, (Spacing){pitch, 1});
        if (RULER_COLUMNS + tree->layout.width < columns) {
            return;
        }
        layout_free(&tree->layout);
    }
    tree->layout = layout_tree(drawing->number, drawing->outline, (Spacing){1, 0});
    tree->is_sideways = true;
}

/* The room that the line takes between two levels. */
static int line_room(const TextTree *tree)
{
    return tree->is_sideways ? 2 : 1;
}

static Point point_at(const TextTree *tree, int x, int depth)
{
    int past_line = depth >= tree->drawing->rules->depth ? line_room(tree) : 0;
    if (tree->is_sideways) {
        return (Point){SIDEWAYS_RULER_ROWS + x, 1 + depth * SIDEWAYS_LEVEL_COLUMNS + past_line};
    }
    return (Point){1 + depth + past_line, RULER_COLUMNS + x};
}

static Point point_of(const TextTree *tree, const LayoutNode *node)
{
    return point_at(tree, node->x, node->depth);
}

static Role role_of(const TextTree *tree, const LayoutNode *node)
{
    return tree->roles[node - tree->layout.nodes];
}

static void draw_pair(TextTree *tree, const LayoutNode *pair)
{
    Ink ink = ink_of_role(role_of(tree, pair));
    Point centre = point_of(tree, pair);
    grid_stroke(&tree->grid, centre, tree->is_sideways ? STROKE_LEFT : STROKE_UP, ink);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const LayoutNode *child = pair->child[side];
        Point corner = point_at(tree, child->x, pair->depth);
        Point end = point_of(tree, child);
        end.column -= tree->is_sideways && !number_is_pair(child->number);
        grid_line(&tree->grid, centre, corner, ink);
        grid_line(&tree->grid, corner, centre, ink);
        grid_line(&tree->grid, corner, end, ink);
    }
}

/* Writes the label across `at` if it touches nothing there. It leans towards `side` if it can. */
static bool try_label(TextTree *tree, Point at, Side side, Ink ink)
{
    int length = (int)tree->label.length;
    for (int attempt = 0; attempt < 2; attempt++, side = side_opposite(side)) {
        int column = at.column - (side == SIDE_LEFT ? length : length - 1) / 2;
        if (grid_is_blank(&tree->grid, (Point){at.row, column - 1}, length + 2)) {
            grid_write(&tree->grid, (Point){at.row, column}, buffer_text(&tree->label), ink);
            return true;
        }
    }
    return false;
}

static void set_label(TextTree *tree, const char *prefix, uint64_t value)
{
    buffer_truncate(&tree->label, 0);
    buffer_printf(&tree->label, "%s%" PRIu64, prefix, value);
}

static void draw_leaf(TextTree *tree, const LayoutNode *leaf)
{
    Role role = role_of(tree, leaf);
    Ink ink = role == ROLE_NONE ? INK_STRONG : ink_of_role(role);
    Point at = point_of(tree, leaf);
    set_label(tree, "", (uint64_t)number_value(leaf->number));
    if (tree->is_sideways) {
        grid_write(&tree->grid, at, buffer_text(&tree->label), ink);
        return;
    }
    /* In a crowded row a leaf hangs lower. Nothing else is ever drawn in its column. */
    Side side = leaf->parent && leaf->parent->child[SIDE_LEFT] == leaf ? SIDE_LEFT : SIDE_RIGHT;
    for (; !try_label(tree, at, side, ink); at.row++) {
        grid_stroke(&tree->grid, at, STROKE_UP, INK_PLAIN);
    }
}

/* The first blank cell past a leaf: under it, or sideways one space after it. */
static Point point_past(const TextTree *tree, const LayoutNode *leaf)
{
    Point at = point_of(tree, leaf);
    if (tree->is_sideways) {
        at.column += (int)number_text_width(leaf->number) + 1;
        return at;
    }
    while (!grid_is_blank(&tree->grid, at, 1)) {
        at.row++;
    }
    return at;
}

/* One row of carets, under all the leaves of a subtree. */
static void draw_carets(TextTree *tree, const LayoutNode *subtree, Ink ink)
{
    Point first = {.row = 0, .column = INT_MAX};
    int last_column = 0;
    for (const LayoutNode *node = subtree; node < layout_subtree_end(subtree); node++) {
        if (!number_is_pair(node->number)) {
            Point at = point_past(tree, node);
            first.row = at.row > first.row ? at.row : first.row;
            first.column = at.column < first.column ? at.column : first.column;
            last_column = at.column;
        }
    }
    for (Point at = first; at.column <= last_column; at.column++) {
        if (grid_is_blank(&tree->grid, at, 1)) {
            grid_set(&tree->grid, at, '^', ink);
        }
    }
}

static void label_leaf(TextTree *tree, const LayoutNode *leaf, const Highlight *highlight)
{
    Point at = point_past(tree, leaf);
    set_label(tree, "+", highlight->gain);
    if (highlight->role != ROLE_RECEIVES) {
        grid_write(&tree->grid, at, "<<", ink_of_role(highlight->role));
    } else if (tree->is_sideways) {
        grid_write(&tree->grid, at, buffer_text(&tree->label), INK_CARRY);
    } else if (!try_label(tree, at, SIDE_LEFT, INK_CARRY)) {
        grid_set(&tree->grid, at, '+', INK_CARRY);
    }
}

static void draw_highlight(TextTree *tree, const Highlight *highlight)
{
    const LayoutNode *subtree = layout_node_at(&tree->layout, &highlight->path);
    if (highlight->role != ROLE_RECEIVES && !tree->is_sideways) {
        draw_carets(tree, subtree, ink_of_role(highlight->role));
        return;
    }
    for (const LayoutNode *node = subtree; node < layout_subtree_end(subtree); node++) {
        if (!number_is_pair(node->number)) {
            label_leaf(tree, node, highlight);
        }
    }
}

static void draw_highlights(TextTree *tree)
{
    Highlights highlights = drawing_highlights(tree->drawing);
    if (highlights.count > 0) {
        Path first_leaf = highlights.items[0].path;
        path_descend(tree->drawing->number, &first_leaf, SIDE_LEFT);
        tree->grid.focus = point_past(tree, layout_node_at(&tree->layout, &first_leaf));
    }
    for (size_t i = 0; i < highlights.count; i++) {
        draw_highlight(tree, &highlights.items[i]);
    }
    free(highlights.items);
}

static void draw_ruler(TextTree *tree)
{
    grid_write(&tree->grid, (Point){0, 0}, "depth", INK_FAINT);
    tree->grid.heading_rows = tree->is_sideways ? SIDEWAYS_RULER_ROWS : 1;
    for (int depth = 0; depth <= drawing_last_depth(tree->drawing, &tree->layout); depth++) {
        Point level = point_at(tree, 0, depth);
        set_label(tree, "", (uint64_t)depth);
        if (!tree->is_sideways) {
            grid_write(&tree->grid, (Point){level.row, 0}, buffer_text(&tree->label), INK_FAINT);
        } else {
            try_label(tree, (Point){1, level.column}, SIDE_RIGHT, INK_FAINT);
        }
    }
}

/* The line passes behind whatever is already drawn. */
static void draw_line(TextTree *tree, int columns)
{
    static const char label[] = " pairs below this line explode";
    Point at = {0};
    for (int x = tree->is_sideways ? 0 : -RULER_COLUMNS; x < tree->layout.width; x++) {
        at = point_at(tree, x, (int)tree->drawing->rules->depth - 1);
        *(tree->is_sideways ? &at.column : &at.row) += line_room(tree);
        if (grid_is_blank(&tree->grid, at, 1)) {
            grid_set(&tree->grid, at, tree->is_sideways ? DASH_DOWN : DASH_ACROSS, INK_FAINT);
        }
    }
    at.column++;
    int end = at.column + (int)strlen(label);
    if (!tree->is_sideways && end <= columns && end <= NARROW_TERMINAL) {
        at.column += !grid_is_blank(&tree->grid, at, 1);
        grid_write(&tree->grid, at, label, INK_FAINT);
    } else {
        grid_write(&tree->grid, (Point){0, (int)strlen("depth ")},
                   tree->is_sideways ? "(pairs past the line explode)"
                                     : "(pairs below the line explode)",
                   INK_FAINT);
    }
}

Grid draw_on_grid(const Drawing *drawing, int columns)
{
    TextTree tree = {.drawing = drawing};
    choose_layout(&tree, columns);
    tree.roles = drawing_roles(drawing, &tree.layout);
    for (size_t i = 0; i < tree.layout.count; i++) {
        if (number_is_pair(tree.layout.nodes[i].number)) {
            draw_pair(&tree, &tree.layout.nodes[i]);
        }
    }
    for (size_t i = 0; i < tree.layout.count; i++) {
        if (!number_is_pair(tree.layout.nodes[i].number)) {
            draw_leaf(&tree, &tree.layout.nodes[i]);
        }
    }
    draw_highlights(&tree);
    draw_ruler(&tree);
    if (drawing_has_line(drawing, &tree.layout)) {
        draw_line(&tree, columns);
    }
    layout_free(&tree.layout);
    free(tree.roles);
    buffer_free(&tree.label);
    return tree.grid;
}

void draw_in_text(Writer *out, const Drawing *drawing)
{
    size_t columns = (size_t)out->style.columns;
    if (drawing->has_caption &&
        number_text_width(drawing->number) <= MOST_CAPTION_LINES * columns) {
        Grid text = number_text_grid(drawing->number, drawing->places ? NULL : drawing->rules);
        underline_write_folded(out, &text, 0, columns);
        grid_free(&text);
    }
    Grid grid = draw_on_grid(drawing, out->style.columns);
    grid_append(&out->text, &grid, &out->style);
    grid_free(&grid);
    if (!drawing->has_caption) {
        return;
    }
    if (drawing->note) {
        writer_say(out, "%s", drawing->note);
    }
    Paragraph outlook = writer_begin_paragraph(out);
    drawing_append_outlook(&out->text, drawing);
    if (out->text.length > outlook.start) {
        writer_end_paragraph(out, outlook);
    }
    buffer_append_char(&out->text, '\n');
}
