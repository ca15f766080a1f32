#include "text/number_writer.h"

void number_append_text(Buffer *buffer, const Number *number)
{
    if (!number_is_pair(number)) {
        buffer_append_integer(buffer, number_value(number));
        return;
    }
    buffer_append_char(buffer, '[');
    number_append_text(buffer, number_child(number, SIDE_LEFT));
    buffer_append_char(buffer, ',');
    number_append_text(buffer, number_child(number, SIDE_RIGHT));
    buffer_append_char(buffer, ']');
}
