/* Breaking prose into lines. */
#ifndef BASE_WRAP_H
#define BASE_WRAP_H

#include "base/buffer.h"

/* The columns that text takes. Colour codes and the later bytes of a character take none. */
size_t wrap_width(const char *text, size_t length);

/* Appends `text` and a newline, broken at spaces to fit `columns`. The first line goes on from
 * column `indent`, where the buffer is taken to stand, and the others are indented as far.
 * A newline in `text` is kept, and a word that is too long is not broken. */
void wrap_append(Buffer *buffer, const char *text, size_t indent, size_t columns);

#endif
