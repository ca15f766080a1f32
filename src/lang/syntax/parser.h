/* What the parts of the parser share.
 *
 * After the first error the parser sees only the end of the text, so every rule finishes by
 * itself and returns some node. No rule needs to check whether another has failed.
 */
#ifndef LANG_SYNTAX_PARSER_H
#define LANG_SYNTAX_PARSER_H

#include "base/arena.h"
#include "lang/syntax/parse.h"
#include "lang/syntax/token.h"

/* What the parser is inside of. */
typedef struct {
    Token opener;        /* the innermost bracket or block; TOKEN_END_OF_TEXT if none */
    bool skips_newlines; /* whether a line end is just a blank here */
} Enclosure;

/* Which statements may stand here, and where their names go. */
typedef struct {
    Definition *function; /* whose body this is, or NULL at the top level */
    bool is_in_loop;
} Surroundings;

typedef struct {
    const Source *source;
    Symbols *symbols;
    Token token; /* the next one */
    Token read;  /* the one before it */
    Enclosure enclosure;
    Surroundings surroundings;
    int nesting;
    Arena arena; /* these three last until the top-level statement has been taken */
    ARRAY(Value) constants;
    Expr *spare_nodes; /* left over from folding constants */
    ParseStatus status;
    Error *error;
} Parser;

/* parser.c: moving through the tokens */

Token parser_advance(Parser *parser);
bool parser_accept(Parser *parser, TokenKind kind);
void parser_expect(Parser *parser, TokenKind kind, const char *description);
Symbol *parser_expect_name(Parser *parser, const char *description);

/* Whether the next token can belong to the statement so far, and is of that kind or that word. */
bool parser_continues(const Parser *parser);
bool parser_continues_with(const Parser *parser, TokenKind kind);
bool parser_is_at_word(const Parser *parser, const char *word);

bool parser_token_is(const Parser *parser, Token token, const char *text);
Token parser_token_after(const Parser *parser, Token token);

/* Consumes an opening bracket. Give the result back to parser_close(). */
Enclosure parser_open(Parser *parser);
void parser_close(Parser *parser, Enclosure outer, TokenKind closer, const char *description);

/* Counts a level of nesting, against the limit. The caller takes it off again. */
void parser_nest(Parser *parser);

Span parser_span_from(const Parser *parser, size_t start);
const char *parser_text(const Parser *parser, Span span);
void *parser_allocate(Parser *parser, size_t size);
Expr *parser_new_expr(Parser *parser, ExprKind kind, size_t start);

/* syntax_error.c: each does nothing after the first error */

void parser_fail(Parser *parser, Span span, const char *message, const char *hint);
void parser_fail_expecting(Parser *parser, const char *description);
void parser_fail_with(Parser *parser, Span span, Error *error); /* takes the error over */

/* The rules, and their parts */

Expr *parse_expression(Parser *parser);

/* An expression that a keyword must follow, so that a line end cannot finish it. */
Expr *parse_before_keyword(Parser *parser);

/* The rest of: expressions = expression { "," expression } [ "," ] */
void parse_more_expressions(Parser *parser, Expr *first, TokenKind closer);

Expr *parse_primary(Parser *parser);
Expr *parse_choice(Parser *parser, size_t start, Expr *condition);
Expr *parse_let_in(Parser *parser, size_t start, Pattern *pattern, Expr *value);
Expr *parse_function(Parser *parser, bool is_named);

Pattern *parse_pattern(Parser *parser);
Pattern *parse_name(Parser *parser, const char *description);
Pattern *parse_names(Parser *parser);

/* Makes the pattern's names local to the function whose body this is, if it is one. */
void parser_declare(Parser *parser, const Pattern *pattern);

Statement *parse_block(Parser *parser);
bool parser_is_at_end_of_statement(const Parser *parser);

/* { "," expression }, as far as the statement goes */
void parse_more_on_line(Parser *parser, Expr *first);

void parse_view(Parser *parser, Statement *statement, ViewKind kind);
void parse_find(Parser *parser, Statement *statement);

Expr *parse_literal(Parser *parser);

/* The one integer whose digits, without their minus sign, do not fit. It is a literal whole. */
bool parser_is_at_smallest_integer(const Parser *parser);

/* A pair of two constants, as one constant; any other expression as it is. */
Expr *parser_fold_pair(Parser *parser, Expr *pair);

#endif
