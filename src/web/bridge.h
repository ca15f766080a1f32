/* How the page calls the library in WebAssembly. page/library.js is the other side.
 *
 * The page adds arguments, which are all strings of bytes, and calls a function of calls.h. That
 * sends messages as it works, of these kinds:
 *
 *     text, error    what a terminal would show on its two streams
 *     figure         SVG
 *     player, film   the player's page, and the JSON of a detour in it
 *     clear          the screen is to be cleared
 *     said           a student's line, before the tutor's response
 *     result         JSON, which the call returns to the page
 *     others         files, which have names
 */
#ifndef WEB_BRIDGE_H
#define WEB_BRIDGE_H

#include "snailfish.h"

/* The linker exports what is visible. */
#define EXPORTED __attribute__((visibility("default")))

/* Room for the page to write the next argument. */
EXPORTED char *bridge_add_argument(size_t length);
EXPORTED void bridge_drop_arguments(void);

/* Each of these takes the next argument, which lasts until the end of the call. */
bool bridge_has_argument(void);
const char *bridge_take_string(void);
int64_t bridge_take_integer(void);
Source bridge_take_source(const char *name);

/* Takes all that are left. The caller frees the items. */
StringList bridge_take_the_rest(void);

/* Takes two: a file's name, and its bytes. */
Source bridge_take_file(void);
Input bridge_take_input(void);

/* Takes the number of columns that the page has room for. */
Style bridge_take_style(void);

void bridge_send(const char *kind, const char *name, const Buffer *body);

/* Frees what it has sent. */
void bridge_send_result(Buffer *json);

/* Sends nothing if there is no error. */
void bridge_send_error(const Error *error, Style style);

/* A writer that sends its text to the page. */
Writer page_writer(Style style);

/* Sends what has been written so far. */
void page_writer_send(Writer *writer);

/* Sends the rest, and then any error, and frees both. */
void page_writer_finish(Writer *writer, Error *error);

/* Has the page supply a "file" of some name, the "names" of its files, one on each line, or a
 * "graph" for some DOT text. False if it cannot. The answer lasts until the end of the call. */
bool bridge_ask(const char *kind, const char *subject, Source *answer);

/* A list, with the error if it lies in `script`, which may be NULL. */
void json_append_faults(Buffer *json, const Error *error, const Source *script);

const char *json_boolean(bool value);

/* Appends a comma, unless a list has just been opened. */
void json_begin_item(Buffer *json);

#endif
