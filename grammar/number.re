/* The tokens of a number in a homework. re2c turns this file into C. */
#include "text/number_lexer.h"

NumberToken number_lexer_scan(const Source *source, size_t offset)
{
    const char *cursor = source->text + offset;
    const char *const limit = source->text + source->length;
    const char *marker = cursor;
    const char *start = cursor;
    NumberTokenKind kind = NUMBER_TOKEN_END;

    for (;;) {
        start = cursor;
        /*!re2c
        !include "common.re";

        blank+ | newline | comment { continue; }

        integer       { kind = NUMBER_TOKEN_INTEGER; break; }
        "["           { kind = NUMBER_TOKEN_OPEN; break; }
        "]"           { kind = NUMBER_TOKEN_CLOSE; break; }
        ","           { kind = NUMBER_TOKEN_COMMA; break; }
        multibyte     { kind = NUMBER_TOKEN_OTHER; break; }
        *             { kind = NUMBER_TOKEN_OTHER; break; }
        $             { kind = NUMBER_TOKEN_END; break; }
        */
    }
    return (NumberToken){kind, {(size_t)(start - source->text), (size_t)(cursor - source->text)}};
}
