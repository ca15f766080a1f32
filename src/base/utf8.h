/* The characters of UTF-8 text, for files whose encoding must not depend on the locale. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/buffer.h"

enum { UTF8_REPLACEMENT = 0xFFFD };
#define UTF8_REPLACEMENT_TEXT "\xEF\xBF\xBD"

/* The character at `*offset`, which moves past it. A byte that starts none is UTF8_REPLACEMENT. */
uint32_t utf8_next(const char *text, size_t length, size_t *offset);

void utf8_append(Buffer *buffer, uint32_t code);

#endif
