/* The atoms of free text. re2c turns this file into C. */
#include "text/scanner_lexer.h"

#include "base/integer.h"

#include <string.h>

/*!re2c
!include "common.re";

// Beyond ASCII, all is a letter but for the blocks of punctuation, arrows and pictures.
tail = [\x80-\xBF];
times = "\xC3\x97" | "\xC2\xB7" | "\xE2\x8B\x85";
letter = [A-Za-z] | "\xC2\xB5" | "\xC3" (tail \ [\x97\xB7]) | [\xC4-\xDF] tail
       | [\xE0\xE1\xE4-\xED] tail tail | "\xE3" [\x81-\xBF] tail;
apostrophe = "'" | "\xE2\x80\x99";
word = letter+ (apostrophe letter+)*;

// Node prints [Array] or [Object] for what lies more than two levels down.
ellipsis = "."{3,} | "\xE2\x80\xA6" | "[Array]" | "[Object]";

escape = "\x1B" ("[" [0-?]* [ -/]* [@-~] | [ -/]* [0-~])?;
*/

/* A program that holds its leaves as floating point prints 5 as 5.0. */
static bool read_value(const char *digit, const char *end, int64_t *value)
{
    bool fits = true;
    for (; fits && digit < end && *digit != '.'; digit++) {
        fits = integer_multiply(*value, 10, value) && integer_add(*value, *digit - '0', value);
    }
    return fits;
}

void atom_advance(const Source *source, Atom *atom)
{
    const char *cursor = source->text + atom->span.end;
    const char *const limit = source->text + source->length;
    const char *marker = cursor;
    const char *start = cursor;
    AtomKind kind = ATOM_END;

    for (;;) {
        start = cursor;
        /*!re2c
        blank+ { continue; }

        newline                 { kind = ATOM_LINE_END; break; }
        integer ("." "0"+)?     { kind = ATOM_INTEGER; break; }
        integer ("." integer)+  { kind = ATOM_DECIMAL; break; }
        word                    { kind = ATOM_WORD; break; }
        [[({]                   { kind = ATOM_OPEN; break; }
        [\])}]                  { kind = ATOM_CLOSE; break; }
        ","                     { kind = ATOM_COMMA; break; }
        [+*] | times            { kind = ATOM_OPERATOR; break; }
        ellipsis                { kind = ATOM_ELLIPSIS; break; }
        "->" | "=>" | multibyte { kind = ATOM_SIGN; break; }
        *                       { kind = ATOM_SIGN; break; }
        $                       { kind = ATOM_END; break; }
        */
    }
    int64_t value = 0;
    if (kind == ATOM_INTEGER && !read_value(start, cursor, &value)) {
        kind = ATOM_DECIMAL;
    }
    Span span = {(size_t)(start - source->text), (size_t)(cursor - source->text)};
    *atom = (Atom){kind, start < limit ? *start : '\0', span, value};
}

Source source_without_colours(const Source *source, Buffer *plain)
{
    if (source->length == 0 || !memchr(source->text, '\033', source->length)) {
        return *source;
    }
    const char *cursor = source->text;
    const char *const limit = source->text + source->length;
    const char *marker = cursor;
    for (;;) {
        const char *start = cursor;
        /*!re2c
        escape { continue; }
        *      { buffer_append_char(plain, *start); continue; }
        $      { break; }
        */
    }
    return (Source){source->name, buffer_text(plain), plain->length, source->first_line};
}
