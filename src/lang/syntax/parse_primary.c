/* The expressions that operators combine. */
#include "lang/syntax/parser.h"

static Clause *new_clause(Parser *parser, Pattern *pattern, Expr *expr)
{
    Clause *clause = parser_allocate(parser, sizeof *clause);
    *clause = (Clause){.pattern = pattern, .expr = expr};
    return clause;
}

/* An expression that `keyword` follows. The keyword is left to the caller. */
static Expr *parse_until(Parser *parser, TokenKind keyword, const char *description)
{
    Expr *expr = parse_before_keyword(parser);
    if (parser->token.kind != keyword) {
        parser_fail_expecting(parser, description);
    }
    return expr;
}

static void parse_variable(Parser *parser, Expr *expr)
{
    expr->name = parser_expect_name(parser, "a name");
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

/* The rest of: entries = entry { "," entry } [ "," ];  entry = expression ":" expression */
static void parse_more_entries(Parser *parser, Expr *last)
{
    while (parser_accept(parser, TOKEN_COMMA) && parser->token.kind != TOKEN_CLOSE_CURLY) {
        Expr *key = parse_expression(parser);
        parser_expect(parser, TOKEN_COLON, "':'");
        key->next = parse_expression(parser);
        last->next = key;
        last = key->next;
    }
}

static void parse_contents(Parser *parser, Expr *expr)
{
    Expr *first = parse_expression(parser);
    expr->collection.items = first;
    if (parser_accept(parser, TOKEN_COLON)) {
        expr->kind = EXPR_MAP;
        first->next = parse_expression(parser);
    }
    if (parser->token.kind == TOKEN_FOR) {
        expr->collection.clauses = parse_clauses(parser);
    } else if (expr->kind == EXPR_MAP) {
        parse_more_entries(parser, first->next);
    } else {
        parse_more_expressions(parser, first, TOKEN_CLOSE_CURLY);
    }
}

/* list = "{" [ expressions | expression clauses ] "}"
 * map = "{" ( ":" | entries | entry clauses ) "}" */
static void parse_collection(Parser *parser, Expr *expr)
{
    Enclosure outer = parser_open(parser);
    if (parser_accept(parser, TOKEN_COLON)) {
        expr->kind = EXPR_MAP;
    } else if (parser->token.kind != TOKEN_CLOSE_CURLY) {
        parse_contents(parser, expr);
    }
    bool takes_commas = expr->collection.items && !expr->collection.clauses;
    parser_close(parser, outer, TOKEN_CLOSE_CURLY, takes_commas ? "',' or '}'" : "'}'");
}

/* The rest of: if = "if" expression "then" expression "else" expression */
Expr *parse_choice(Parser *parser, size_t start, Expr *condition)
{
    Expr *expr = parser_new_expr(parser, EXPR_IF, start);
    expr->choice.condition = condition;
    parser_expect(parser, TOKEN_THEN, "'then'");
    expr->choice.if_true = parse_until(parser, TOKEN_ELSE, "'else'");
    parser_advance(parser);
    expr->choice.if_false = parse_expression(parser);
    expr->span = parser_span_from(parser, start);
    return expr;
}

static Expr *parse_if(Parser *parser)
{
    size_t start = parser_advance(parser).span.start;
    return parse_choice(parser, start, parse_before_keyword(parser));
}

/* match = "match" expression "{" arm { "," arm } [ "," ] "}"
 * arm = pattern [ "if" expression ] "=>" expression */
static void parse_match(Parser *parser, Expr *expr)
{
    parser_advance(parser);
    expr->match.subject = parse_until(parser, TOKEN_OPEN_CURLY, "'{'");
    Enclosure outer = parser_open(parser);
    Clause **last = &expr->match.arms;
    do {
        Pattern *pattern = parse_pattern(parser);
        Expr *guard = parser_accept(parser, TOKEN_IF) ? parse_expression(parser) : NULL;
        parser_expect(parser, TOKEN_ARROW, "'=>'");
        *last = new_clause(parser, pattern, parse_expression(parser));
        (*last)->guard = guard;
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

/* with = "with" name "=" expression { "," name "=" expression } "in" expression */
static void parse_with(Parser *parser, Expr *expr)
{
    parser_advance(parser);
    Clause **last = &expr->with.settings;
    do {
        Pattern *name = parse_name(parser, "the name of a setting");
        parser_expect(parser, TOKEN_ASSIGN, "'='");
        *last = new_clause(parser, name, parse_before_keyword(parser));
        last = &(*last)->next;
    } while (parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, TOKEN_IN, "',' or 'in'");
    expr->with.body = parse_expression(parser);
}

static bool is_at_with(const Parser *parser)
{
    if (!parser_is_at_word(parser, "with")) {
        return false;
    }
    Token name = parser_token_after(parser, parser->token);
    return name.kind == TOKEN_NAME && parser_token_after(parser, name).kind == TOKEN_ASSIGN;
}

/* parameters = "(" [ names ] ")" */
static void parse_parameters(Parser *parser, Definition *function)
{
    function->parameters_start = parser->token.span.start;
    if (parser->token.kind == TOKEN_ASSIGN) {
        parser_fail(parser, parser->token.span, "expected '(', found '='",
                    "a function is written fn name(x) = ..., and a name is bound by `let`");
    } else if (parser->token.kind == TOKEN_NAME && !function->name) {
        parser_fail(parser, parser->token.span, "expected '(', found a name",
                    "a function in an expression has no name: fn(x) = x + 1");
    } else if (parser->token.kind != TOKEN_OPEN_ROUND) {
        parser_fail_expecting(parser, "'('");
    }
    Enclosure outer = parser_open(parser);
    if (parser->token.kind != TOKEN_CLOSE_ROUND) {
        function->parameters = parse_names(parser);
    }
    parser_close(parser, outer, TOKEN_CLOSE_ROUND, "',' or ')'");
}

/* function = "fn" [ name ] parameters ( "=" expression | block "end" ) */
Expr *parse_function(Parser *parser, bool is_named)
{
    Token keyword = parser_advance(parser);
    Definition *function = parser_allocate(parser, sizeof *function);
    function->name = is_named ? parser_expect_name(parser, "the function's name") : NULL;
    parse_parameters(parser, function);
    if (parser->token.kind == TOKEN_DO) {
        Enclosure outer = parser->enclosure;
        Surroundings outside = parser->surroundings;
        parser->enclosure.opener = keyword;
        parser->surroundings = (Surroundings){.function = function};
        function->statements = parse_block(parser);
        parser->surroundings = outside;
        parser_close(parser, outer, TOKEN_END, "'end'");
    } else {
        parser_expect(parser, TOKEN_ASSIGN, "'=' or 'do'");
        function->result = parse_expression(parser);
    }
    Expr *expr = parser_new_expr(parser, EXPR_FUNCTION, keyword.span.start);
    function->span = expr->span;
    expr->function = function;
    return expr;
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
        return is_at_with(parser) ? parse_node(parser, EXPR_WITH, parse_with)
                                  : parse_node(parser, EXPR_NAME, parse_variable);
    case TOKEN_OPEN_ROUND:
        return parse_group(parser);
    case TOKEN_OPEN_SQUARE:
        return parser_fold_pair(parser, parse_node(parser, EXPR_PAIR, parse_pair));
    case TOKEN_OPEN_CURLY:
        return parse_node(parser, EXPR_LIST, parse_collection);
    case TOKEN_IF:
        return parse_if(parser);
    case TOKEN_FN:
        return parse_function(parser, false);
    case TOKEN_MATCH:
        return parse_node(parser, EXPR_MATCH, parse_match);
    case TOKEN_LET:
        return parse_let(parser);
    default:
        return parse_literal(parser);
    }
}
