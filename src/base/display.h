/* Users' text on a terminal: made harmless, and measured in columns. */
#ifndef BASE_DISPLAY_H
#define BASE_DISPLAY_H

#include "base/buffer.h"

/* Appends `text` with tabs as spaces and whatever the locale cannot print as \xNN.
 * Returns the number of columns that the result takes. */
size_t display_append(Buffer *buffer, const char *text, size_t length);

/* The number of UTF-8 characters, whatever the locale. */
size_t display_character_count(const char *text, size_t length);

/* The bytes of the first `count` characters, or `length` if there are fewer. */
size_t display_prefix_length(const char *text, size_t length, size_t count);

#endif
