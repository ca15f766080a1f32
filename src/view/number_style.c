#include "view/number_style.h"

#include "text/number_writer.h"
#include "view/ink.h"

#define UNDERLINE "\033[4m"

typedef struct {
    Buffer *buffer;
    const Rules *rules;
    const Style *style;
    Span window;
    size_t column;
    Ink ink; /* of the last character written */
    Buffer digits;
} Pen;

static void put(Pen *pen, char character, Ink ink)
{
    size_t column = pen->column++;
    if (column < pen->window.start || column >= pen->window.end) {
        return;
    }
    if (ink != pen->ink && pen->style->colour) {
        ink_switch(pen->buffer, ink, pen->style);
        buffer_append(pen->buffer, ink == INK_EXPLODE || ink == INK_SPLIT ? UNDERLINE : "");
        pen->ink = ink;
    }
    buffer_append_char(pen->buffer, character);
}

/* `ink` is that of the pair around: plain, unless it can explode. */
static void put_number(Pen *pen, const Number *number, int depth, Ink ink)
{
    if (pen->column >= pen->window.end) {
        return;
    }
    if (redex_is(number, depth, pen->rules)) {
        ink = number_is_pair(number) ? INK_EXPLODE : INK_SPLIT;
    }
    if (!number_is_pair(number)) {
        buffer_truncate(&pen->digits, 0);
        buffer_append_integer(&pen->digits, number_value(number));
        for (const char *digit = buffer_text(&pen->digits); *digit; digit++) {
            put(pen, *digit, ink);
        }
        return;
    }
    Ink bracket = ink == INK_PLAIN ? ink_of_bracket(depth) : ink;
    put(pen, '[', bracket);
    put_number(pen, number_child(number, SIDE_LEFT), depth + 1, ink);
    put(pen, ',', ink);
    put_number(pen, number_child(number, SIDE_RIGHT), depth + 1, ink);
    put(pen, ']', bracket);
}

void number_append_styled_part(Buffer *buffer, const Number *number, Span window,
                               const Rules *rules, const Style *style)
{
    Pen pen = {.buffer = buffer, .rules = rules, .style = style, .window = window};
    put_number(&pen, number, 0, INK_PLAIN);
    if (pen.ink != INK_PLAIN) {
        ink_switch(buffer, INK_PLAIN, style);
    }
    buffer_free(&pen.digits);
}

void number_append_styled(Buffer *buffer, const Number *number, const Rules *rules,
                          const Style *style)
{
    if (style->colour) {
        number_append_styled_part(buffer, number, (Span){0, SIZE_MAX}, rules, style);
    } else {
        number_append_text(buffer, number);
    }
}

size_t number_text_width(const Number *number)
{
    if (number_is_pair(number)) {
        return number_text_width(number_child(number, SIDE_LEFT)) +
               number_text_width(number_child(number, SIDE_RIGHT)) + sizeof "[,]" - 1;
    }
    size_t digits = 1;
    for (int64_t value = number_value(number); value >= 10; value /= 10) {
        digits++;
    }
    return digits;
}

Span number_text_span(const Number *number, const Path *path)
{
    size_t start = 0;
    for (int depth = 0; depth < path->length; depth++) {
        Side turn = path_turn(path, depth);
        start++; /* the bracket */
        if (turn == SIDE_RIGHT) {
            start += number_text_width(number_child(number, SIDE_LEFT)) + 1; /* and the comma */
        }
        number = number_child(number, turn);
    }
    return (Span){start, start + number_text_width(number)};
}
