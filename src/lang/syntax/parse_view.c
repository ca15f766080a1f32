/* The statements that show and search: the views, and `find`. */
#include "lang/syntax/parser.h"

static bool accept_word(Parser *parser, const char *word)
{
    return parser_continues(parser) && parser_is_at_word(parser, word) &&
           parser_accept(parser, TOKEN_NAME);
}

/* under = "under" expression { "," expression }, as a list */
static Expr *parse_under(Parser *parser)
{
    Expr *list = parser_new_expr(parser, EXPR_LIST, parser->token.span.start);
    list->collection.items = parse_expression(parser);
    parse_more_on_line(parser, list->collection.items);
    list->span = parser_span_from(parser, list->span.start);
    return list;
}

/* [ "as" name ] [ ( "to" | "to!" ) expression ] */
static void parse_destination(Parser *parser, ViewSyntax *view)
{
    if (accept_word(parser, "as")) {
        view->form.format_span = parser->token.span;
        view->form.format = parser_expect_name(parser, "the name of a format");
    }
    if (accept_word(parser, "to")) {
        if (parser_token_is(parser, parser->token, "!")) {
            parser_advance(parser);
            view->form.overwrite = OVERWRITE_ANY;
        }
        view->clauses[CLAUSE_TO] = parse_expression(parser);
    }
}

static void refuse_nothing_to_show(Parser *parser, Span keyword, ViewKind kind)
{
    const char *name = view_name(kind);
    Error error = {0};
    error_set(&error, ERROR_SYNTAX, "`%s` needs something to show", name);
    error_hint(&error,
               "try `%s [[[[1,2],3],4],5] + [6,7]%s`; `print %s` shows a variable of that name",
               name, kind == VIEW_COMPARE ? " under \"puzzle\", \"leftmost\"" : "", name);
    parser_fail_with(parser, keyword, &error);
}

static void check_clauses(Parser *parser, const ViewSyntax *view, Span keyword)
{
    Expr *const *clauses = view->clauses;
    bool compares = view->form.kind == VIEW_COMPARE;
    if (clauses[CLAUSE_MARKING] && view->form.kind != VIEW_DRAW) {
        parser_fail(parser, clauses[CLAUSE_MARKING]->span, "only `draw` takes `marking`",
                    "the other views mark the steps that they show");
    } else if (clauses[CLAUSE_UNDER] && !compares) {
        parser_fail(parser, clauses[CLAUSE_UNDER]->span, "only `compare` takes `under`",
                    "for one strategy, write `trace with strategy = \"leftmost\" in ...`");
    } else if (clauses[CLAUSE_BY] && compares) {
        parser_fail(parser, clauses[CLAUSE_BY]->span, "`compare` does not take `by`",
                    "`graph x by f` shows every order of steps in a system of your own");
    } else if (!clauses[CLAUSE_UNDER] && compares) {
        parser_fail(parser, keyword, "`compare` needs `under`, and what to compare",
                    "for example: compare a + b under \"puzzle\", \"leftmost\"");
    }
}

/* view = VIEW expression [ "by" expression ] [ "showing" expression ] [ "marking" expression ]
 *        [ under ] destination */
void parse_view(Parser *parser, Statement *statement, ViewKind kind)
{
    static const char *const words[] = {
        [CLAUSE_BY] = "by", [CLAUSE_SHOWING] = "showing", [CLAUSE_MARKING] = "marking"};
    ViewSyntax *view = parser_allocate(parser, sizeof *view);
    view->form.kind = kind;
    statement->kind = STATEMENT_VIEW;
    statement->view = view;
    Span keyword = parser_advance(parser).span;
    if (parser_is_at_end_of_statement(parser)) {
        refuse_nothing_to_show(parser, keyword, kind);
    }
    statement->exprs = parse_expression(parser);
    for (size_t clause = 0; clause < COUNT_OF(words); clause++) {
        view->clauses[clause] =
            accept_word(parser, words[clause]) ? parse_expression(parser) : NULL;
    }
    view->clauses[CLAUSE_UNDER] = accept_word(parser, "under") ? parse_under(parser) : NULL;
    parse_destination(parser, view);
    check_clauses(parser, view, keyword);
}

/* A variable may be called `any` too, as in `find any where ...`. */
static bool is_at_any(const Parser *parser)
{
    Token next = parser_token_after(parser, parser->token);
    return parser_is_at_word(parser, "any") && next.kind == TOKEN_NAME &&
           !parser_token_is(parser, next, "where");
}

/* find = "find" [ "any" ] names "where" expression */
void parse_find(Parser *parser, Statement *statement)
{
    statement->kind = STATEMENT_FIND;
    Span keyword = parser_advance(parser).span;
    if (parser_is_at_end_of_statement(parser)) {
        parser_fail(parser, keyword, "`find` needs names and a condition",
                    "for example: find a, b where a + b != b + a");
    }
    statement->tries_unreduced = is_at_any(parser) && parser_accept(parser, TOKEN_NAME);
    statement->pattern = parse_names(parser);
    parser_declare(parser, statement->pattern);
    if (!parser_is_at_word(parser, "where")) {
        parser_fail_expecting(parser, "',' or 'where'");
    }
    parser_advance(parser);
    statement->exprs = parse_expression(parser);
}
