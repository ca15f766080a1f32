#include "view/terminal/underline.h"

#include "view/terminal/number_style.h"

#include <inttypes.h>
#include <string.h>

void underline_span(Grid *grid, Span span, char glyph, Ink ink)
{
    if (grid->rows.count <= UNDERLINE_ROW) {
        grid->focus.column = (int)span.start;
    }
    for (size_t column = span.start; column < span.end; column++) {
        grid_set(grid, (Point){UNDERLINE_ROW, (int)column}, glyph, ink);
    }
}

void underline_brace(Grid *grid, int row, Span span)
{
    Point first = {row, (int)span.start};
    Point last = {row, (int)span.end - 1};
    grid_line(grid, first, last, INK_FAINT);
    grid_stroke(grid, first, STROKE_UP, INK_FAINT);
    grid_stroke(grid, last, first.column < last.column ? STROKE_UP | STROKE_LEFT : 0, INK_FAINT);
}

/* "+3" ends under what receives it, or starts there if the carets leave no room. */
static void underline_gain(Grid *grid, Span receiver, uint64_t gain)
{
    Buffer label = {0};
    buffer_printf(&label, "+%" PRIu64, gain);
    int length = (int)label.length;
    Point ending = {UNDERLINE_ROW, (int)receiver.end - length};
    Point starting = {UNDERLINE_ROW, (int)receiver.start};
    Point before = {UNDERLINE_ROW, ending.column - 1};
    if (grid_is_blank(grid, ending, length) &&
        (ending.column == 0 || grid_is_blank(grid, before, 1))) {
        grid_write(grid, ending, buffer_text(&label), INK_CARRY);
    } else {
        bool fits = grid_is_blank(grid, starting, length);
        grid_write(grid, starting, fits ? buffer_text(&label) : "+", INK_CARRY);
    }
    buffer_free(&label);
}

Grid underline_step(const Number *number, const Event *step, const Rules *rules)
{
    Grid grid = number_text_grid(number, rules);
    Highlights highlights = highlights_of_step(step);
    for (size_t i = 0; i < highlights.count; i++) {
        const Highlight *highlight = &highlights.items[i];
        Span span = number_text_span(number, &highlight->path);
        if (highlight->role == ROLE_RECEIVES) {
            underline_gain(&grid, span, highlight->gain);
        } else {
            underline_span(&grid, span, '^', ink_of_role(highlight->role));
        }
    }
    free(highlights.items);
    return grid;
}

/* `part` is written from column `start`. Returns the column after it. */
static size_t underline_unlike(Grid *grid, const Number *part, const Number *other, size_t start)
{
    if (!number_is_pair(part) || !number_is_pair(other)) {
        Span span = {start, start + number_text_width(part)};
        if (!number_equal(part, other)) {
            underline_span(grid, span, '^', INK_STRONG);
        }
        return span.end;
    }
    size_t column = start; /* the column of a bracket or the comma */
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        column =
            underline_unlike(grid, number_child(part, side), number_child(other, side), column + 1);
    }
    return column + 1;
}

Grid underline_differences(const Number *number, const Number *other, const Rules *rules)
{
    Grid grid = number_text_grid(number, rules);
    underline_unlike(&grid, number, other, 0);
    return grid;
}

void underline_write_folded(Writer *out, const Grid *grid, size_t indent, size_t most)
{
    size_t width = grid->rows.items[0].count;
    size_t fold = most < width ? most : width;
    for (size_t start = 0; start < width; start += fold) {
        /* A gain may stick out past the end of the text. */
        Span piece = {start, start + fold < width ? start + fold : SIZE_MAX};
        for (size_t row = 0; row < grid->rows.count; row++) {
            if (!grid_is_blank(grid, (Point){(int)row, (int)start}, (int)fold)) {
                buffer_append_repeated(&out->text, " ", start + row > 0 ? indent : 0);
                grid_append_row(&out->text, grid, row, piece, &out->style);
                buffer_append_char(&out->text, '\n');
            }
        }
    }
}

void underline_write_cut(Writer *out, const Grid *grid, size_t indent, size_t most)
{
    size_t width = grid->rows.items[0].count;
    size_t focus = (size_t)grid->focus.column;
    size_t start = width <= most || focus < most / 2 ? 0 : focus - most / 2;
    Span window = {start, start + most};
    const char *cut = start > 0 ? "..." : "";
    buffer_append(&out->text, cut);
    grid_append_row(&out->text, grid, 0, window, &out->style);
    buffer_append(&out->text, window.end < width ? "...\n" : "\n");
    if (grid->rows.count > UNDERLINE_ROW) {
        buffer_append_repeated(&out->text, " ", indent + strlen(cut));
        grid_append_row(&out->text, grid, UNDERLINE_ROW, window, &out->style);
        buffer_append_char(&out->text, '\n');
    }
}

void underline_write(Writer *out, const Grid *grid, size_t indent)
{
    enum { LEAST_FOLD = 10 };
    size_t columns = (size_t)out->style.columns;
    bool folds = out->style.is_screen && columns >= indent + LEAST_FOLD;
    underline_write_folded(out, grid, indent, folds ? columns - indent : SIZE_MAX);
}
