/* Statements, and the program that they make. */
#include "lang/syntax/parser.h"

#include <string.h>

typedef void StatementRule(Parser *parser, Statement *statement);

static Statement *parse_statements(Parser *parser);

static bool is_at_end_of_block(const Parser *parser)
{
    TokenKind kind = parser->token.kind;
    return kind == TOKEN_END_OF_TEXT || kind == TOKEN_END || kind == TOKEN_ELSE;
}

bool parser_is_at_end_of_statement(const Parser *parser)
{
    return is_at_end_of_block(parser) || parser->token.kind == TOKEN_SEMICOLON ||
           !parser_continues(parser);
}

static size_t column_of(const Parser *parser, size_t offset)
{
    size_t start = offset;
    while (start > 0 && !strchr("\r\n", parser->source->text[start - 1])) {
        start--;
    }
    return offset - start;
}

/* A minus can start a statement, but an indented one is as likely meant to go on with this. */
static bool is_at_indented_minus(const Parser *parser, size_t start)
{
    return parser->token.kind == TOKEN_MINUS &&
           column_of(parser, parser->token.span.start) > column_of(parser, start);
}

static void finish_statement(Parser *parser, Statement *statement, size_t start)
{
    statement->span = parser_span_from(parser, start);
    if (!parser_is_at_end_of_statement(parser)) {
        parser_fail_expecting(parser, "the end of the statement");
    } else if (is_at_indented_minus(parser, start)) {
        parser_fail(parser, parser->token.span, "this line may go on from the last, or stand alone",
                    "end the line before with the operator, or else with ';'");
    }
}

static bool accept_comma(Parser *parser)
{
    return parser_continues(parser) && parser_accept(parser, TOKEN_COMMA);
}

void parse_more_on_line(Parser *parser, Expr *first)
{
    for (Expr *last = first; accept_comma(parser); last = last->next) {
        last->next = parse_expression(parser);
    }
}

/* block = "do" statements */
Statement *parse_block(Parser *parser)
{
    parser->enclosure.skips_newlines = false;
    parser_expect(parser, TOKEN_DO, "'do'");
    return parse_statements(parser);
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
        statement->pattern = pattern;
        parser_declare(parser, pattern);
    }
}

/* definition = function, with a name; without one it is an expression */
static void parse_definition(Parser *parser, Statement *statement)
{
    if (parser_token_after(parser, parser->token).kind == TOKEN_OPEN_ROUND) {
        statement->exprs = parse_expression(parser);
        return;
    }
    if (parser->enclosure.opener.kind != TOKEN_END_OF_TEXT) {
        parser_fail(parser, parser->token.span, "a function is defined at the top level only",
                    "move it out of the block, or bind a value: let f = fn(x) = ...");
    }
    statement->kind = STATEMENT_FUNCTION;
    statement->exprs = parse_function(parser, true);
}

