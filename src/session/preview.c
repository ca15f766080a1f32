#include "session/preview.h"

#include "base/display.h"
#include "lang/value/list.h"
#include "lang/value/map.h"
#include "lang/value/string.h"
#include "lang/value/value_text.h"
#include "view/terminal/number_style.h"

enum { MOST_STACKED_ITEMS = 40 };

static void append_literal(Preview *preview, Value value);

/* Uses up room for `wanted` characters, and returns how many there was room for. */
static size_t take_room(Preview *preview, size_t wanted)
{
    size_t taken = wanted < preview->room ? wanted : preview->room;
    preview->room -= taken;
    return taken;
}

static void append_left_out(const Preview *preview, const char *gap, size_t count, const char *noun)
{
    if (count > 0) {
        buffer_append(&preview->out->text, gap);
        ink_switch(&preview->out->text, INK_FAINT, &preview->out->style);
        buffer_append(&preview->out->text, "... ");
        buffer_append_count(&preview->out->text, count, noun);
        ink_switch(&preview->out->text, INK_PLAIN, &preview->out->style);
    }
}

/* Of the control characters, only line ends and tabs get through. */
static void append_text(Preview *preview, const char *text, size_t length)
{
    size_t shown = take_room(preview, length);
    while (shown < length && display_character_count(text + shown, 1) == 0) {
        shown++; /* the rest of a character */
    }
    size_t start = 0;
    for (size_t i = 0; i < shown; i++) {
        if (text[i] == '\n' || text[i] == '\t') {
            display_append(&preview->out->text, text + start, i - start);
            buffer_append_char(&preview->out->text, text[i]);
            start = i + 1;
        }
    }
    display_append(&preview->out->text, text + start, shown - start);
    append_left_out(preview, " ", display_character_count(text + shown, length - shown),
                    "more character");
}

static void append_pair(Preview *preview, const Number *pair)
{
    size_t width = number_text_width(pair);
    Span shown = {0, take_room(preview, width)};
    number_append_styled_part(&preview->out->text, pair, shown, preview->rules,
                              &preview->out->style);
    append_left_out(preview, " ", width - shown.end, "more character");
}

/* An item is left out whole, where that still leaves something to see. */
static bool has_room_for(const Preview *preview, Value item, size_t index)
{
    size_t needed = item.type == VALUE_PAIR && index > 0 ? number_text_width(item.pair) : 1;
    return preview->room >= needed;
}

static void append_list(Preview *preview, const List *list, const char *separator, size_t most)
{
    buffer_append_char(&preview->out->text, '{');
    take_room(preview, sizeof "{}" - 1);
    size_t shown = 0;
    for (; shown < list_count(list) && shown < most; shown++) {
        Value item = list_get(list, shown);
        if (!has_room_for(preview, item, shown)) {
            value_release(item);
            break;
        }
        buffer_append(&preview->out->text, shown > 0 ? separator : "");
        append_literal(preview, item);
        take_room(preview, sizeof ", " - 1);
        value_release(item);
    }
    append_left_out(preview, shown > 0 ? separator : "", list_count(list) - shown, "more item");
    buffer_append_char(&preview->out->text, '}');
}

static void append_map(Preview *preview, const Map *map)
{
    Buffer *text = &preview->out->text;
    buffer_append(text, map_count(map) > 0 ? "{" : "{:");
    take_room(preview, sizeof "{}" - 1);
    size_t shown = 0;
    for (; shown < map_count(map) && has_room_for(preview, map_key(map, shown), shown); shown++) {
        buffer_append(text, shown > 0 ? ", " : "");
        append_literal(preview, map_key(map, shown));
        buffer_append(text, ": ");
        append_literal(preview, map_value(map, shown));
        take_room(preview, sizeof ": , " - 1);
    }
    append_left_out(preview, shown > 0 ? ", " : "", map_count(map) - shown, "more key");
    buffer_append_char(text, '}');
}

/* A function without a name is told from others only by its text. */
static void append_as_text(Preview *preview, Value value)
{
    Buffer text = {0};
    if (value.type == VALUE_FUNCTION && !function_name(value.function)) {
        value_append_brief(&text, value);
    } else {
        value_append_literal(&text, value, SIZE_MAX);
    }
    append_text(preview, buffer_text(&text), text.length);
    buffer_free(&text);
}

static void append_literal(Preview *preview, Value value)
{
    if (value.type == VALUE_PAIR) {
        append_pair(preview, value.pair);
    } else if (value.type == VALUE_LIST) {
        append_list(preview, value.list, ", ", SIZE_MAX);
    } else if (value.type == VALUE_MAP) {
        append_map(preview, value.map);
    } else if (value.type == VALUE_STRING || value.type == VALUE_FUNCTION) {
        append_as_text(preview, value);
    } else {
        size_t start = preview->out->text.length;
        value_append_literal(&preview->out->text, value, SIZE_MAX);
        take_room(preview, preview->out->text.length - start);
    }
}

static bool is_wide_list_of_pairs(Value value, size_t columns)
{
    if (value.type != VALUE_LIST || list_count(value.list) == 0) {
        return false;
    }
    Value first = list_get(value.list, 0);
    Buffer text = {0};
    bool is_wide = first.type == VALUE_PAIR && !value_append_literal(&text, value, columns);
    buffer_free(&text);
    value_release(first);
    return is_wide;
}

void preview_write(Preview *preview, Value value)
{
    if (value.type == VALUE_STRING) {
        append_text(preview, value.string->text, value.string->length);
    } else if (preview->out->style.is_screen &&
               is_wide_list_of_pairs(value, (size_t)preview->out->style.columns)) {
        append_list(preview, value.list, ",\n ", MOST_STACKED_ITEMS);
    } else {
        append_literal(preview, value);
    }
}

void preview_write_variable(Preview *preview, const Symbol *symbol)
{
    if (symbol_has_users_value(symbol)) {
        buffer_printf(&preview->out->text, "%s = ", symbol->name);
        append_literal(preview, symbol->value);
        buffer_append_char(&preview->out->text, '\n');
    }
}

void preview_write_definition(Preview *preview, const Symbol *symbol)
{
    Source rest = symbol_definition(symbol);
    if (rest.length == 0) {
        return;
    }
    Buffer lines = {0};
    for (Source line; source_take_line(&rest, &line);) {
        buffer_append(&lines, lines.length > 0 ? "\n" : "");
        buffer_append_bytes(&lines, line.text, line.length);
    }
    append_text(preview, buffer_text(&lines), lines.length);
    buffer_append_char(&preview->out->text, '\n');
    buffer_free(&lines);
}
