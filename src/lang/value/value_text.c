#include "lang/value/value_text.h"

#include "base/interrupt.h"
#include "base/output.h"
#include "lang/value/list.h"
#include "text/number_writer.h"

#include <string.h>

static const char escape_letters[] = "nt\"\\";
static const char escaped_bytes[] = "\n\t\"\\";

/* Text collects in `buffer`. Past `limit` it goes to `out`, or with no `out` the writing stops. */
typedef struct {
    Buffer *buffer;
    size_t limit;
    Writer *out;
    Error *error;
} Sink;

static bool append_value(const Sink *sink, Value value);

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
    for (const char *byte = string->text; *byte; byte++) {
        const char *found = strchr(escaped_bytes, *byte);
        if (found) {
            buffer_printf(buffer, "\\%c", escape_letters[found - escaped_bytes]);
        } else {
            buffer_append_char(buffer, *byte);
        }
    }
    buffer_append_char(buffer, '"');
}

static bool make_room(const Sink *sink)
{
    if (sink->buffer->length <= sink->limit) {
        return true;
    }
    return sink->out && writer_flush(sink->out, sink->error);
}

static bool append_list(const Sink *sink, const List *list)
{
    buffer_append_char(sink->buffer, '{');
    for (size_t i = 0; i < list_count(list); i++) {
        buffer_append(sink->buffer, i > 0 ? ", " : "");
        Value item = list_get(list, i);
        bool goes_on = append_value(sink, item);
        value_release(item);
        if (!goes_on) {
            return false;
        }
    }
    buffer_append_char(sink->buffer, '}');
    return true;
}

static bool append_value(const Sink *sink, Value value)
{
    if (value.type == VALUE_BOOLEAN) {
        buffer_append(sink->buffer, value.boolean ? "true" : "false");
    } else if (value.type == VALUE_INTEGER) {
        buffer_append_integer(sink->buffer, value.integer);
    } else if (value.type == VALUE_PAIR) {
        number_append_text(sink->buffer, value.pair);
    } else if (value.type == VALUE_STRING) {
        append_quoted(sink->buffer, value.string);
    } else if (!append_list(sink, value.list)) {
        return false;
    }
    return make_room(sink);
}

bool value_append_literal(Buffer *buffer, Value value, size_t limit)
{
    return append_value(&(Sink){buffer, limit, NULL, NULL}, value);
}

void value_append_brief(Buffer *buffer, Value value)
{
    size_t limit = buffer->length + 300;
    if (!value_append_literal(buffer, value, limit)) {
        buffer_truncate(buffer, limit);
        buffer_append(buffer, " ...");
    }
}

bool value_write_literal(Writer *out, Value value, Error *error)
{
    enum { PIECE_BYTES = 8192 };
    return append_value(&(Sink){&out->text, PIECE_BYTES, out, error}, value);
}

bool value_write(Writer *out, Value value, Error *error)
{
    if (value.type != VALUE_STRING) {
        return value_write_literal(out, value, error);
    }
    buffer_append(&out->text, value.string->text);
    return true;
}
