#include "base/display.h"

#include "base/platform.h"

#include <stdbool.h>
#include <wchar.h>

/* Appends the first character of `text`. Returns the bytes that it took, and adds its columns. */
static size_t append_character(Buffer *buffer, const char *text, size_t length, size_t *columns)
{
    if (text[0] == '\t') {
        buffer_append_char(buffer, ' ');
        *columns += 1;
        return 1;
    }
    mbstate_t state = {0};
    wchar_t character = 0;
    size_t size = mbrtowc(&character, text, length, &state);
    int width = size >= 1 && size <= length ? platform_character_width(character) : -1;
    if (width < 0) {
        buffer_printf(buffer, "\\x%02X", (unsigned char)text[0]);
        *columns += 4;
        return 1;
    }
    buffer_append_bytes(buffer, text, size);
    *columns += (size_t)width;
    return size;
}

size_t display_append(Buffer *buffer, const char *text, size_t length)
{
    size_t columns = 0;
    for (size_t done = 0; done < length;) {
        done += append_character(buffer, text + done, length - done, &columns);
    }
    return columns;
}

static bool starts_character(char byte)
{
    return ((unsigned char)byte & 0xC0) != 0x80;
}

size_t display_character_count(const char *text, size_t length)
{
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += starts_character(text[i]);
    }
    return count;
}

size_t display_prefix_length(const char *text, size_t length, size_t count)
{
    for (size_t i = 0; i < length; i++) {
        if (starts_character(text[i]) && count-- == 0) {
            return i;
        }
    }
    return length;
}
