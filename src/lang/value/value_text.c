#include "lang/value/value_text.h"

#include "base/bounds.h"
#include "lang/compile/code.h"
#include "lang/value/function.h"
#include "lang/value/list.h"
#include "lang/value/map.h"
#include "lang/value/string.h"
#include "text/number_text.h"

#include <string.h>

enum { PIECE_BYTES = 8192, BRIEF_BYTES = 300 };

static const char escape_letters[] = "nrt\"\\";
static const char escaped_bytes[] = "\n\r\t\"\\";

/* Text collects in `buffer`. Past `limit` it goes to `out`, or with no `out` the writing stops. */
typedef struct {
    Buffer *buffer;
    size_t limit;
    Writer *out;
    Error *error;
    bool is_source; /* a function is written as code */
    int depth;
} Printer;

static bool append_value(Printer *printer, Value value);

char value_unescape(char letter)
{
    const char *found = strchr(escape_letters, letter);
    if (!found) {
        return '\0';
    }
    return escaped_bytes[found - escape_letters];
}

static void append_quoted(Buffer *buffer, const String *string)
{
    buffer_append_char(buffer, '"');
    for (size_t i = 0; i < string->length; i++) {
        const char *found = strchr(escaped_bytes, string->text[i]);
        if (found) {
            buffer_printf(buffer, "\\%c", escape_letters[found - escaped_bytes]);
        } else {
            buffer_append_char(buffer, string->text[i]);
        }
    }
    buffer_append_char(buffer, '"');
}

static bool append_after(Printer *printer, const char *prefix, Value value)
{
    buffer_append(printer->buffer, prefix);
    printer->depth++;
    bool goes_on = append_value(printer, value);
    printer->depth--;
    return goes_on;
}

static bool append_list(Printer *printer, const List *list)
{
    bool goes_on = true;
    buffer_append_char(printer->buffer, '{');
    for (size_t i = 0; goes_on && i < list_count(list); i++) {
        Value item = list_get(list, i);
        goes_on = append_after(printer, i > 0 ? ", " : "", item);
        value_release(item);
    }
    buffer_append(printer->buffer, goes_on ? "}" : "");
    return goes_on;
}

static bool append_map(Printer *printer, const Map *map)
{
    bool goes_on = true;
    buffer_append(printer->buffer, map_count(map) > 0 ? "{" : "{:");
    for (size_t i = 0; goes_on && i < map_count(map); i++) {
        goes_on = append_after(printer, i > 0 ? ", " : "", map_key(map, i)) &&
                  append_after(printer, ": ", map_value(map, i));
    }
    buffer_append(printer->buffer, goes_on ? "}" : "");
    return goes_on;
}

/* They are bound all at once, so that none hides a name which the text of another uses. */
static bool append_captures(Printer *printer, const Function *function)
{
    size_t count = 0;
    for (size_t i = 0; i < function->capture_count; i++) {
        if (value_exists(function->captures[i])) {
            buffer_append(printer->buffer, count++ > 0 ? ", " : "let {");
            buffer_append(printer->buffer, function->code->captured.items[i]->name);
        }
    }
    const char *prefix = "} = {";
    for (size_t i = 0; i < function->capture_count; i++) {
        if (value_exists(function->captures[i])) {
            if (!append_after(printer, prefix, function->captures[i])) {
                return false;
            }
            prefix = ", ";
        }
    }
    buffer_append(printer->buffer, count > 0 ? "} in " : "");
    return true;
}

/* `let {n} = {1} in fn(x) = x + n`. A named function's text serves too, once its name is left out.
 */
static bool append_closure(Printer *printer, const Function *function)
{
    const Code *code = function->code;
    if (code->script->module->is_foreign) {
        error_set(printer->error, ERROR_RUNTIME,
                  "a function from `run` cannot be written down without its file's names");
        return false;
    }
    if (printer->depth > MAX_NESTING) {
        error_set_limit(printer->error, "the functions' nesting has", MAX_NESTING, "level");
        return false;
    }
    if (!append_captures(printer, function)) {
        return false;
    }
    Source text = script_text(code->script, (Span){code->parameters_start, code->span.end});
    buffer_append(printer->buffer, "fn");
    buffer_append_bytes(printer->buffer, text.text, text.length);
    return true;
}

static bool is_known_by_name(const Function *function)
{
    const Code *code = function->code;
    return code->name && !code->script->module->is_foreign && code->name->function == function &&
           !value_exists(code->name->value);
}

static bool append_function(Printer *printer, const Function *function)
{
    const char *name = function_name(function);
    if (!printer->is_source) {
        buffer_printf(printer->buffer, "<function%s%s>", name ? " " : "", name ? name : "");
        return true;
    }
    if (function_is_builtin(function) || is_known_by_name(function)) {
        buffer_append(printer->buffer, name);
        return true;
    }
    buffer_append_char(printer->buffer, '(');
    bool goes_on = append_closure(printer, function);
    buffer_append_char(printer->buffer, ')');
    return goes_on;
}

static bool append_value(Printer *printer, Value value)
{
    bool goes_on = true;
    if (value.type == VALUE_BOOLEAN) {
        buffer_append(printer->buffer, value.boolean ? "true" : "false");
    } else if (value.type == VALUE_INTEGER) {
        buffer_append_integer(printer->buffer, value.integer);
    } else if (value.type == VALUE_PAIR) {
        number_append_text(printer->buffer, value.pair);
    } else if (value.type == VALUE_STRING) {
        append_quoted(printer->buffer, value.string);
    } else if (value.type == VALUE_LIST) {
        goes_on = append_list(printer, value.list);
    } else if (value.type == VALUE_MAP) {
        goes_on = append_map(printer, value.map);
    } else {
        goes_on = append_function(printer, value.function);
    }
    bool is_full = printer->buffer->length > printer->limit;
    return goes_on && (!is_full || (printer->out && writer_flush(printer->out, printer->error)));
}

bool value_append_literal(Buffer *buffer, Value value, size_t limit)
{
    return append_value(&(Printer){.buffer = buffer, .limit = limit}, value);
}

bool value_append(Buffer *buffer, Value value, size_t limit)
{
    if (value.type != VALUE_STRING) {
        return value_append_literal(buffer, value, limit);
    }
    buffer_append_bytes(buffer, value.string->text, value.string->length);
    return buffer->length <= limit;
}

void value_append_brief(Buffer *buffer, Value value)
{
    size_t limit = buffer->length + BRIEF_BYTES;
    if (value.type == VALUE_FUNCTION && !function_is_builtin(value.function)) {
        Source rest = function_text(value.function);
        Source line;
        source_take_line(&rest, &line);
        buffer_append_bytes(buffer, line.text, line.length);
        buffer_append(buffer, rest.length > 0 ? " ..." : "");
    } else {
        value_append_literal(buffer, value, limit);
    }
    if (buffer->length > limit) {
        buffer_truncate(buffer, limit);
        buffer_append(buffer, " ...");
    }
}

void value_fail(Error *error, const char *message, Value value)
{
    Buffer text = {0};
    value_append_brief(&text, value);
    error_set(error, ERROR_RUNTIME, "%s %s", message, buffer_text(&text));
    buffer_free(&text);
}

bool value_write(Writer *out, Value value, Error *error)
{
    if (value.type == VALUE_STRING) {
        return value_append(&out->text, value, SIZE_MAX);
    }
    return append_value(&(Printer){&out->text, PIECE_BYTES, out, error, .is_source = false}, value);
}

bool value_write_source(Writer *out, Value value, Error *error)
{
    return append_value(&(Printer){&out->text, PIECE_BYTES, out, error, .is_source = true}, value);
}
