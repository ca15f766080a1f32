/* Growable text. A Buffer starts as {0}, and its text is always NUL-terminated. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/attributes.h"

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *text; /* NULL until something is appended; buffer_text() never is */
    size_t length;
    size_t capacity;
} Buffer;

void buffer_append(Buffer *buffer, const char *text);
void buffer_append_bytes(Buffer *buffer, const char *bytes, size_t length);
void buffer_append_char(Buffer *buffer, char byte);
void buffer_append_repeated(Buffer *buffer, const char *text, size_t times);
void buffer_append_integer(Buffer *buffer, int64_t value);

/* A count with its noun: "1 step", "20,000 steps". With a NULL noun, the digits alone. */
void buffer_append_count(Buffer *buffer, uint64_t count, const char *noun);

PRINTF_LIKE(2) void buffer_printf(Buffer *buffer, const char *format, ...);
VPRINTF_LIKE(2) void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments);

/* Makes room for `extra` more bytes, and returns where they go. */
char *buffer_reserve(Buffer *buffer, size_t extra);

const char *buffer_text(const Buffer *buffer);

/* Keeps the first `length` bytes, and the memory for reuse. */
void buffer_truncate(Buffer *buffer, size_t length);

/* Hands the text to the caller to free(), and leaves the buffer empty. */
char *buffer_take(Buffer *buffer);

void buffer_free(Buffer *buffer);

#endif
