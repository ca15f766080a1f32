/* The tree in character cells. Sideways is the same drawing with rows and columns exchanged. */
#include "base/wrap.h"
#include "view/drawing.h"
#include "view/terminal/marker.h"
#include "view/terminal/number_style.h"

#include <inttypes.h>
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
    Marks marks;
    bool is_sideways;
    Grid grid;
    Buffer label;
} Board;

static const Ink role_inks[ROLE_COUNT] = {INK_PLAIN, INK_EXPLODE, INK_SPLIT, INK_CARRY};

/* The widest spacing that fits, or else one leaf to a row. */
static void choose_layout(Board *board, int columns)
{
    const Drawing *drawing = board->drawing;
    for (int pitch = 4; pitch >= 2; pitch--) {
        board->layout = layout_tree(drawing->number, drawing->outline, (Spacing){pitch, 1});
        if (RULER_COLUMNS + board->layout.width < columns) {
            return;
        }
        layout_free(&board->layout);
    }
    board->layout = layout_tree(drawing->number, drawing->outline, (Spacing){1, 0});
    board->is_sideways = true;
}

/* The room that the line takes between two levels. */
static int line_room(const Board *board)
{
    return board->is_sideways ? 2 : 1;
}

static Point point_at(const Board *board, int x, int depth)
{
    int past_line = depth >= board->drawing->rules->depth ? line_room(board) : 0;
    if (board->is_sideways) {
        return (Point){SIDEWAYS_RULER_ROWS + x, 1 + depth * SIDEWAYS_LEVEL_COLUMNS + past_line};
    }
    return (Point){1 + depth + past_line, RULER_COLUMNS + x};
}

static Point point_of(const Board *board, const LayoutNode *node)
{
    return point_at(board, node->x, node->depth);
}

static void draw_pair(Board *board, const LayoutNode *pair)
{
    Ink ink = role_inks[marks_role(&board->marks, pair)];
    Point centre = point_of(board, pair);
    grid_stroke(&board->grid, centre, board->is_sideways ? STROKE_LEFT : STROKE_UP, ink);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const LayoutNode *child = pair->child[side];
        Point corner = point_at(board, child->x, pair->depth);
        Point end = point_of(board, child);
        end.column -= board->is_sideways && !number_is_pair(child->number);
        grid_line(&board->grid, centre, corner, ink);
        grid_line(&board->grid, corner, centre, ink);
        grid_line(&board->grid, corner, end, ink);
    }
}

/* Writes the label across `at` if it touches nothing there. It leans towards `side` if it can. */
static bool try_label(Board *board, Point at, Side side, Ink ink)
{
    int length = (int)board->label.length;
    for (int attempt = 0; attempt < 2; attempt++, side = side_opposite(side)) {
        int column = at.column - (side == SIDE_LEFT ? length : length - 1) / 2;
        if (grid_is_blank(&board->grid, (Point){at.row, column - 1}, length + 2)) {
            grid_write(&board->grid, (Point){at.row, column}, buffer_text(&board->label), ink);
            return true;
        }
    }
    return false;
}

static void set_label(Board *board, const char *prefix, int64_t value)
{
    buffer_truncate(&board->label, 0);
    buffer_printf(&board->label, "%s%" PRId64, prefix, value);
}

static void draw_leaf(Board *board, const LayoutNode *leaf)
{
    Role role = marks_role(&board->marks, leaf);
    Ink ink = role == ROLE_NONE ? INK_STRONG : role_inks[role];
    Point at = point_of(board, leaf);
    set_label(board, "", number_value(leaf->number));
    if (board->is_sideways) {
        grid_write(&board->grid, at, buffer_text(&board->label), ink);
        return;
    }
    /* In a crowded row a leaf hangs lower. Nothing else is ever drawn in its column. */
    Side side = leaf->parent && leaf->parent->child[SIDE_LEFT] == leaf ? SIDE_LEFT : SIDE_RIGHT;
    for (; !try_label(board, at, side, ink); at.row++) {
        grid_stroke(&board->grid, at, STROKE_UP, INK_PLAIN);
    }
}

/* The first blank cell past a leaf: under it, or sideways one space after it. */
static Point point_past(const Board *board, const LayoutNode *leaf)
{
    Point at = point_of(board, leaf);
    if (board->is_sideways) {
        at.column += (int)number_text_width(leaf->number) + 1;
        return at;
    }
    while (!grid_is_blank(&board->grid, at, 1)) {
        at.row++;
    }
    return at;
}

