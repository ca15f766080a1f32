/* Operators, by precedence climbing. A function for each level would take twice the stack, of which
 * a browser has too little for the deepest source.
 *
 *     expression  = conjunction { "or" conjunction }
 *     conjunction = negation { "and" negation }
 *     negation    = "not" negation | comparison
 *     comparison  = sum [ ("==" | "!=" | "<" | "<=" | ">" | ">=") sum ]
 *     sum         = product { ("+" | "-") product }
 *     product     = unary { ("*" | "/" | "%") unary }
 *     unary       = "-" unary | postfix
 */
#include "lang/syntax/parser.h"

typedef enum {
    LEVEL_NONE,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_COMPARISON,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_UNARY
} Level;

static const struct {
    Level level;
    Operator op;
} infixes[TOKEN_STRAY + 1] = {
    [TOKEN_OR] = {LEVEL_OR, OPERATOR_OR},
    [TOKEN_AND] = {LEVEL_AND, OPERATOR_AND},
    [TOKEN_EQUAL] = {LEVEL_COMPARISON, OPERATOR_EQUAL},
    [TOKEN_NOT_EQUAL] = {LEVEL_COMPARISON, OPERATOR_NOT_EQUAL},
    [TOKEN_LESS] = {LEVEL_COMPARISON, OPERATOR_LESS},
    [TOKEN_LESS_EQUAL] = {LEVEL_COMPARISON, OPERATOR_LESS_EQUAL},
    [TOKEN_GREATER] = {LEVEL_COMPARISON, OPERATOR_GREATER},
    [TOKEN_GREATER_EQUAL] = {LEVEL_COMPARISON, OPERATOR_GREATER_EQUAL},
    [TOKEN_PLUS] = {LEVEL_SUM, OPERATOR_ADD},
    [TOKEN_MINUS] = {LEVEL_SUM, OPERATOR_SUBTRACT},
    [TOKEN_STAR] = {LEVEL_PRODUCT, OPERATOR_MULTIPLY},
    [TOKEN_SLASH] = {LEVEL_PRODUCT, OPERATOR_DIVIDE},
    [TOKEN_PERCENT] = {LEVEL_PRODUCT, OPERATOR_REMAINDER},
};

static Link *new_link(Parser *parser, LinkKind kind)
{
    Link *link = parser_allocate(parser, sizeof *link);
    link->kind = kind;
    return link;
}

static Expr *new_chain(Parser *parser, ExprKind kind, Expr *first, Link *links)
{
    if (!links) {
        return first;
    }
    Expr *chain = parser_new_expr(parser, kind, first->span.start);
    chain->chain.first = first;
    chain->chain.links = links;
    return chain;
}

/* index = "[" expression "]"  |  slice = "[" [ expression ] ":" [ expression ] "]" */
static Link *parse_index(Parser *parser)
{
    Link *link = new_link(parser, LINK_INDEX);
    Enclosure outer = parser_open(parser);
    if (parser->token.kind != TOKEN_COLON) {
        link->operand = parse_expression(parser);
    }
    if (parser_accept(parser, TOKEN_COLON)) {
        link->kind = LINK_SLICE;
        bool is_open =
            parser->token.kind == TOKEN_CLOSE_SQUARE || parser->token.kind == TOKEN_COLON;
        link->stop = is_open ? NULL : parse_expression(parser);
    }
    if (parser->token.kind == TOKEN_COLON) {
        parser_fail(parser, parser->token.span, "a slice has no step",
                    "reverse(xs) goes backwards, and a comprehension can pick every other item");
    } else if (parser->token.kind == TOKEN_COMMA) {
        parser_fail(parser, parser->enclosure.opener.span, "something is missing before this pair",
                    "write a + b to add, f([1,2]) to call a function, or a comma between items");
    }
    parser_close(parser, outer, TOKEN_CLOSE_SQUARE, "']'");
    return link;
}

/* arguments = "(" [ expressions ] ")" */
static Link *parse_arguments(Parser *parser)
{
    Link *link = new_link(parser, LINK_CALL);
    Enclosure outer = parser_open(parser);
    if (parser->token.kind != TOKEN_CLOSE_ROUND) {
        link->operand = parse_expression(parser);
        parse_more_expressions(parser, link->operand, TOKEN_CLOSE_ROUND);
    }
    parser_close(parser, outer, TOKEN_CLOSE_ROUND, "',' or ')'");
    return link;
}

