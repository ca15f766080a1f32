#include "view/terminal/number_style.h"

#include "text/number_text.h"

typedef struct {
    Grid *grid;
    const Rules *rules;
    Point at;
    Buffer digits;
} TextCursor;

static void put(TextCursor *cursor, const char *text, Ink ink)
{
    for (; *text; text++, cursor->at.column++) {
        grid_set(cursor->grid, cursor->at, *text, ink);
    }
}

/* `ink` is that of the pair around: plain, unless it can explode. */
static void put_number(TextCursor *cursor, const Number *number, int depth, Ink ink)
{
    if (cursor->rules && !cursor->rules->system && redex_is(number, depth, cursor->rules)) {
        ink = number_is_pair(number) ? INK_CAN_EXPLODE : INK_CAN_SPLIT;
    }
    if (!number_is_pair(number)) {
        buffer_truncate(&cursor->digits, 0);
        buffer_append_integer(&cursor->digits, number_value(number));
        put(cursor, buffer_text(&cursor->digits), ink);
        return;
    }
    Ink bracket = ink == INK_PLAIN ? ink_of_bracket(depth) : ink;
    put(cursor, "[", bracket);
    put_number(cursor, number_child(number, SIDE_LEFT), depth + 1, ink);
    put(cursor, ",", ink);
    put_number(cursor, number_child(number, SIDE_RIGHT), depth + 1, ink);
    put(cursor, "]", bracket);
}

Grid number_text_grid(const Number *number, const Rules *rules)
{
    Grid grid = {0};
    TextCursor cursor = {.grid = &grid, .rules = rules};
    grid_set(&grid, (Point){0, (int)number_text_width(number) - 1}, 0, INK_PLAIN); /* grows once */
    put_number(&cursor, number, 0, INK_PLAIN);
    buffer_free(&cursor.digits);
    return grid;
}

void number_append_styled_part(Buffer *buffer, const Number *number, Span window,
                               const Rules *rules, const Style *style)
{
    Grid grid = number_text_grid(number, rules);
    grid_append_row(buffer, &grid, 0, window, style);
    grid_free(&grid);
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
    return integer_text_width(number_value(number));
}

size_t integer_text_width(int64_t value)
{
    size_t digits = 1;
    for (; value >= 10; value /= 10) {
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
