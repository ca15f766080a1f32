#include "base/utf8.h"

#include <stdbool.h>

/* Indexed by the number of bytes after the first. */
static const uint32_t least_codes[] = {0, 0x80, 0x800, 0x10000};
static const uint32_t lead_marks[] = {0, 0xC0, 0xE0, 0xF0};

static size_t last_reached(const uint32_t table[4], uint32_t value)
{
    size_t index = 3;
    while (value < table[index]) {
        index--;
    }
    return index;
}

uint32_t utf8_next(const char *text, size_t length, size_t *offset)
{
    uint32_t lead = (unsigned char)text[(*offset)++];
    size_t more = last_reached(lead_marks, lead);
    uint32_t code = lead - lead_marks[more];
    for (size_t i = *offset; i < *offset + more; i++) {
        if (i == length || (text[i] & 0xC0) != 0x80) {
            return UTF8_REPLACEMENT;
        }
        code = code << 6 | (text[i] & 0x3F);
    }
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (last_reached(least_codes, code) != more || is_surrogate || code > 0x10FFFF) {
        return UTF8_REPLACEMENT;
    }
    *offset += more;
    return code;
}

void utf8_append(Buffer *buffer, uint32_t code)
{
    size_t more = last_reached(least_codes, code);
    buffer_append_char(buffer, (char)(lead_marks[more] | code >> (6 * more)));
    while (more-- > 0) {
        buffer_append_char(buffer, (char)(0x80 | (code >> (6 * more) & 0x3F)));
    }
}
