#include "view/terminal/working.h"

#include "base/wrap.h"
#include "text/number_writer.h"
#include "view/narration.h"
#include "view/terminal/marker.h"
#include "view/terminal/number_style.h"

#include <inttypes.h>

enum { INDENT = 2, SUM_COLUMNS = 30, MOST_QUOTED_LEAVES = 8 };

typedef struct {
    const Canvas *canvas;
    const Number *whole;
    size_t width;    /* of its text */
    bool has_braces; /* there is room for the sums beside braces under the text */
    Path path;
} Working;

static void append_brace(Working *working)
{
    Span span = number_text_span(working->whole, &working->path);
    Grid grid = {0};
    marker_brace(&grid, 0, span);
    grid_append_row(&working->canvas->out->text, &grid, 0, (Span){0, span.end},
                    &working->canvas->out->style);
    buffer_append_repeated(&working->canvas->out->text, " ", working->width - span.end + 2);
    grid_free(&grid);
}

static void append_name(Working *working, const Number *pair)
{
    if (number_leaf_count(pair) <= MOST_QUOTED_LEAVES) {
        number_append_text(&working->canvas->out->text, pair);
    } else if (working->path.length == 0) {
        buffer_append(&working->canvas->out->text, "the whole");
    } else {
        buffer_append(&working->canvas->out->text, "the pair at ");
        path_append_text(&working->canvas->out->text, &working->path);
    }
    buffer_append(&working->canvas->out->text, " gives ");
}

static bool work_out(Working *working, const Number *number, int64_t *magnitude, Error *error)
{
    if (!number_is_pair(number)) {
        *magnitude = number_value(number);
        return true;
    }
    int64_t halves[2];
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        path_push(&working->path, side);
        if (!work_out(working, number_child(number, side), &halves[side], error)) {
            return false;
        }
        working->path.length--;
    }
    *magnitude = PUZZLE_LEFT_WEIGHT * halves[SIDE_LEFT] + PUZZLE_RIGHT_WEIGHT * halves[SIDE_RIGHT];
    buffer_append_repeated(&working->canvas->out->text, " ", INDENT);
    if (working->has_braces) {
        append_brace(working);
    } else {
        append_name(working, number);
    }
    const char *times = working->canvas->out->style.unicode ? "×" : "*";
    buffer_printf(&working->canvas->out->text,
                  "%d %s %" PRId64 " + %d %s %" PRId64 " = %" PRId64 "\n", PUZZLE_LEFT_WEIGHT,
                  times, halves[SIDE_LEFT], PUZZLE_RIGHT_WEIGHT, times, halves[SIDE_RIGHT],
                  *magnitude);
    return writer_flush(working->canvas->out, error);
}

static void append_introduction(Working *working)
{
    const Canvas *canvas = working->canvas;
    Buffer prose = {0};
    narrate_magnitude(&prose);
    wrap_append(&working->canvas->out->text, buffer_text(&prose), 0,
                style_prose_columns(&canvas->out->style));
    buffer_free(&prose);
    buffer_append_repeated(&working->canvas->out->text, " ", INDENT);
    number_append_styled(&working->canvas->out->text, working->whole, &canvas->rules,
                         &canvas->out->style);
    buffer_append_char(&working->canvas->out->text, '\n');
}

bool working_write(const Number *number, const Canvas *canvas, Error *error)
{
    /* If the whole does not overflow, no part of it does. */
    int64_t magnitude = 0;
    if (!rules_magnitude(&canvas->rules, number, &magnitude, error)) {
        return false;
    }
    Working working = {.canvas = canvas, .whole = number, .width = number_text_width(number)};
    working.has_braces = INDENT + working.width + SUM_COLUMNS <= (size_t)canvas->out->style.columns;
    append_introduction(&working);
    bool is_done = work_out(&working, number, &magnitude, error);
    if (is_done) {
        buffer_printf(&canvas->out->text, "The magnitude is %" PRId64 ".\n", magnitude);
        is_done = writer_flush(canvas->out, error);
    }
    return is_done;
}
