/* The lexer of the language. re2c turns this file into C. */
#include "lang/syntax/token.h"

Token token_scan(const Source *source, size_t offset)
{
    const char *cursor = source->text + offset;
    const char *const limit = source->text + source->length;
    const char *marker = cursor;
    const char *start = cursor;
    TokenKind kind = TOKEN_END_OF_TEXT;
    bool follows_newline = false;

    for (;;) {
        start = cursor;
        /*!re2c
        !include "common.re";

        name = [A-Za-z_] [A-Za-z0-9_]*;
        open_string = ["] ([^"\\\r\n] | [\\] [^\r\n])*;

        blank+ | comment { continue; }
        newline          { follows_newline = true; continue; }

        "and"    { kind = TOKEN_AND; break; }
        "assert" { kind = TOKEN_ASSERT; break; }
        "do"     { kind = TOKEN_DO; break; }
        "else"   { kind = TOKEN_ELSE; break; }
        "end"    { kind = TOKEN_END; break; }
        "false"  { kind = TOKEN_FALSE; break; }
        "fn"     { kind = TOKEN_FN; break; }
        "for"    { kind = TOKEN_FOR; break; }
        "if"     { kind = TOKEN_IF; break; }
        "in"     { kind = TOKEN_IN; break; }
        "let"    { kind = TOKEN_LET; break; }
        "match"  { kind = TOKEN_MATCH; break; }
        "not"    { kind = TOKEN_NOT; break; }
        "or"     { kind = TOKEN_OR; break; }
        "print"  { kind = TOKEN_PRINT; break; }
        "then"   { kind = TOKEN_THEN; break; }
        "true"   { kind = TOKEN_TRUE; break; }

        name            { kind = TOKEN_NAME; break; }
        integer         { kind = TOKEN_INTEGER; break; }
        open_string ["] { kind = TOKEN_STRING; break; }

        "["  { kind = TOKEN_OPEN_SQUARE; break; }
        "]"  { kind = TOKEN_CLOSE_SQUARE; break; }
        "("  { kind = TOKEN_OPEN_ROUND; break; }
        ")"  { kind = TOKEN_CLOSE_ROUND; break; }
        "{"  { kind = TOKEN_OPEN_CURLY; break; }
        "}"  { kind = TOKEN_CLOSE_CURLY; break; }
        ","  { kind = TOKEN_COMMA; break; }
        ";"  { kind = TOKEN_SEMICOLON; break; }
        ":"  { kind = TOKEN_COLON; break; }
        ".." { kind = TOKEN_DOTS; break; }
        "="  { kind = TOKEN_ASSIGN; break; }
        "=>" { kind = TOKEN_ARROW; break; }
        "+"  { kind = TOKEN_PLUS; break; }
        "-"  { kind = TOKEN_MINUS; break; }
        "*"  { kind = TOKEN_STAR; break; }
        "/"  { kind = TOKEN_SLASH; break; }
        "%"  { kind = TOKEN_PERCENT; break; }
        "==" { kind = TOKEN_EQUAL; break; }
        "!=" { kind = TOKEN_NOT_EQUAL; break; }
        "<"  { kind = TOKEN_LESS; break; }
        "<=" { kind = TOKEN_LESS_EQUAL; break; }
        ">"  { kind = TOKEN_GREATER; break; }
        ">=" { kind = TOKEN_GREATER_EQUAL; break; }

        open_string         { kind = TOKEN_OPEN_STRING; break; }
        integer "." integer { kind = TOKEN_FRACTION; break; }
        multibyte           { kind = TOKEN_STRAY; break; }
        *                   { kind = TOKEN_STRAY; break; }
        $                   { kind = TOKEN_END_OF_TEXT; break; }
        */
    }
    Span span = {(size_t)(start - source->text), (size_t)(cursor - source->text)};
    return (Token){kind, span, follows_newline};
}
