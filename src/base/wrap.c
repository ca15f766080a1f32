#include "base/wrap.h"

#include <stdbool.h>
#include <string.h>

size_t wrap_width(const char *text, size_t length)
{
    size_t width = 0;
    for (size_t at = 0; at < length; at++) {
        if (text[at] == '\033') {
            at += strcspn(text + at, "m");
        } else {
            width += ((unsigned char)text[at] & 0xC0) != 0x80;
        }
    }
    return width;
}

void wrap_append(Buffer *buffer, const char *text, size_t indent, size_t columns)
{
    size_t column = indent;
    while (*text) {
        size_t gap = strspn(text, " ");
        size_t word = strcspn(text + gap, " \n");
        size_t width = wrap_width(text, gap + word);
        bool is_break = text[gap] == '\n';
        if (is_break || (column > indent && column + width > columns)) {
            text += gap + is_break;
            buffer_append_char(buffer, '\n');
            buffer_append_repeated(buffer, " ", *text == '\n' ? 0 : indent);
            column = indent;
        } else {
            buffer_append_bytes(buffer, text, gap + word);
            text += gap + word;
            column += width;
        }
    }
    buffer_append_char(buffer, '\n');
}
