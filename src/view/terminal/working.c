#include "view/terminal/working.h"

#include "text/number_text.h"
#include "view/narration.h"
#include "view/terminal/number_style.h"
#include "view/terminal/underline.h"
#include "view/working.h"

#include <inttypes.h>
#include <string.h>

enum { SUM_COLUMNS = 30, MOST_QUOTED_LEAVES = 8 };

static const char margin[] = "  ";

/* A brace under the pair's place in the whole, whose text has that `width`. */
static void write_brace(Writer *out, const Working *working, size_t width)
{
    Span span = number_text_span(working->whole, &working->path);
    Grid grid = {0};
    underline_brace(&grid, 0, span);
    grid_append_row(&out->text, &grid, 0, (Span){0, span.end}, &out->style);
    buffer_append_repeated(&out->text, " ", width - span.end + 2);
    grid_free(&grid);
}

static void append_name(Buffer *buffer, const Working *working)
{
    if (number_leaf_count(working->pair) <= MOST_QUOTED_LEAVES) {
        number_append_text(buffer, working->pair);
    } else if (working->path.length == 0) {
        buffer_append(buffer, "the whole");
    } else {
        buffer_append(buffer, "the pair at ");
        path_append_text(buffer, &working->path);
    }
    buffer_append(buffer, " gives ");
}

bool working_write(const Number *number, const Canvas *canvas, Error *error)
{
    Writer *out = canvas->out;
    Working working;
    if (!working_start(&working, number, &canvas->rules, error)) {
        return false;
    }
    Paragraph paragraph = writer_begin_paragraph(out);
    narrate_weights(&out->text, &canvas->rules);
    writer_end_paragraph(out, paragraph);
    buffer_append(&out->text, margin);
    number_append_styled(&out->text, number, &canvas->rules, &out->style);
    buffer_append_char(&out->text, '\n');

    size_t width = number_text_width(number);
    bool has_braces = strlen(margin) + width + SUM_COLUMNS <= (size_t)out->style.columns;
    while (working_next(&working)) {
        buffer_append(&out->text, margin);
        if (has_braces) {
            write_brace(out, &working, width);
        } else {
            append_name(&out->text, &working);
        }
        working_append_sum(&out->text, &working, out->style.unicode ? "×" : "*");
        buffer_append_char(&out->text, '\n');
        if (!writer_flush(out, error)) {
            return false;
        }
    }
    writer_say(out, "The magnitude is %" PRId64 ".", working.total);
    return writer_flush(out, error);
}
