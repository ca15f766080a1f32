/* The language's tokens. grammar/language.re implements the lexer. */
#ifndef LANG_SYNTAX_TOKEN_H
#define LANG_SYNTAX_TOKEN_H

#include "base/source.h"

typedef enum {
    TOKEN_END_OF_TEXT,
    TOKEN_INTEGER,
    TOKEN_STRING,
    TOKEN_NAME,

    TOKEN_AND,
    TOKEN_ASSERT,
    TOKEN_DO,
    TOKEN_ELSE,
    TOKEN_END,
    TOKEN_FALSE,
    TOKEN_FN,
    TOKEN_FOR,
    TOKEN_IF,
    TOKEN_IN,
    TOKEN_LET,
    TOKEN_MATCH,
    TOKEN_NOT,
    TOKEN_OR,
    TOKEN_PRINT,
    TOKEN_THEN,
    TOKEN_TRUE,

    TOKEN_OPEN_SQUARE,
    TOKEN_CLOSE_SQUARE,
    TOKEN_OPEN_ROUND,
    TOKEN_CLOSE_ROUND,
    TOKEN_OPEN_CURLY,
    TOKEN_CLOSE_CURLY,
    TOKEN_COMMA,
    TOKEN_SEMICOLON,
    TOKEN_COLON,
    TOKEN_DOTS,
    TOKEN_ASSIGN,
    TOKEN_ARROW,

    TOKEN_PLUS,
    TOKEN_MINUS,
    TOKEN_STAR,
    TOKEN_SLASH,
    TOKEN_PERCENT,
    TOKEN_EQUAL,
    TOKEN_NOT_EQUAL,
    TOKEN_LESS,
    TOKEN_LESS_EQUAL,
    TOKEN_GREATER,
    TOKEN_GREATER_EQUAL,

    /* These fit no rule of the grammar. */
    TOKEN_OPEN_STRING,
    TOKEN_FRACTION,
    TOKEN_STRAY
} TokenKind;

typedef struct {
    TokenKind kind;
    Span span;
    bool follows_newline; /* line ends are not tokens: the parser decides where they matter */
} Token;

/* The first token at or after `offset`, past blanks and comments. */
Token token_scan(const Source *source, size_t offset);

static inline bool token_is_keyword(TokenKind kind)
{
    return kind >= TOKEN_AND && kind <= TOKEN_TRUE;
}

#endif