static void mark_redex(Board *board, const LayoutNode *redex)
{
    bool is_pair = number_is_pair(redex->number);
    Ink ink = is_pair ? INK_EXPLODE : INK_SPLIT;
    Point first = point_past(board, is_pair ? redex->child[SIDE_LEFT] : redex);
    Point last = is_pair ? point_past(board, redex->child[SIDE_RIGHT]) : first;
    board->grid.focus = first;
    if (board->is_sideways) {
        grid_write(&board->grid, first, "<<", ink);
        grid_write(&board->grid, last, "<<", ink);
        return;
    }
    for (Point at = last; at.column >= first.column; at.column--) {
        if (grid_is_blank(&board->grid, at, 1)) {
            grid_set(&board->grid, at, '^', ink);
        }
    }
}

static void mark_receiver(Board *board, Side side)
{
    Point at = point_past(board, board->marks.receiver[side]);
    set_label(board, "+", board->drawing->step->carry[side].value);
    if (board->is_sideways) {
        grid_write(&board->grid, at, buffer_text(&board->label), INK_CARRY);
    } else if (!try_label(board, at, SIDE_LEFT, INK_CARRY)) {
        grid_set(&board->grid, at, '+', INK_CARRY);
    }
}

static void draw_ruler(Board *board)
{
    grid_write(&board->grid, (Point){0, 0}, "depth", INK_FAINT);
    board->grid.heading_rows = board->is_sideways ? SIDEWAYS_RULER_ROWS : 1;
    for (int depth = 0; depth <= drawing_last_depth(board->drawing, &board->layout); depth++) {
        Point level = point_at(board, 0, depth);
        set_label(board, "", depth);
        if (!board->is_sideways) {
            grid_write(&board->grid, (Point){level.row, 0}, buffer_text(&board->label), INK_FAINT);
        } else {
            try_label(board, (Point){1, level.column}, SIDE_RIGHT, INK_FAINT);
        }
    }
}

/* The line passes behind whatever is already drawn. */
static void draw_line(Board *board, int columns)
{
    static const char label[] = " pairs below this line explode";
    Point at = {0};
    for (int x = board->is_sideways ? 0 : -RULER_COLUMNS; x < board->layout.width; x++) {
        at = point_at(board, x, (int)board->drawing->rules->depth - 1);
        *(board->is_sideways ? &at.column : &at.row) += line_room(board);
        if (grid_is_blank(&board->grid, at, 1)) {
            grid_set(&board->grid, at, board->is_sideways ? DASH_DOWN : DASH_ACROSS, INK_FAINT);
        }
    }
    at.column++;
    int end = at.column + (int)strlen(label);
    if (!board->is_sideways && end <= columns && end <= NARROW_TERMINAL) {
        at.column += !grid_is_blank(&board->grid, at, 1);
        grid_write(&board->grid, at, label, INK_FAINT);
    } else {
        grid_write(&board->grid, (Point){0, (int)strlen("depth ")},
                   board->is_sideways ? "(pairs past the line explode)"
                                      : "(pairs below the line explode)",
                   INK_FAINT);
    }
}

Grid draw_on_grid(const Drawing *drawing, int columns)
{
    Board board = {.drawing = drawing};
    choose_layout(&board, columns);
    board.marks = drawing_marks(drawing, &board.layout);
    for (size_t i = 0; i < board.layout.count; i++) {
        if (number_is_pair(board.layout.nodes[i].number)) {
            draw_pair(&board, &board.layout.nodes[i]);
        }
    }
    for (size_t i = 0; i < board.layout.count; i++) {
        if (!number_is_pair(board.layout.nodes[i].number)) {
            draw_leaf(&board, &board.layout.nodes[i]);
        }
    }
    if (board.marks.redex) {
        mark_redex(&board, board.marks.redex);
    }
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        if (board.marks.receiver[side]) {
            mark_receiver(&board, side);
        }
    }
    draw_ruler(&board);
    if (drawing_has_line(drawing, &board.layout)) {
        draw_line(&board, columns);
    }
    layout_free(&board.layout);
    buffer_free(&board.label);
    return board.grid;
}

void draw_text(Buffer *buffer, const Drawing *drawing, const Style *style)
{
    size_t columns = (size_t)style->columns;
    if (drawing->has_caption &&
        number_text_width(drawing->number) <= MOST_CAPTION_LINES * columns) {
        Grid text = number_text_grid(drawing->number, drawing->rules);
        marker_append(buffer, &text, 0, columns, style);
        grid_free(&text);
    }
    Grid tree = draw_on_grid(drawing, style->columns);
    grid_append(buffer, &tree, style);
    grid_free(&tree);
    if (drawing->has_caption) {
        Buffer outlook = {0};
        drawing_append_outlook(&outlook, drawing);
        wrap_append(buffer, buffer_text(&outlook), 0, columns);
        buffer_append_char(buffer, '\n');
        buffer_free(&outlook);
    }
}
