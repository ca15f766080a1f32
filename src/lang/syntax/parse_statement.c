/* Statements, and the program that they make. */
#include "lang/syntax/parser.h"

#include "lang/syntax/resolve.h"

static Statement *parse_statements(Parser *parser);

static bool is_at_end_of_block(const Parser *parser)
{
    return parser->token.kind == TOKEN_END_OF_TEXT || parser->token.kind == TOKEN_END;
}

static bool is_at_end_of_statement(const Parser *parser)
{
    return is_at_end_of_block(parser) || parser->token.kind == TOKEN_SEMICOLON ||
           !parser_continues(parser);
}

static bool accept_word(Parser *parser, const char *word)
{
    return parser_continues(parser) && parser_is_at_word(parser, word) &&
           parser_accept(parser, TOKEN_NAME);
}

static bool accept_comma(Parser *parser)
{
    return parser_continues(parser) && parser_accept(parser, TOKEN_COMMA);
}

/* let = "let" pattern "=" expression, unless an "in" follows and makes it an expression */
static void parse_let(Parser *parser, Statement *statement)
{
    size_t start = parser_advance(parser).span.start;
    Pattern *pattern = parse_pattern(parser);
    parser_expect(parser, TOKEN_ASSIGN, "'='");
    statement->exprs = parse_expression(parser);
    if (parser_continues_with(parser, TOKEN_IN)) {
        statement->exprs = parse_let_in(parser, start, pattern, statement->exprs);
    } else {
        statement->kind = STATEMENT_LET;
        statement->binding.pattern = pattern;
    }
}

static UserFunction *begin_function(Parser *parser, Statement *statement, StatementKind kind)
{
    statement->kind = kind;
    statement->function = parser_allocate(parser, sizeof(UserFunction));
    *statement->function =
        (UserFunction){.span = parser_advance(parser).span, .program = parser->program};
    return statement->function;
}

/* function = "fn" name "(" [ names ] ")" "=" expression */
static void parse_function(Parser *parser, Statement *statement)
{
    UserFunction *function = begin_function(parser, statement, STATEMENT_FUNCTION);
    if (parser->enclosure.opener.kind == TOKEN_FOR) {
        parser_fail(parser, function->span, "a function is defined at the top level only",
                    "move it above the `for`");
    }
    function->name = parser_expect_name(parser, "the function's name");
    if (parser->token.kind == TOKEN_ASSIGN) {
        parser_fail(parser, parser->token.span, "expected '(', found '='",
                    "a function is written fn name(x) = ..., and a name is bound by `let`");
    } else if (parser->token.kind != TOKEN_OPEN_ROUND) {
        parser_fail_expecting(parser, "'('");
    }
    Enclosure outer = parser_open(parser);
    if (parser->token.kind != TOKEN_CLOSE_ROUND) {
        function->parameters = parse_names(parser, &function->arity);
    }
    parser_close(parser, outer, TOKEN_CLOSE_ROUND, "',' or ')'");
    parser_expect(parser, TOKEN_ASSIGN, "'='");
    function->body = parse_expression(parser);
    function->span = parser_span_from(parser, function->span.start);
}

/* find = "find" names "where" expression */
static void parse_find(Parser *parser, Statement *statement)
{
    UserFunction *condition = begin_function(parser, statement, STATEMENT_FIND);
    if (is_at_end_of_statement(parser)) {
        parser_fail(parser, condition->span, "`find` needs names and a condition",
                    "for example: find a, b where a + b != b + a");
    }
    condition->parameters = parse_names(parser, &condition->arity);
    if (!parser_is_at_word(parser, "where")) {
        parser_fail_expecting(parser, "',' or 'where'");
    }
    parser_advance(parser);
    condition->body = parse_expression(parser);
}

/* print = "print" [ expression { "," expression } ] */
static void parse_print(Parser *parser, Statement *statement)
{
    statement->kind = STATEMENT_PRINT;
    parser_advance(parser);
    if (is_at_end_of_statement(parser)) {
        return;
    }
    statement->exprs = parse_expression(parser);
    for (Expr *last = statement->exprs; accept_comma(parser); last = last->next) {
        last->next = parse_expression(parser);
    }
}

/* assert = "assert" expression [ "," expression ] */
static void parse_assert(Parser *parser, Statement *statement)
{
    statement->kind = STATEMENT_ASSERT;
    parser_advance(parser);
    statement->exprs = parse_expression(parser);
    if (accept_comma(parser)) {
        statement->exprs->next = parse_expression(parser);
    }
}

