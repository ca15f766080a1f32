#include "text/character.h"

#include "base/buffer.h"
#include "base/random.h"

#include <wctype.h>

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

/* Decodes the next character, in lower case. */
static uint32_t take_folded(const char **text)
{
    unsigned char lead = (unsigned char)*(*text)++;
    uint32_t code = lead & (lead < 0x80   ? 0x7FU
                            : lead < 0xE0 ? 0x1FU
                            : lead < 0xF0 ? 0x0FU
                                          : 0x07U);
    while (lead >= 0x80 && ((unsigned char)**text & 0xC0) == 0x80) {
        code = code << 6 | ((unsigned char)*(*text)++ & 0x3FU);
    }
    return (uint32_t)towlower((wint_t)code);
}

bool characters_match(const char *a, const char *b)
{
    while (*a && *b) {
        if (take_folded(&a) != take_folded(&b)) {
            return false;
        }
    }
    return *a == *b;
}

uint64_t characters_hash(const char *text)
{
    uint64_t hash = 0;
    while (*text) {
        hash = random_mix(hash + take_folded(&text));
    }
    return hash;
}
