/* The expressions that operators combine. */
#include "lang/syntax/parser.h"

static Clause *new_clause(Parser *parser, Pattern *pattern, Expr *expr)
{
    Clause *clause = parser_allocate(parser, sizeof *clause);
    *clause = (Clause){.pattern = pattern, .expr = expr};
    return clause;
}

/* An expression that a keyword must follow, so that a line end cannot finish it. */
static Expr *parse_until(Parser *parser, TokenKind keyword, const char *description)
{
    bool skipped_newlines = parser->enclosure.skips_newlines;
    parser->enclosure.skips_newlines = true;
    Expr *expr = parse_expression(parser);
    parser->enclosure.skips_newlines = skipped_newlines;
    if (parser->token.kind != keyword) {
        parser_fail_expecting(parser, description);
    }
    return expr;
}

/* The rest of: expressions = expression { "," expression } [ "," ]. Returns how many in all. */
static size_t parse_more_expressions(Parser *parser, Expr *first, TokenKind closer)
{
    size_t count = 1;
    for (Expr *last = first; parser_accept(parser, TOKEN_COMMA) && parser->token.kind != closer;
         count++) {
        last->next = parse_expression(parser);
        last = last->next;
    }
    return count;
}

/* name | call = name "(" [ expressions ] ")" */
static void parse_name(Parser *parser, Expr *expr)
{
    Symbol *name = parser_expect_name(parser, "a name");
    if (!parser_continues_with(parser, TOKEN_OPEN_ROUND)) {
        expr->global = name;
        return;
    }
    expr->kind = EXPR_CALL;
    expr->call.callee = name;
    Enclosure outer = parser_open(parser);
    if (parser->token.kind != TOKEN_CLOSE_ROUND) {
        expr->call.arguments = parse_expression(parser);
        expr->call.count = parse_more_expressions(parser, expr->call.arguments, TOKEN_CLOSE_ROUND);
    }
    parser_close(parser, outer, TOKEN_CLOSE_ROUND, "',' or ')'");
}

/* group = "(" expression ")" */
static Expr *parse_group(Parser *parser)
{
    size_t start = parser->token.span.start;
    Enclosure outer = parser_open(parser);
    Expr *expr = parse_expression(parser);
    if (parser->token.kind == TOKEN_COMMA) {
        parser_fail(parser, parser->token.span, "expected ')', found ','",
                    "a pair is [a, b], a list is {a, b}, and `print a, b` needs no brackets");
    }
    parser_close(parser, outer, TOKEN_CLOSE_ROUND, "')'");
    expr->span = parser_span_from(parser, start);
    return expr;
}

static void refuse_in_pair(Parser *parser, TokenKind kind)
{
    if (parser->token.kind == kind) {
        parser_fail(parser, parser->token.span, "a pair has two elements",
                    "pairs nest, as in [[1,2],3], and a list of any length is {1, 2, 3}");
    }
}

/* pair = "[" expression "," expression "]" */
static void parse_pair(Parser *parser, Expr *expr)
{
    Enclosure outer = parser_open(parser);
    refuse_in_pair(parser, TOKEN_CLOSE_SQUARE);
    expr->sides[SIDE_LEFT] = parse_expression(parser);
    refuse_in_pair(parser, TOKEN_CLOSE_SQUARE);
    if (parser->token.kind == TOKEN_FOR) {
        parser_fail(parser, parser->token.span, "expected ',', found 'for'",
                    "a comprehension goes in braces: {mag(x) for x in xs}");
    }
    parser_expect(parser, TOKEN_COMMA, "','");
    expr->sides[SIDE_RIGHT] = parse_expression(parser);
    refuse_in_pair(parser, TOKEN_COMMA);
    parser_close(parser, outer, TOKEN_CLOSE_SQUARE, "']'");
}

/* { "for" pattern "in" expression | "if" expression }, each inside the one before */
static Clause *parse_clauses(Parser *parser)
{
    Pattern *pattern = NULL;
    if (parser_accept(parser, TOKEN_FOR)) {
        pattern = parse_pattern(parser);
        parser_expect(parser, TOKEN_IN, "'in'");
    } else if (!parser_accept(parser, TOKEN_IF)) {
        return NULL;
    }
    Clause *clause = new_clause(parser, pattern, parse_expression(parser));
    parser_nest(parser);
    clause->next = parse_clauses(parser);
    parser->nesting--;
    return clause;
}