/* for = "for" pattern "in" expression "do" statements "end" */
static void parse_for(Parser *parser, Statement *statement)
{
    statement->kind = STATEMENT_FOR;
    Enclosure outer = parser_open(parser);
    statement->binding.pattern = parse_pattern(parser);
    parser_expect(parser, TOKEN_IN, "'in'");
    statement->exprs = parse_expression(parser);
    parser->enclosure.skips_newlines = false;
    parser_expect(parser, TOKEN_DO, "'do'");
    parser_nest(parser);
    statement->binding.body = parse_statements(parser);
    parser->nesting--;
    parser_close(parser, outer, TOKEN_END, "'end'");
}

/* set = "set" [ name "=" expression ] */
static void parse_set(Parser *parser, Statement *statement)
{
    statement->kind = STATEMENT_SET;
    parser_advance(parser);
    if (is_at_end_of_statement(parser)) {
        return;
    }
    statement->setting.span = parser->token.span;
    statement->setting.name = parser_expect_name(parser, "the name of a setting");
    parser_expect(parser, TOKEN_ASSIGN, "'='");
    statement->exprs = parse_expression(parser);
}

/* view = VIEW expression [ "as" name ] [ "to" expression ] */
static void parse_view(Parser *parser, Statement *statement, ViewKind kind)
{
    statement->kind = STATEMENT_VIEW;
    statement->view.kind = kind;
    Span keyword = parser_advance(parser).span;
    if (is_at_end_of_statement(parser)) {
        Error error = {0};
        const char *name = view_name(kind);
        error_set(&error, ERROR_SYNTAX, "`%s` needs something to show", name);
        error_hint(&error,
                   "try `%s [[[[1,2],3],4],5] + [6,7]`; `print %s` shows a variable of that name",
                   name, name);
        parser_fail_with(parser, keyword, &error);
    }
    statement->exprs = parse_expression(parser);
    if (accept_word(parser, "as")) {
        statement->view.format_span = parser->token.span;
        statement->view.format = parser_expect_name(parser, "the name of a format");
    }
    if (accept_word(parser, "to")) {
        Span next = parser->token.span;
        if (parser->token.kind == TOKEN_STRAY && *parser_text(parser, next) == '!') {
            parser_advance(parser);
            statement->view.overwrite = OVERWRITE_ANY;
        }
        statement->exprs->next = parse_expression(parser);
    }
}

/* The statements that start with a word which is a name anywhere else. */
static void parse_word_or_expression(Parser *parser, Statement *statement)
{
    for (ViewKind view = VIEW_DRAW; view <= VIEW_GRAPH; view++) {
        if (parser_is_at_word(parser, view_name(view))) {
            parse_view(parser, statement, view);
            return;
        }
    }
    if (parser_is_at_word(parser, "set")) {
        parse_set(parser, statement);
    } else if (parser_is_at_word(parser, "find")) {
        parse_find(parser, statement);
    } else {
        statement->exprs = parse_expression(parser);
    }
}

static Statement *parse_statement(Parser *parser)
{
    static void (*const rules[TOKEN_STRAY + 1])(Parser * parser, Statement * statement) = {
        [TOKEN_LET] = parse_let,       [TOKEN_FN] = parse_function, [TOKEN_PRINT] = parse_print,
        [TOKEN_ASSERT] = parse_assert, [TOKEN_FOR] = parse_for,
    };
    Token first = parser->token;
    Statement *statement = parser_allocate(parser, sizeof *statement);
    statement->kind = STATEMENT_EXPRESSION;
    if (rules[first.kind]) {
        rules[first.kind](parser, statement);
    } else {
        parse_word_or_expression(parser, statement);
    }
    statement->span = parser_span_from(parser, first.span.start);
    return statement;
}

/* statements = [ statement ] { (";" | line end) [ statement ] } */
static Statement *parse_statements(Parser *parser)
{
    Statement *first = NULL;
    Statement **last = &first;
    while (!is_at_end_of_block(parser)) {
        if (parser_accept(parser, TOKEN_SEMICOLON)) {
            continue;
        }
        *last = parse_statement(parser);
        last = &(*last)->next;
        if (!is_at_end_of_statement(parser)) {
            parser_fail_expecting(parser, "the end of the statement");
        }
    }
    return first;
}

ParseStatus parse_program(const Source *source, Symbols *symbols, Program **program, Error *error)
{
    Parser parser = {.program = program_new(source), .symbols = symbols, .error = error};
    parser.token = token_scan(source, 0);
    parser.program->statements = parse_statements(&parser);
    if (parser.token.kind == TOKEN_END) {
        parser_fail(&parser, parser.token.span, "this 'end' closes no 'for'", NULL);
    }
    if (parser.status == PARSE_COMPLETE) {
        resolve_statements(parser.program->statements);
        *program = parser.program;
    } else {
        program_release(parser.program);
        *program = NULL;
    }
    return parser.status;
}
