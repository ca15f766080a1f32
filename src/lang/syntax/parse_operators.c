/* Expressions, from the operator that binds least to the one that binds most. */
#include "lang/syntax/parser.h"

typedef Expr *Rule(Parser *parser);

typedef enum { LEVEL_NONE, LEVEL_OR, LEVEL_AND, LEVEL_COMPARISON, LEVEL_SUM, LEVEL_PRODUCT } Level;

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

static Link *new_link(Parser *parser, Operator op, Expr *operand)
{
    Link *link = parser_allocate(parser, sizeof *link);
    *link = (Link){.op = op, .end = parser->read_end, .operand = operand};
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

/* operand { operator operand }, for the operators of one level */
static Expr *parse_chain(Parser *parser, Level level, Rule *parse_operand)
{
    Expr *first = parse_operand(parser);
    Link *links = NULL;
    Link **last = &links;
    while (infixes[parser->token.kind].level == level && parser_continues(parser)) {
        if (level == LEVEL_COMPARISON && links) {
            parser_fail(parser, parser->token.span, "comparisons cannot be chained",
                        "write a < b and b < c");
        }
        Operator op = infixes[parser_advance(parser).kind].op;
        *last = new_link(parser, op, parse_operand(parser));
        last = &(*last)->next;
    }
    return new_chain(parser, level <= LEVEL_AND ? EXPR_LOGIC : EXPR_CHAIN, first, links);
}

static Expr *parse_prefixed(Parser *parser, ExprKind kind, Rule *parse_operand)
{
    size_t start = parser_advance(parser).span.start;
    parser_nest(parser);
    Expr *operand = parse_operand(parser);
    parser->nesting--;
    Expr *expr = parser_new_expr(parser, kind, start);
    expr->operand = operand;
    return expr;
}

/* indexing = primary { "[" expression "]" } */
static Expr *parse_indexing(Parser *parser)
{
    Expr *first = parse_primary(parser);
    Link *links = NULL;
    Link **last = &links;
    while (parser->token.kind == TOKEN_OPEN_SQUARE && !parser->token.follows_newline) {
        Enclosure outer = parser_open(parser);
        Expr *index = parse_expression(parser);
        if (parser->token.kind == TOKEN_COMMA) {
            parser_fail(
                parser, parser->enclosure.opener.span, "something is missing before this pair",
                "write a + b to add, f([1,2]) to call a function, or a comma between items");
        }
        parser_close(parser, outer, TOKEN_CLOSE_SQUARE, "']'");
        *last = new_link(parser, OPERATOR_INDEX, index);
        last = &(*last)->next;
    }
    return new_chain(parser, EXPR_CHAIN, first, links);
}

/* unary = "-" unary | indexing */
static Expr *parse_unary(Parser *parser)
{
    if (parser_is_at_smallest_integer(parser)) {
        return parse_literal(parser);
    }
    if (parser->token.kind == TOKEN_MINUS) {
        return parse_prefixed(parser, EXPR_NEGATE, parse_unary);
    }
    return parse_indexing(parser);
}

/* product = unary { ("*" | "/" | "%") unary } */
static Expr *parse_product(Parser *parser)
{
    return parse_chain(parser, LEVEL_PRODUCT, parse_unary);
}

/* sum = product { ("+" | "-") product } */
static Expr *parse_sum(Parser *parser)
{
    return parse_chain(parser, LEVEL_SUM, parse_product);
}

/* comparison = sum [ ("==" | "!=" | "<" | "<=" | ">" | ">=") sum ] */
static Expr *parse_comparison(Parser *parser)
{
    return parse_chain(parser, LEVEL_COMPARISON, parse_sum);
}

/* negation = "not" negation | comparison */
static Expr *parse_negation(Parser *parser)
{
    if (parser->token.kind == TOKEN_NOT) {
        return parse_prefixed(parser, EXPR_NOT, parse_negation);
    }
    return parse_comparison(parser);
}

/* conjunction = negation { "and" negation } */
static Expr *parse_conjunction(Parser *parser)
{
    return parse_chain(parser, LEVEL_AND, parse_negation);
}

/* expression = conjunction { "or" conjunction } */
Expr *parse_expression(Parser *parser)
{
    parser_nest(parser);
    Expr *expr = parse_chain(parser, LEVEL_OR, parse_conjunction);
    parser->nesting--;
    return expr;
}
