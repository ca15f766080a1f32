#include "web/bridge.h"

#include "base/integer.h"

#include <assert.h>
#include <string.h>

#ifdef __wasm__
#define IMPORTED(name) __attribute__((import_module("page"), import_name(name)))
#else
#define IMPORTED(name)
#endif

IMPORTED("send")
void page_send(const char *kind, const char *name, const char *body, size_t length);

/* If it has an answer, it adds that as an argument. */
IMPORTED("ask") bool page_ask(const char *kind, const char *subject);

static ARRAY(Buffer) arguments;
static size_t taken_count;

char *bridge_add_argument(size_t length)
{
    Buffer argument = {memory_zeroed(length + 1, 1), length, length + 1};
    ARRAY_PUSH(&arguments, argument);
    return argument.text;
}

void bridge_drop_arguments(void)
{
    while (arguments.count > 0) {
        buffer_free(&arguments.items[--arguments.count]);
    }
    taken_count = 0;
}

bool bridge_has_argument(void)
{
    return taken_count < arguments.count;
}

Source bridge_take_source(const char *name)
{
    assert(bridge_has_argument());
    const Buffer *argument = &arguments.items[taken_count++];
    return (Source){name, argument->text, argument->length, 1};
}

const char *bridge_take_string(void)
{
    return bridge_take_source("").text;
}

int64_t bridge_take_integer(void)
{
    Source digits = bridge_take_source("");
    int64_t value = 0;
    return integer_from_digits(digits.text, digits.length, &value) ? value : -1;
}

StringList bridge_take_the_rest(void)
{
    StringList rest = {0};
    while (bridge_has_argument()) {
        ARRAY_PUSH(&rest, bridge_take_string());
    }
    return rest;
}

Source bridge_take_file(void)
{
    return bridge_take_source(bridge_take_string());
}

Input bridge_take_input(void)
{
    Source file = bridge_take_file();
    return input_from_text(file.name, file.text, file.length);
}

Style bridge_take_style(void)
{
    int columns = (int)bridge_take_integer();
    return (Style){.colour = true, .unicode = true, .columns = columns, .is_screen = true};
}

void bridge_send(const char *kind, const char *name, const Buffer *body)
{
    page_send(kind, name, buffer_text(body), body->length);
}

void bridge_send_result(Buffer *json)
{
    bridge_send("result", "", json);
    buffer_free(json);
}

void bridge_send_error(const Error *error, Style style)
{
    if (error->class != ERROR_NONE) {
        Writer message = {.style = style};
        diagnostic_write(&message, error);
        bridge_send("error", "", &message.text);
        buffer_free(&message.text);
    }
}

static bool send_text(Writer *writer, const Buffer *text, Error *error)
{
    (void)writer;
    (void)error;
    if (text->length > 0) {
        bridge_send("text", "", text);
    }
    return true;
}

Writer page_writer(Style style)
{
    return (Writer){.style = style, .send = send_text};
}

/* Nothing raises the interrupt flag here, so flushing cannot fail. */
void page_writer_send(Writer *writer)
{
    writer_flush(writer, &(Error){0});
}

void page_writer_finish(Writer *writer, Error *error)
{
    page_writer_send(writer);
    buffer_free(&writer->text);
    bridge_send_error(error, writer->style);
    error_clear(error);
}

bool bridge_ask(const char *kind, const char *subject, Source *answer)
{
    assert(!bridge_has_argument());
    bool is_answered = page_ask(kind, subject);
    if (is_answered) {
        *answer = bridge_take_source("");
    }
    return is_answered;
}

void json_append_faults(Buffer *json, const Error *error, const Source *script)
{
    buffer_append_char(json, '[');
    if (script && error->place.name && strcmp(error->place.name, script->name) == 0) {
        Buffer message = {0};
        buffer_append(&message, error->message);
        if (error->hint) {
            buffer_printf(&message, "\nhint: %s", error->hint);
        }
        buffer_printf(json, "{\"from\":%zu,\"to\":%zu,\"message\":", error->place.span.start,
                      error->place.span.end);
        json_append_string(json, buffer_text(&message));
        buffer_append_char(json, '}');
        buffer_free(&message);
    }
    buffer_append_char(json, ']');
}

const char *json_boolean(bool value)
{
    return value ? "true" : "false";
}

void json_begin_item(Buffer *json)
{
    buffer_append(json, json->text[json->length - 1] == '[' ? "" : ",");
}
