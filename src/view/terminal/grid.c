#include "view/terminal/grid.h"

#include <string.h>

static const struct {
    const char *unicode;
    const char *ascii;
} glyphs[] = {
    [0] = {" ", " "},
    [STROKE_UP] = {"│", "|"},
    [STROKE_DOWN] = {"│", "|"},
    [STROKE_UP | STROKE_DOWN] = {"│", "|"},
    [STROKE_LEFT] = {"─", "-"},
    [STROKE_RIGHT] = {"─", "-"},
    [STROKE_LEFT | STROKE_RIGHT] = {"─", "-"},
    [STROKE_DOWN | STROKE_RIGHT] = {"┌", "."},
    [STROKE_DOWN | STROKE_LEFT] = {"┐", "."},
    [STROKE_UP | STROKE_RIGHT] = {"└", "'"},
    [STROKE_UP | STROKE_LEFT] = {"┘", "'"},
    [STROKE_UP | STROKE_LEFT | STROKE_RIGHT] = {"┴", "+"},
    [STROKE_DOWN | STROKE_LEFT | STROKE_RIGHT] = {"┬", "+"},
    [STROKE_UP | STROKE_DOWN | STROKE_LEFT] = {"┤", "+"},
    [STROKE_UP | STROKE_DOWN | STROKE_RIGHT] = {"├", "+"},
    [STROKE_UP | STROKE_DOWN | STROKE_LEFT | STROKE_RIGHT] = {"┼", "+"},
    [DASH_ACROSS] = {"╌", "~"},
    [DASH_DOWN] = {"╎", ":"},
};

static void grow_to(Grid *grid, Point at)
{
    while (grid->rows.count <= (size_t)at.row) {
        ARRAY_PUSH(&grid->rows, (GridRow){0});
    }
    GridRow *row = &grid->rows.items[at.row];
    if (row->count <= (size_t)at.column) {
        size_t extra = (size_t)at.column + 1 - row->count;
        ARRAY_RESERVE(row, extra);
        memset(row->items + row->count, 0, extra * sizeof(Cell));
        row->count += extra;
    }
}

static inline Cell *cell_at(Grid *grid, Point at)
{
    if (grid->rows.count <= (size_t)at.row || grid->rows.items[at.row].count <= (size_t)at.column) {
        grow_to(grid, at);
    }
    return &grid->rows.items[at.row].items[at.column];
}

void grid_set(Grid *grid, Point at, int glyph, Ink ink)
{
    *cell_at(grid, at) = (Cell){(uint8_t)glyph, (uint8_t)ink};
}

void grid_write(Grid *grid, Point start, const char *text, Ink ink)
{
    for (; *text; text++, start.column++) {
        grid_set(grid, start, *text, ink);
    }
}

void grid_paste(Grid *grid, const Grid *part, int column)
{
    for (size_t row = 0; row < part->rows.count; row++) {
        const GridRow *cells = &part->rows.items[row];
        for (size_t i = 0; i < cells->count; i++) {
            *cell_at(grid, (Point){(int)row, column + (int)i}) = cells->items[i];
        }
    }
}

void grid_stroke(Grid *grid, Point at, int strokes, Ink ink)
{
    grid_set(grid, at, cell_at(grid, at)->glyph | strokes, ink);
}

static int sign(int value)
{
    return (value > 0) - (value < 0);
}

static int stroke_towards(Point from, Point to)
{
    if (from.row != to.row) {
        return from.row < to.row ? STROKE_DOWN : STROKE_UP;
    }
    return from.column < to.column ? STROKE_RIGHT : STROKE_LEFT;
}

void grid_line(Grid *grid, Point from, Point to, Ink ink)
{
    int strokes = stroke_towards(from, to);
    for (Point at = from; at.row != to.row || at.column != to.column;) {
        grid_stroke(grid, at, strokes, ink);
        strokes |= stroke_towards(to, from);
        at.row += sign(to.row - from.row);
        at.column += sign(to.column - from.column);
    }
}

bool grid_is_blank(const Grid *grid, Point start, int length)
{
    if (start.column < 0 || (size_t)start.row >= grid->rows.count) {
        return start.column >= 0;
    }
    const GridRow *row = &grid->rows.items[start.row];
    for (int column = start.column; column < start.column + length; column++) {
        if ((size_t)column < row->count && row->items[column].glyph != 0) {
            return false;
        }
    }
    return true;
}

void grid_append_row(Buffer *buffer, const Grid *grid, size_t row, Span columns, const Style *style)
{
    GridRow cells = row < grid->rows.count ? grid->rows.items[row] : (GridRow){0};
    size_t end = columns.end < cells.count ? columns.end : cells.count;
    while (end > columns.start && cells.items[end - 1].glyph == 0) {
        end--;
    }
    Ink ink = INK_PLAIN;
    for (size_t column = columns.start; column < end; column++) {
        Cell cell = cells.items[column];
        if (cell.ink != ink) {
            ink = (Ink)cell.ink;
            ink_switch(buffer, ink, style);
        }
        if (cell.glyph >= COUNT_OF(glyphs)) {
            buffer_append_char(buffer, (char)cell.glyph);
        } else {
            buffer_append(buffer,
                          style->unicode ? glyphs[cell.glyph].unicode : glyphs[cell.glyph].ascii);
        }
    }
    if (ink != INK_PLAIN) {
        ink_switch(buffer, INK_PLAIN, style);
    }
}

void grid_append(Buffer *buffer, const Grid *grid, const Style *style)
{
    for (size_t row = 0; row < grid->rows.count; row++) {
        grid_append_row(buffer, grid, row, (Span){0, SIZE_MAX}, style);
        buffer_append_char(buffer, '\n');
    }
}

void grid_free(Grid *grid)
{
    for (size_t row = 0; row < grid->rows.count; row++) {
        free(grid->rows.items[row].items);
    }
    free(grid->rows.items);
    *grid = (Grid){0};
}
