/* Values as text. A string is bare when it is printed alone, and quoted anywhere else. */
#ifndef LANG_VALUE_VALUE_TEXT_H
#define LANG_VALUE_VALUE_TEXT_H

#include "base/buffer.h"
#include "base/writer.h"
#include "lang/value/value.h"

/* The value as one would type it. Gives up, returning false, once the buffer is past `limit`. */
bool value_append_literal(Buffer *buffer, Value value, size_t limit);

/* The same, cut to a few lines for a message. */
void value_append_brief(Buffer *buffer, Value value);

/* The same in full. It streams, and fails on Ctrl-C or a failed write. The caller flushes. */
bool value_write_literal(Writer *out, Value value, Error *error);

/* What `print` shows, likewise. */
bool value_write(Writer *out, Value value, Error *error);

/* The byte that a backslash and `letter` stand for in a string, or 0 if there is none. */
char value_unescape(char letter);

#endif