/* Inside brackets, a name's arguments may start on the next line. */
static bool is_at_postfix(const Parser *parser)
{
    if (parser->read.kind == TOKEN_NAME && parser_continues_with(parser, TOKEN_OPEN_ROUND)) {
        return true;
    }
    TokenKind kind = parser->token.kind;
    return (kind == TOKEN_OPEN_SQUARE || kind == TOKEN_OPEN_ROUND) &&
           !parser->token.follows_newline;
}

/* postfix = primary { index | slice | arguments } */
static Expr *parse_postfix(Parser *parser)
{
    Expr *first = parse_primary(parser);
    Link *links = NULL;
    for (Link **last = &links; is_at_postfix(parser); last = &(*last)->next) {
        bool is_call = parser->token.kind == TOKEN_OPEN_ROUND;
        *last = is_call ? parse_arguments(parser) : parse_index(parser);
        (*last)->end = parser->read.span.end;
    }
    return new_chain(parser, EXPR_CHAIN, first, links);
}

static Expr *parse_level(Parser *parser, Level least);

static Expr *parse_prefixed(Parser *parser, ExprKind kind, Level level)
{
    size_t start = parser_advance(parser).span.start;
    parser_nest(parser);
    Expr *operand = parse_level(parser, level);
    parser->nesting--;
    Expr *expr = parser_new_expr(parser, kind, start);
    expr->operand = operand;
    return expr;
}

static Expr *parse_first_operand(Parser *parser, Level least)
{
    if (parser->token.kind == TOKEN_NOT && least <= LEVEL_NOT) {
        return parse_prefixed(parser, EXPR_NOT, LEVEL_NOT);
    }
    if (parser_is_at_smallest_integer(parser)) {
        return parse_literal(parser);
    }
    if (parser->token.kind == TOKEN_MINUS) {
        return parse_prefixed(parser, EXPR_NEGATE, LEVEL_UNARY);
    }
    return parse_postfix(parser);
}

static Level next_level(const Parser *parser)
{
    return parser_continues(parser) ? infixes[parser->token.kind].level : LEVEL_NONE;
}

/* { operator operand }, for the operators of the next one's level */
static Expr *parse_chain(Parser *parser, Expr *first)
{
    Level level = next_level(parser);
    Link *links = NULL;
    for (Link **last = &links; next_level(parser) == level; last = &(*last)->next) {
        if (level == LEVEL_COMPARISON && links) {
            parser_fail(parser, parser->token.span, "comparisons cannot be chained",
                        "write a < b and b < c");
        }
        Link *link = new_link(parser, LINK_OPERATOR);
        link->op = infixes[parser_advance(parser).kind].op;
        link->operand = parse_level(parser, (Level)(level + 1));
        link->end = parser->read.span.end;
        *last = link;
    }
    ExprKind kind = level == LEVEL_COMPARISON ? EXPR_COMPARISON : EXPR_CHAIN;
    return new_chain(parser, level <= LEVEL_AND ? EXPR_LOGIC : kind, first, links);
}

/* An operand, with all the operators that bind at least as tightly as `least`. A chain is flat, so
 * only one within another's operand counts as nesting. */
static Expr *parse_level(Parser *parser, Level least)
{
    Expr *expr = parse_first_operand(parser, least);
    int nesting = parser->nesting;
    if (least > LEVEL_OR && next_level(parser) >= least) {
        parser_nest(parser);
    }
    while (next_level(parser) >= least) {
        expr = parse_chain(parser, expr);
    }
    parser->nesting = nesting;
    return expr;
}

Expr *parse_expression(Parser *parser)
{
    parser_nest(parser);
    Expr *expr = parse_level(parser, LEVEL_OR);
    parser->nesting--;
    return expr;
}

Expr *parse_before_keyword(Parser *parser)
{
    bool skipped_newlines = parser->enclosure.skips_newlines;
    parser->enclosure.skips_newlines = true;
    Expr *expr = parse_expression(parser);
    parser->enclosure.skips_newlines = skipped_newlines;
    return expr;
}

void parse_more_expressions(Parser *parser, Expr *first, TokenKind closer)
{
    for (Expr *last = first; parser_accept(parser, TOKEN_COMMA) && parser->token.kind != closer;
         last = last->next) {
        last->next = parse_expression(parser);
    }
}