/* list = "{" [ expressions ] "}"  |  comprehension = "{" expression clauses "}" */
static void parse_list(Parser *parser, Expr *expr)
{
    Enclosure outer = parser_open(parser);
    Expr *first = parser->token.kind == TOKEN_CLOSE_CURLY ? NULL : parse_expression(parser);
    if (first && parser->token.kind == TOKEN_FOR) {
        expr->kind = EXPR_COMPREHENSION;
        expr->comprehension.item = first;
        expr->comprehension.clauses = parse_clauses(parser);
    } else if (first) {
        expr->items = first;
        parse_more_expressions(parser, first, TOKEN_CLOSE_CURLY);
    }
    parser_close(parser, outer, TOKEN_CLOSE_CURLY, expr->kind == EXPR_LIST ? "',' or '}'" : "'}'");
}

/* if = "if" expression "then" expression "else" expression */
static void parse_if(Parser *parser, Expr *expr)
{
    parser_advance(parser);
    expr->choice.condition = parse_until(parser, TOKEN_THEN, "'then'");
    parser_advance(parser);
    expr->choice.if_true = parse_until(parser, TOKEN_ELSE, "'else'");
    parser_advance(parser);
    expr->choice.if_false = parse_expression(parser);
}

/* match = "match" expression "{" arm { "," arm } [ "," ] "}";  arm = pattern "=>" expression */
static void parse_match(Parser *parser, Expr *expr)
{
    parser_advance(parser);
    expr->match.subject = parse_until(parser, TOKEN_OPEN_CURLY, "'{'");
    Enclosure outer = parser_open(parser);
    Clause **last = &expr->match.arms;
    do {
        Pattern *pattern = parse_pattern(parser);
        parser_expect(parser, TOKEN_ARROW, "'=>'");
        *last = new_clause(parser, pattern, parse_expression(parser));
        last = &(*last)->next;
    } while (parser_accept(parser, TOKEN_COMMA) && parser->token.kind != TOKEN_CLOSE_CURLY);
    parser_close(parser, outer, TOKEN_CLOSE_CURLY, "',' or '}'");
}

Expr *parse_let_in(Parser *parser, size_t start, Pattern *pattern, Expr *value)
{
    parser_advance(parser);
    Clause *arm = new_clause(parser, pattern, parse_expression(parser));
    Expr *expr = parser_new_expr(parser, EXPR_MATCH, start);
    expr->match.subject = value;
    expr->match.arms = arm;
    return expr;
}

/* let in = "let" pattern "=" expression "in" expression */
static Expr *parse_let(Parser *parser)
{
    size_t start = parser_advance(parser).span.start;
    Pattern *pattern = parse_pattern(parser);
    parser_expect(parser, TOKEN_ASSIGN, "'='");
    return parse_let_in(parser, start, pattern, parse_until(parser, TOKEN_IN, "'in'"));
}

/* Runs a rule that fills in a node, and gives the node its span. */
static Expr *parse_node(Parser *parser, ExprKind kind, void (*fill)(Parser *parser, Expr *expr))
{
    size_t start = parser->token.span.start;
    Expr *expr = parser_new_expr(parser, kind, start);
    fill(parser, expr);
    expr->span = parser_span_from(parser, start);
    return expr;
}

Expr *parse_primary(Parser *parser)
{
    switch (parser->token.kind) {
    case TOKEN_NAME:
        return parse_node(parser, EXPR_GLOBAL, parse_name);
    case TOKEN_OPEN_ROUND:
        return parse_group(parser);
    case TOKEN_OPEN_SQUARE:
        return parser_fold_pair(parser, parse_node(parser, EXPR_PAIR, parse_pair));
    case TOKEN_OPEN_CURLY:
        return parse_node(parser, EXPR_LIST, parse_list);
    case TOKEN_IF:
        return parse_node(parser, EXPR_IF, parse_if);
    case TOKEN_MATCH:
        return parse_node(parser, EXPR_MATCH, parse_match);
    case TOKEN_LET:
        return parse_let(parser);
    default:
        return parse_literal(parser);
    }
}
