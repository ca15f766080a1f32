/* The built-ins that turn values into text, and text into values. */
#include "base/bounds.h"
#include "base/display.h"
#include "lang/builtins/builtin.h"
#include "lang/value/list.h"
#include "lang/value/string.h"
#include "lang/value/value_text.h"
#include "text/homework.h"
#include "text/number_text.h"

#include <string.h>

/* Text that was cut is past the limit, and so makes no string. */
static bool append_text(Buffer *text, Value value)
{
    return value_append(text, value, MAX_STRING_BYTES);
}

static Value run_str(const Call *call)
{
    if (call->arguments[0].type == VALUE_STRING) {
        return value_retain(call->arguments[0]);
    }
    Buffer text = {0};
    append_text(&text, call->arguments[0]);
    return string_from_buffer(&text, call->error);
}

static Value run_type(const Call *call)
{
    const char *name = value_type_name(call->arguments[0].type);
    return value_string(name, strlen(name), call->error);
}

static Value run_join(const Call *call)
{
    Value sequence = call->arguments[0];
    Buffer text = {0};
    bool fits = true;
    for (size_t i = 0; fits && i < sequence_count(sequence) && !interrupt_is_raised(); i++) {
        Value item = sequence_get(sequence, i);
        fits = (i == 0 || append_text(&text, call->arguments[1])) && append_text(&text, item);
        value_release(item);
    }
    return string_from_buffer(&text, call->error);
}

/* What stands between the braces of a format's field. */
typedef struct {
    bool is_right_aligned;
    int64_t width;
} Field;

/* field = "{" [ ":" ( "<" | ">" ) digits ] "}". Returns its length, or 0 if it is none. */
static size_t read_field(const char *text, Field *field)
{
    *field = (Field){0};
    if (strncmp(text, "{}", 2) == 0) {
        return 2;
    }
    field->is_right_aligned = strncmp(text, "{:>", 3) == 0;
    if (!field->is_right_aligned && strncmp(text, "{:<", 3) != 0) {
        return 0;
    }
    size_t digits = strspn(text + 3, "0123456789");
    bool is_whole = integer_from_digits(text + 3, digits, &field->width) && text[3 + digits] == '}';
    return is_whole ? 3 + digits + 1 : 0;
}

static void append_field(Buffer *text, Field field, Value value)
{
    Buffer own = {0};
    append_text(&own, value);
    size_t width = field.width <= MAX_STRING_BYTES ? (size_t)field.width : MAX_STRING_BYTES + 1;
    size_t characters = display_character_count(buffer_text(&own), own.length);
    size_t padding = width > characters ? width - characters : 0;
    buffer_append_repeated(text, " ", field.is_right_aligned ? padding : 0);
    buffer_append_bytes(text, buffer_text(&own), own.length);
    buffer_append_repeated(text, " ", field.is_right_aligned ? 0 : padding);
    buffer_free(&own);
}

static bool fill_in(Buffer *text, const char *format, const Value *values, size_t count,
                    Error *error)
{
    size_t fields = 0;
    while (*format) {
        Field field;
        size_t length = read_field(format, &field);
        bool is_brace = *format == '{' || *format == '}';
        if (length > 0) {
            if (fields < count && text->length <= MAX_STRING_BYTES) {
                append_field(text, field, values[fields]);
            }
            fields++;
            format += length;
        } else if (!is_brace || format[1] == format[0]) {
            buffer_append_char(text, *format);
            format += is_brace ? 2 : 1;
        } else {
            error_set(error, ERROR_RUNTIME, "this is no field of a format: %.12s", format);
            error_hint(error, "the fields are {}, {:>5} and {:<5}; {{ and }} are plain braces");
            return false;
        }
    }
    if (fields != count) {
        error_set(error, ERROR_RUNTIME, "the format has %zu field%s, but is given %zu value%s",
                  fields, fields == 1 ? "" : "s", count, count == 1 ? "" : "s");
    }
    return fields == count;
}

static Value run_format(const Call *call)
{
    if (call->arguments[0].type != VALUE_STRING) {
        value_fail(call->error, "format takes a string first, not", call->arguments[0]);
        return NO_VALUE;
    }
    char *format = string_copy_text(call->arguments[0].string);
    Buffer text = {0};
    bool is_filled = fill_in(&text, format, call->arguments + 1, call->count - 1, call->error);
    free(format);
    Value string = is_filled ? string_from_buffer(&text, call->error) : NO_VALUE;
    buffer_free(&text);
    return string;
}

static Value run_parse(const Call *call)
{
    const String *text = call->arguments[0].string;
    Source source = {"", text->text, text->length, .first_line = 1};
    Error cause = {0};
    Number *number = number_parse(&source, &cause);
    if (!number) {
        error_set(call->error, ERROR_RUNTIME, "this string is not a number: %s", cause.message);
        error_detail(call->error, "at character %zu of: %s", cause.place.column,
                     cause.place.excerpt);
        error_clear(&cause);
    }
    return value_from_number(number);
}

static Value run_load(const Call *call)
{
    Host *host = call->machine->host;
    char *path = string_copy_text(call->arguments[0].string);
    Input input = {0};
    Homework homework;
    bool is_read = host->open_input(host, path, &input, call->error) &&
                   homework_read(&input, &homework, call->error);
    input_close(&input);
    free(path);
    return is_read ? list_from_numbers(homework_take_numbers(&homework)) : NO_VALUE;
}

const Builtin text_builtins[] = {
    {{"str", "str(x)", "The value as the string that print shows.", "\"x = \" + str([1,2])",
      "x = [1,2]"},
     .run = run_str,
     .parameters = {TAKES_ANY}},
    {{"type", "type(x)",
      "The name of the value's type: integer, pair, boolean, string, list, map or function.",
      "type([1,2])", "pair"},
     .run = run_type,
     .parameters = {TAKES_ANY}},
    {{"join", "join(xs, separator)", "The items as one string, with the separator between them.",
      "join({1, [2,3], \"x\"}, \"; \")", "1; [2,3]; x"},
     .run = run_join,
     .parameters = {TAKES_SEQUENCE, TAKES_STRING}},
    {{"format", "format(string, x, ...)",
      "The string with a value for each {}, or padded to a width by {:>5} or {:<5}. {{ and }} are "
      "braces.",
      "format(\"{:<3}={:>4}\", \"n\", 42)", "n  =  42"},
     .run = run_format,
     .parameters = {TAKES_ANY},
     .arity = ARITY_LAST_REPEATS},
    {{"parse", "parse(string)", "The number that the string spells.", "parse(\"[[1, 2], 3]\")",
      "[[1,2],3]"},
     .run = run_parse,
     .parameters = {TAKES_STRING}},
    {{"load", "load(file)", "The lines of a homework file, as a list; \"-\" is standard input.",
      "len(load(\"examples/sample.txt\"))", "10"},
     .run = run_load,
     .parameters = {TAKES_STRING}},
    {.run = NULL},
};
