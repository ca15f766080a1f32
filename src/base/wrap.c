#include "base/wrap.h"

#include <stdbool.h>
#include <string.h>

void wrap_append(Buffer *buffer, const char *text, size_t indent, size_t columns)
{
    size_t column = indent;
    while (*text) {
        size_t gap = strspn(text, " ");
        size_t word = strcspn(text + gap, " \n");
        bool is_break = text[gap] == '\n';
        if (is_break || (column > indent && column + gap + word > columns)) {
            text += gap + is_break;
            buffer_append_char(buffer, '\n');
            buffer_append_repeated(buffer, " ", *text == '\n' ? 0 : indent);
            column = indent;
        } else {
            buffer_append_bytes(buffer, text, gap + word);
            text += gap + word;
            column += gap + word;
        }
    }
    buffer_append_char(buffer, '\n');
}
