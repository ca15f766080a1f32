/* The tokens of a number's text. grammar/number.re implements this. */
#ifndef TEXT_NUMBER_LEXER_H
#define TEXT_NUMBER_LEXER_H

#include "base/source.h"

typedef enum {
    NUMBER_TOKEN_END,
    NUMBER_TOKEN_INTEGER,
    NUMBER_TOKEN_OPEN,
    NUMBER_TOKEN_CLOSE,
    NUMBER_TOKEN_COMMA,
    NUMBER_TOKEN_OTHER
} NumberTokenKind;

typedef struct {
    NumberTokenKind kind;
    Span span;
} NumberToken;

/* The first token at or after `offset`, past blanks and comments. */
NumberToken number_lexer_scan(const Source *source, size_t offset);

#endif
