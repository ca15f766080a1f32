#include "base/buffer.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

char *buffer_reserve(Buffer *buffer, size_t extra)
{
    size_t needed = buffer->length + extra + 1;
    if (!buffer->text || needed > buffer->capacity) {
        buffer->text = memory_grow(buffer->text, &buffer->capacity, needed, 1);
        buffer->text[buffer->length] = '\0';
    }
    return buffer->text + buffer->length;
}

void buffer_append_bytes(Buffer *buffer, const char *bytes, size_t length)
{
    char *end = buffer_reserve(buffer, length);
    memcpy(end, bytes, length);
    end[length] = '\0';
    buffer->length += length;
}

void buffer_append(Buffer *buffer, const char *text)
{
    buffer_append_bytes(buffer, text, strlen(text));
}

void buffer_append_char(Buffer *buffer, char byte)
{
    buffer_append_bytes(buffer, &byte, 1);
}

void buffer_append_repeated(Buffer *buffer, const char *text, size_t times)
{
    for (size_t i = 0; i < times; i++) {
        buffer_append(buffer, text);
    }
}

/* printf would take most of the time of a trace. */
void buffer_append_integer(Buffer *buffer, int64_t value)
{
    char digits[sizeof "-9223372036854775808"];
    size_t start = sizeof digits;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (value < 0) {
        digits[--start] = '-';
    }
    buffer_append_bytes(buffer, digits + start, sizeof digits - start);
}

void buffer_append_count(Buffer *buffer, uint64_t count, const char *noun)
{
    if (count >= 1000) {
        buffer_append_count(buffer, count / 1000, NULL);
        buffer_printf(buffer, ",%03" PRIu64, count % 1000);
    } else {
        buffer_append_integer(buffer, (int64_t)count);
    }
    if (noun) {
        buffer_printf(buffer, " %s%s", noun, count == 1 ? "" : "s");
    }
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments)
{
    enum { USUAL_LENGTH = 127 };
    va_list again;
    va_copy(again, arguments);
    int length =
        vsnprintf(buffer_reserve(buffer, USUAL_LENGTH), USUAL_LENGTH + 1, format, arguments);
    if (length > USUAL_LENGTH) {
        vsnprintf(buffer_reserve(buffer, (size_t)length), (size_t)length + 1, format, again);
    }
    va_end(again);
    buffer->length += length > 0 ? (size_t)length : 0;
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->text ? buffer->text : "";
}

void buffer_truncate(Buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->text[length] = '\0';
    }
}

char *buffer_take(Buffer *buffer)
{
    buffer_reserve(buffer, 0);
    char *text = buffer->text;
    *buffer = (Buffer){0};
    return text;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->text);
    *buffer = (Buffer){0};
}
