/* How an error quotes its source and appears on a terminal. */
#include "base/error.h"

#include "base/buffer.h"
#include "base/display.h"
#include "base/memory.h"

#include <string.h>

/* How many bytes of a long line to quote before the caret, and from the caret on. */
enum { QUOTED_BEFORE = 70, QUOTED_AFTER = 90 };

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static void quote_line(Place *place, const Source *line, Span mark)
{
    size_t from = mark.start - smaller(mark.start, QUOTED_BEFORE);
    size_t to = smaller(line->length, mark.start + QUOTED_AFTER);
    size_t mark_end = smaller(mark.end, to);

    Buffer excerpt = {0};
    buffer_append(&excerpt, from > 0 ? "..." : "");
    place->mark_start = excerpt.length;
    place->mark_start += display_append(&excerpt, line->text + from, mark.start - from);
    place->mark_width = display_append(&excerpt, line->text + mark.start, mark_end - mark.start);
    display_append(&excerpt, line->text + mark_end, to - mark_end);
    buffer_append(&excerpt, to < line->length ? "..." : "");
    place->excerpt = buffer_take(&excerpt);
}

void error_locate(Error *error, const Source *source, Span span)
{
    if (error->place.name) {
        return;
    }
    Source line = source_line_at(source, span.start);
    size_t line_start = (size_t)(line.text - source->text);
    Span mark = {smaller(span.start - line_start, line.length),
                 smaller(span.end - line_start, line.length)};

    error->place.name = memory_copy_text(source->name, strlen(source->name));
    error->place.line = line.first_line;
    error->place.column = 1 + display_character_count(line.text, mark.start);
    quote_line(&error->place, &line, mark);
}

static void append_coloured(Buffer *out, const char *text, const char *code, bool colour)
{
    if (colour) {
        buffer_printf(out, "\033[%sm%s\033[0m", code, text);
    } else {
        buffer_append(out, text);
    }
}

static void append_excerpt(Buffer *out, const Place *place, bool colour)
{
    buffer_printf(out, "    %s\n    ", place->excerpt);
    buffer_append_repeated(out, " ", place->mark_start);

    Buffer caret = {0};
    buffer_append_char(&caret, '^');
    buffer_append_repeated(&caret, "~", place->mark_width > 0 ? place->mark_width - 1 : 0);
    append_coloured(out, buffer_text(&caret), "1;31", colour);
    buffer_append_char(out, '\n');
    buffer_free(&caret);
}

static void append_lines(Buffer *out, const char *text, const char *indent)
{
    Source rest = source_from_string("", text);
    for (Source line; source_take_line(&rest, &line);) {
        buffer_append(out, indent);
        display_append(out, line.text, line.length);
        buffer_append_char(out, '\n');
    }
}

void error_print(const Error *error, FILE *out, bool colour)
{
    const Place *place = &error->place;
    Buffer text = {0};
    if (place->name) {
        display_append(&text, place->name, strlen(place->name));
        buffer_printf(&text, ":%zu:%zu: ", place->line, place->column);
    } else {
        buffer_append(&text, "snailfish: ");
    }
    append_coloured(&text, "error: ", "1;31", colour);
    display_append(&text, error->message, strlen(error->message));
    buffer_append_char(&text, '\n');
    if (place->name) {
        append_excerpt(&text, place, colour);
    }
    if (error->detail) {
        append_lines(&text, error->detail, "  ");
    }
    if (error->hint) {
        append_coloured(&text, "hint: ", "1;36", colour);
        append_lines(&text, error->hint, "");
    }
    buffer_write(&text, out);
    buffer_free(&text);
}
