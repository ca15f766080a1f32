#include "lang/syntax/parser.h"

#include "base/bounds.h"

Token parser_advance(Parser *parser)
{
    Token token = parser->token;
    if (token.kind != TOKEN_END_OF_TEXT) {
        parser->read = token;
        parser->token = parser_token_after(parser, token);
    }
    return token;
}

bool parser_accept(Parser *parser, TokenKind kind)
{
    if (parser->token.kind != kind) {
        return false;
    }
    parser_advance(parser);
    return true;
}

void parser_expect(Parser *parser, TokenKind kind, const char *description)
{
    if (!parser_accept(parser, kind)) {
        parser_fail_expecting(parser, description);
    }
}

Symbol *parser_expect_name(Parser *parser, const char *description)
{
    Span span = parser->token.span;
    if (token_is_keyword(parser->token.kind)) {
        parser_fail(parser, span, "this word is a keyword, so it cannot be a name", NULL);
    }
    parser_expect(parser, TOKEN_NAME, description);
    return symbols_intern(parser->symbols, parser_text(parser, span), span.end - span.start);
}

bool parser_continues(const Parser *parser)
{
    return !parser->token.follows_newline || parser->enclosure.skips_newlines;
}

bool parser_continues_with(const Parser *parser, TokenKind kind)
{
    return parser->token.kind == kind && parser_continues(parser);
}

bool parser_is_at_word(const Parser *parser, const char *word)
{
    return parser->token.kind == TOKEN_NAME && parser_token_is(parser, parser->token, word);
}

bool parser_token_is(const Parser *parser, Token token, const char *text)
{
    return source_spells(parser->source, token.span, text);
}

Token parser_token_after(const Parser *parser, Token token)
{
    return token_scan(parser->source, token.span.end);
}

Enclosure parser_open(Parser *parser)
{
    Enclosure outer = parser->enclosure;
    parser->enclosure = (Enclosure){parser_advance(parser), true};
    return outer;
}

void parser_close(Parser *parser, Enclosure outer, TokenKind closer, const char *description)
{
    parser_expect(parser, closer, description);
    parser->enclosure = outer;
}

void parser_nest(Parser *parser)
{
    if (parser->nesting++ > MAX_NESTING) {
        Error error = {0};
        error_set_limit(&error, "the source's nesting has", MAX_NESTING, "level");
        parser_fail_with(parser, parser->token.span, &error);
    }
}

Span parser_span_from(const Parser *parser, size_t start)
{
    return (Span){start, parser->read.span.end > start ? parser->read.span.end : start};
}

const char *parser_text(const Parser *parser, Span span)
{
    return parser->source->text + span.start;
}

void *parser_allocate(Parser *parser, size_t size)
{
    return arena_allocate(&parser->arena, size);
}

Expr *parser_new_expr(Parser *parser, ExprKind kind, size_t start)
{
    Expr *expr = parser->spare_nodes;
    if (expr) {
        parser->spare_nodes = expr->next;
    } else {
        expr = parser_allocate(parser, sizeof *expr);
    }
    *expr = (Expr){.kind = kind, .span = parser_span_from(parser, start), .choice = {0}};
    return expr;
}
