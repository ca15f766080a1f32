/* One character of UTF-8, and its class by Unicode's own tables. re2c turns this file into C. */
#include "text/character.h"

/*!include:re2c "unicode_categories.re" */

Character character_at(const char *text, size_t length)
{
    const char *cursor = text;
    const char *const limit = text + length;
    const char *marker = cursor;
    CharacterKind kind = CHARACTER_INVALID;

    for (;;) {
        /*!re2c
        !include "common.re";
        re2c:flags:utf-8 = 1;

        // Some scripts are spelt with the two joiners.
        Z | Cc              { kind = CHARACTER_BLANK; break; }
        Cf \ [\u200C\u200D] { kind = CHARACTER_INVISIBLE; break; }
        [^] \ Cs            { kind = CHARACTER_VISIBLE; break; }
        *                   { break; }
        $                   { break; }
        */
    }
    return (Character){kind, (size_t)(cursor - text)};
}
