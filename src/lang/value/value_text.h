/* Values as text. A string is bare when it is printed alone, and quoted anywhere else. */
#ifndef LANG_VALUE_VALUE_TEXT_H
#define LANG_VALUE_VALUE_TEXT_H

#include "base/writer.h"
#include "lang/value/value.h"

/* The value as one would type it, but a function only by its name. Gives up, returning false,
 * once the buffer is past `limit`. */
bool value_append_literal(Buffer *buffer, Value value, size_t limit);

/* The same, but a string is bare. */
bool value_append(Buffer *buffer, Value value, size_t limit);

/* A literal cut to a few lines for a message, in which a function shows its definition. */
void value_append_brief(Buffer *buffer, Value value);

/* Sets an ERROR_RUNTIME that reads "MESSAGE VALUE". */
void value_fail(Error *error, const char *message, Value value);

/* What `print` shows. It streams, and fails on Ctrl-C or a failed write. The caller flushes. */
bool value_write(Writer *out, Value value, Error *error);

/* Likewise, code that gives the value again. It also fails on a function that no code can give. */
bool value_write_source(Writer *out, Value value, Error *error);

/* The byte that a backslash and `letter` stand for in a string, or 0 if there is none. */
char value_unescape(char letter);

#endif