/* print = "print" [ expression { "," expression } ] */
static void parse_print(Parser *parser, Statement *statement)
{
    statement->kind = STATEMENT_PRINT;
    parser_advance(parser);
    if (!parser_is_at_end_of_statement(parser)) {
        statement->exprs = parse_expression(parser);
        parse_more_on_line(parser, statement->exprs);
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

/* branch = "if" expression block. False if a "then" makes it an expression instead. */
static bool parse_branch(Parser *parser, Statement *statement)
{
    Token keyword = parser_advance(parser);
    Expr *condition = parse_before_keyword(parser);
    if (parser->token.kind == TOKEN_THEN) {
        statement->exprs = parse_choice(parser, keyword.span.start, condition);
        return false;
    }
    if (parser->token.kind != TOKEN_DO) {
        parser_fail_expecting(parser, "'do' or 'then'");
    }
    parser->enclosure.opener = keyword;
    statement->kind = STATEMENT_IF;
    statement->exprs = condition;
    statement->body = parse_block(parser);
    return true;
}

/* if statement = branch { "else" branch } [ "else" statements ] "end" */
static void parse_if(Parser *parser, Statement *statement)
{
    Enclosure outer = parser->enclosure;
    if (!parse_branch(parser, statement)) {
        return;
    }
    for (Statement *last = statement; parser_accept(parser, TOKEN_ELSE); last = last->otherwise) {
        if (parser->token.kind != TOKEN_IF || parser->token.follows_newline) {
            last->otherwise = parse_statements(parser);
            break;
        }
        size_t start = parser->token.span.start;
        last->otherwise = parser_allocate(parser, sizeof(Statement));
        if (!parse_branch(parser, last->otherwise)) {
            finish_statement(parser, last->otherwise, start);
            last->otherwise->next = parse_statements(parser);
            break;
        }
    }
    parser_close(parser, outer, TOKEN_END, "'end'");
}

/* loop = ( "for" pattern "in" | "while" ) expression block "end" */
static void parse_loop(Parser *parser, Statement *statement)
{
    statement->kind = parser->token.kind == TOKEN_FOR ? STATEMENT_FOR : STATEMENT_WHILE;
    Enclosure outer = parser_open(parser);
    if (statement->kind == STATEMENT_FOR) {
        statement->pattern = parse_pattern(parser);
        parser_declare(parser, statement->pattern);
        parser_expect(parser, TOKEN_IN, "'in'");
    }
    statement->exprs = parse_expression(parser);
    bool was_in_loop = parser->surroundings.is_in_loop;
    parser->surroundings.is_in_loop = true;
    statement->body = parse_block(parser);
    parser->surroundings.is_in_loop = was_in_loop;
    parser_close(parser, outer, TOKEN_END, "'end'");
}

/* "break" | "continue" */
static void parse_jump(Parser *parser, Statement *statement)
{
    statement->kind = parser_is_at_word(parser, "break") ? STATEMENT_BREAK : STATEMENT_CONTINUE;
    Span keyword = parser_advance(parser).span;
    if (!parser->surroundings.is_in_loop) {
        parser_fail(parser, keyword, "this is not inside a loop",
                    "`break` and `continue` belong in the body of a `for` or a `while`");
    }
}

/* return = "return" [ expression ] */
static void parse_return(Parser *parser, Statement *statement)
{
    statement->kind = STATEMENT_RETURN;
    Span keyword = parser_advance(parser).span;
    if (!parser->surroundings.function) {
        parser_fail(parser, keyword, "this `return` is not inside a function",
                    "it belongs in the body of fn name(x) do ... end");
    }
    if (!parser_is_at_end_of_statement(parser)) {
        statement->exprs = parse_expression(parser);
    }
}

/* import = "import" expression */
static void parse_import(Parser *parser, Statement *statement)
{
    statement->kind = STATEMENT_IMPORT;
    Span keyword = parser_advance(parser).span;
    if (parser->surroundings.function) {
        parser_fail(parser, keyword, "a function cannot import",
                    "move this above the function, or use run(file)");
    } else if (parser_is_at_end_of_statement(parser)) {
        parser_fail(parser, keyword, "`import` needs a file", "for example: import \"helpers.sf\"");
    }
    statement->exprs = parse_expression(parser);
}

/* set = "set" [ name [ "=" expression ] ] */
static void parse_set(Parser *parser, Statement *statement)
{
    statement->kind = STATEMENT_SET;
    parser_advance(parser);
    if (!parser_is_at_end_of_statement(parser)) {
        statement->pattern = parse_name(parser, "the name of a setting");
    }
    if (!parser_is_at_end_of_statement(parser)) {
        parser_expect(parser, TOKEN_ASSIGN, "'='");
        statement->exprs = parse_expression(parser);
    }
}

/* The statements that start with a word which is a name anywhere else. */
static void parse_word_or_expression(Parser *parser, Statement *statement)
{
    static const struct {
        const char *word;
        StatementRule *rule;
    } rules[] = {
        {"while", parse_loop},    {"break", parse_jump},    {"continue", parse_jump},
        {"return", parse_return}, {"import", parse_import}, {"set", parse_set},
        {"find", parse_find},
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if (parser_is_at_word(parser, rules[i].word)) {
            rules[i].rule(parser, statement);
            return;
        }
    }
    for (ViewKind view = 0; view <= VIEW_COMPARE; view++) {
        if (parser_is_at_word(parser, view_name(view))) {
            parse_view(parser, statement, view);
            return;
        }
    }
    statement->exprs = parse_expression(parser);
}

static Statement *parse_statement(Parser *parser)
{
    static StatementRule *const rules[TOKEN_STRAY + 1] = {
        [TOKEN_LET] = parse_let,       [TOKEN_FN] = parse_definition, [TOKEN_PRINT] = parse_print,
        [TOKEN_ASSERT] = parse_assert, [TOKEN_IF] = parse_if,         [TOKEN_FOR] = parse_loop,
    };
    Token first = parser->token;
    Statement *statement = parser_allocate(parser, sizeof *statement);
    statement->kind = STATEMENT_EXPRESSION;
    StatementRule *rule = rules[first.kind] ? rules[first.kind] : parse_word_or_expression;
    rule(parser, statement);
    finish_statement(parser, statement, first.span.start);
    return statement;
}

/* NULL at the end of the block. */
static Statement *parse_next_statement(Parser *parser)
{
    while (parser_accept(parser, TOKEN_SEMICOLON)) {
    }
    return is_at_end_of_block(parser) ? NULL : parse_statement(parser);
}

/* statements = [ statement ] { (";" | line end) [ statement ] } */
static Statement *parse_statements(Parser *parser)
{
    Statement *first = NULL;
    parser_nest(parser);
    for (Statement **last = &first; (*last = parse_next_statement(parser));) {
        last = &(*last)->next;
    }
    parser->nesting--;
    return first;
}

static void forget_statement(Parser *parser)
{
    while (parser->constants.count > 0) {
        value_release(parser->constants.items[--parser->constants.count]);
    }
    parser->spare_nodes = NULL;
    arena_free(&parser->arena);
}

ParseStatus parse_program(const Source *source, Symbols *symbols, StatementTaker *taker,
                          Error *error)
{
    Parser parser = {.source = source, .symbols = symbols, .error = error};
    parser.token = token_scan(source, 0);
    for (Statement *statement; (statement = parse_next_statement(&parser));) {
        Error refusal = {0};
        if (parser.status == PARSE_COMPLETE && !taker->take(taker, statement, &refusal)) {
            parser_fail_with(&parser, statement->span, &refusal);
        }
        forget_statement(&parser);
    }
    free(parser.constants.items);
    if (parser.token.kind == TOKEN_END) {
        parser_fail(&parser, parser.token.span, "this 'end' closes no block", NULL);
    } else if (parser.token.kind == TOKEN_ELSE) {
        parser_fail(&parser, parser.token.span, "this 'else' belongs to no 'if'",
                    "it goes before the `end`: if c do ... else ... end");
    }
    return parser.status;
}
