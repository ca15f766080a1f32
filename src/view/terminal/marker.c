#include "view/terminal/marker.h"

#include "view/terminal/number_style.h"

#include <inttypes.h>

/* "+3" ends under the leaf that receives it, or starts there if the carets leave no room. */
static void mark_carry(Grid *grid, const Number *number, const Carry *carry)
{
    Buffer label = {0};
    buffer_printf(&label, "+%" PRId64, carry->value);
    int length = (int)label.length;
    Span leaf = number_text_span(number, &carry->target);
    Point ending = {MARKER_ROW, (int)leaf.end - length};
    Point starting = {MARKER_ROW, (int)leaf.start};
    Point before = {MARKER_ROW, ending.column - 1};
    if (grid_is_blank(grid, ending, length) &&
        (ending.column == 0 || grid_is_blank(grid, before, 1))) {
        grid_write(grid, ending, buffer_text(&label), INK_CARRY);
    } else {
        bool fits = grid_is_blank(grid, starting, length);
        grid_write(grid, starting, fits ? buffer_text(&label) : "+", INK_CARRY);
    }
    buffer_free(&label);
}

Grid marker_grid(const Number *number, const Event *step, const Rules *rules)
{
    Grid grid = number_text_grid(number, rules);
    if (!step) {
        return grid;
    }
    Span redex = number_text_span(number, &step->path);
    grid.focus.column = (int)redex.start;
    for (size_t column = redex.start; column < redex.end; column++) {
        grid_set(&grid, (Point){MARKER_ROW, (int)column}, '^', ink_of_action(step->action));
    }
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        if (step->carry[side].is_delivered) {
            mark_carry(&grid, number, &step->carry[side]);
        }
    }
    return grid;
}

void marker_brace(Grid *grid, int row, Span span)
{
    Point first = {row, (int)span.start};
    Point last = {row, (int)span.end - 1};
    grid_line(grid, first, last, INK_FAINT);
    grid_stroke(grid, first, STROKE_UP, INK_FAINT);
    grid_stroke(grid, last, first.column < last.column ? STROKE_UP | STROKE_LEFT : 0, INK_FAINT);
}

void marker_append(Buffer *buffer, const Grid *grid, size_t indent, size_t fold, const Style *style)
{
    size_t width = grid->rows.items[0].count;
    fold = fold < width ? fold : width;
    for (size_t start = 0; start < width; start += fold) {
        /* A mark may stick out past the end of the text. */
        Span piece = {start, start + fold < width ? start + fold : SIZE_MAX};
        for (size_t row = 0; row < grid->rows.count; row++) {
            if (!grid_is_blank(grid, (Point){(int)row, (int)start}, (int)fold)) {
                buffer_append_repeated(buffer, " ", start + row > 0 ? indent : 0);
                grid_append_row(buffer, grid, row, piece, style);
                buffer_append_char(buffer, '\n');
            }
        }
    }
}
