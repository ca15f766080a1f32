#include "base/diagnostic.h"

#include "base/display.h"
#include "base/memory.h"

#include <assert.h>
#include <string.h>

#define RED "1;31"
#define CYAN "1;36"
#define PLAIN "0"
#define QUOTE_INDENT "    "

/* How many bytes of a long line to quote before the caret, and from the caret on. */
enum { QUOTED_BEFORE = 70, QUOTED_AFTER = 90 };

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static void quote_line(Place *place, const Source *line, Span caret)
{
    size_t from = caret.start - smaller(caret.start, QUOTED_BEFORE);
    size_t to = smaller(line->length, caret.start + QUOTED_AFTER);
    size_t caret_end = smaller(caret.end, to);

    Buffer excerpt = {0};
    buffer_append(&excerpt, from > 0 ? "..." : "");
    place->caret_start = excerpt.length;
    place->caret_start += display_append(&excerpt, line->text + from, caret.start - from);
    place->caret_width =
        display_append(&excerpt, line->text + caret.start, caret_end - caret.start);
    display_append(&excerpt, line->text + caret_end, to - caret_end);
    buffer_append(&excerpt, to < line->length ? "..." : "");
    place->excerpt = buffer_take(&excerpt);
}

void error_locate(Error *error, const Source *source, Span span)
{
    if (error->place.name) {
        return;
    }
    assert(span.start <= span.end && span.start <= source->length);
    Source line = source_line_at(source, span.start);
    size_t line_start = (size_t)(line.text - source->text);
    Span caret = {smaller(span.start - line_start, line.length),
                  smaller(span.end - line_start, line.length)};

    error->place.name = memory_copy_text(source->name, strlen(source->name));
    error->place.span = span;
    error->place.line = line.first_line;
    error->place.column = 1 + display_character_count(line.text, caret.start);
    quote_line(&error->place, &line, caret);
}

static void switch_colour(Writer *out, const char *code)
{
    if (out->style.colour) {
        buffer_printf(&out->text, "\033[%sm", code);
    }
}

static void write_label(Writer *out, const char *label, const char *colour)
{
    switch_colour(out, colour);
    buffer_append(&out->text, label);
    switch_colour(out, PLAIN);
}

static void write_underline(Writer *out, size_t column, size_t width)
{
    buffer_append_repeated(&out->text, " ", column);
    switch_colour(out, RED);
    buffer_append_char(&out->text, '^');
    buffer_append_repeated(&out->text, "~", width > 0 ? width - 1 : 0);
    switch_colour(out, PLAIN);
    buffer_append_char(&out->text, '\n');
}

void diagnostic_quote_place(Writer *out, const Place *place)
{
    buffer_printf(&out->text, QUOTE_INDENT "%s\n" QUOTE_INDENT, place->excerpt);
    write_underline(out, place->caret_start, place->caret_width);
}

static void write_lines(Writer *out, const char *text, const char *indent)
{
    Source rest = source_from_string("", text);
    for (Source line; source_take_line(&rest, &line);) {
        buffer_append(&out->text, indent);
        display_append(&out->text, line.text, line.length);
        buffer_append_char(&out->text, '\n');
    }
}

void diagnostic_write(Writer *out, const Error *error)
{
    const Place *place = &error->place;
    if (place->name) {
        display_append(&out->text, place->name, strlen(place->name));
        buffer_printf(&out->text, ":%zu:%zu: ", place->line, place->column);
    } else {
        buffer_append(&out->text, "snailfish: ");
    }
    write_label(out, "error: ", RED);
    display_append(&out->text, error->message, strlen(error->message));
    buffer_append_char(&out->text, '\n');
    if (place->name) {
        diagnostic_quote_place(out, place);
    }
    if (error->detail) {
        write_lines(out, error->detail, "  ");
    }
    if (error->hint) {
        write_label(out, "hint: ", CYAN);
        write_lines(out, error->hint, "");
    }
}
