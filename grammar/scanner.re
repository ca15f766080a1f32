/* The lexemes of free text. re2c turns this file into C. */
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
static void read_value(const Source *source, Lexeme *lexeme)
{
    const char *digits = source->text + lexeme->span.start;
    size_t length = 1;
    while (lexeme->span.start + length < lexeme->span.end && digits[length] != '.') {
        length++;
    }
    if (!integer_from_digits(digits, length, &lexeme->value)) {
        lexeme->kind = LEXEME_DECIMAL;
    }
}

Lexeme lexeme_at(const Source *source, size_t offset)
{
    const char *cursor = source->text + offset;
    const char *const limit = source->text + source->length;
    const char *marker = cursor;
    const char *start = cursor;
    Lexeme lexeme = {0};

    for (;;) {
        start = cursor;
        /*!re2c
        blank+ { continue; }

        newline                 { lexeme.kind = LEXEME_LINE_END; break; }
        integer ("." "0"+)?     { lexeme.kind = LEXEME_INTEGER; break; }
        integer ("." integer)+  { lexeme.kind = LEXEME_DECIMAL; break; }
        word                    { lexeme.kind = LEXEME_WORD; break; }
        [[({]                   { lexeme.kind = LEXEME_OPEN; break; }
        [\])}]                  { lexeme.kind = LEXEME_CLOSE; break; }
        ","                     { lexeme.kind = LEXEME_COMMA; break; }
        [+*] | times            { lexeme.kind = LEXEME_OPERATOR; break; }
        ellipsis                { lexeme.kind = LEXEME_ELLIPSIS; break; }
        "->" | "=>" | multibyte { lexeme.kind = LEXEME_SIGN; break; }
        *                       { lexeme.kind = LEXEME_SIGN; break; }
        $                       { lexeme.kind = LEXEME_END; break; }
        */
    }
    lexeme.first = start < limit ? *start : '\0';
    lexeme.span = (Span){(size_t)(start - source->text), (size_t)(cursor - source->text)};
    if (lexeme.kind == LEXEME_INTEGER) {
        read_value(source, &lexeme);
    }
    return lexeme;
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
