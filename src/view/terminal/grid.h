/* A sheet of character cells to draw on in any order. It starts as {0}, and grows as needed. */
#ifndef VIEW_TERMINAL_GRID_H
#define VIEW_TERMINAL_GRID_H

#include "base/memory.h"
#include "view/terminal/ink.h"

/* A cell holds an ASCII character, a dash, or any of the four strokes from its centre. */
enum {
    STROKE_UP = 1,
    STROKE_DOWN = 2,
    STROKE_LEFT = 4,
    STROKE_RIGHT = 8,
    DASH_ACROSS = 16,
    DASH_DOWN = 17
};

typedef struct {
    uint8_t glyph; /* 0 if blank */
    uint8_t ink;
} Cell;

typedef ARRAY(Cell) GridRow;

typedef struct {
    int row;
    int column;
} Point;

typedef struct {
    ARRAY(GridRow) rows;

    /* What to keep in sight where there is no room for all. */
    Point focus;
    size_t heading_rows;
} Grid;

void grid_set(Grid *grid, Point at, int glyph, Ink ink);
void grid_write(Grid *grid, Point start, const char *text, Ink ink);

/* Copies all of `part` into the same rows, from that column on. */
void grid_paste(Grid *grid, const Grid *part, int column);

/* Adds strokes to those that a cell has. */
void grid_stroke(Grid *grid, Point at, int strokes, Ink ink);

/* A line along a row or a column, from the centre of `from` to the border of `to`. */
void grid_line(Grid *grid, Point from, Point to, Ink ink);

/* Whether `length` cells from `start` are blank. Those left of column 0 are not. */
bool grid_is_blank(const Grid *grid, Point start, int length);

/* Appends some columns of one row, without trailing blanks or a newline. */
void grid_append_row(Buffer *buffer, const Grid *grid, size_t row, Span columns,
                     const Style *style);

/* Appends all of it, as lines. */
void grid_append(Buffer *buffer, const Grid *grid, const Style *style);

void grid_free(Grid *grid);

#endif
