/* The smallest pieces of free text. grammar/scanner.re implements this. */
#ifndef TEXT_SCANNER_LEXER_H
#define TEXT_SCANNER_LEXER_H

#include "base/buffer.h"
#include "base/source.h"

#include <stdint.h>

typedef enum {
    LEXEME_END,
    LEXEME_LINE_END,
    LEXEME_INTEGER,
    LEXEME_DECIMAL,
    LEXEME_WORD,
    LEXEME_OPEN,  /* of any shape */
    LEXEME_CLOSE, /* likewise */
    LEXEME_COMMA,
    LEXEME_OPERATOR,
    LEXEME_ELLIPSIS, /* what a printer puts for a part that it leaves out */
    LEXEME_SIGN
} LexemeKind;

typedef struct {
    LexemeKind kind;
    char first; /* its first byte, which tells the shape of a bracket */
    Span span;
    int64_t value; /* of an integer */
} Lexeme;

/* Replaces `lexeme` with the one after it, past blanks. */
void lexeme_advance(const Source *source, Lexeme *lexeme);

/* The first lexeme at or after `offset`. */
static inline Lexeme lexeme_at(const Source *source, size_t offset)
{
    Lexeme lexeme = {.span.end = offset};
    lexeme_advance(source, &lexeme);
    return lexeme;
}

static inline Lexeme lexeme_after(const Source *source, Lexeme lexeme)
{
    return lexeme_at(source, lexeme.span.end);
}

/* `source` itself if it has no colour codes or other escape sequences, or else a copy in `plain`
 * without them. */
Source source_without_colours(const Source *source, Buffer *plain);

#endif
