#include "text/character.h"

#include "base/buffer.h"

#include <stdbool.h>

char *characters_tidy(const char *text, size_t length)
{
    Buffer tidy = {0};
    bool owes_space = false;
    for (size_t offset = 0; offset < length;) {
        Character character = character_at(text + offset, length - offset);
        if (character.kind == CHARACTER_BLANK) {
            owes_space = tidy.length > 0;
        } else if (character.kind != CHARACTER_INVISIBLE) {
            if (owes_space) {
                buffer_append_char(&tidy, ' ');
            }
            if (character.kind == CHARACTER_INVALID) {
                buffer_append(&tidy, UNREADABLE_CHARACTER);
            } else {
                buffer_append_bytes(&tidy, text + offset, character.length);
            }
            owes_space = false;
        }
        offset += character.length;
    }
    return buffer_take(&tidy);
}
