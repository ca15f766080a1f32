/* What the parser says when the text does not fit the grammar. */
#include "lang/syntax/parser.h"

#include <string.h>

/* Characters that other languages, and word processors, lead people to type. */
static const struct {
    const char *characters;
    const char *hint;
} stray_hints[] = {
    {"'‘’“”", "a string goes between plain double quotes, like \"this\""},
    {"&|!", "the logical operators are `and`, `or` and `not`"},
    {":", "a loop is `for x in xs do ... end`, and a choice is `if c then a else b`"},
    {".", "functions are called as mag(x), and a file name goes between double quotes"},
};

void parser_fail_with(Parser *parser, Span span, Error *error)
{
    if (parser->status != PARSE_COMPLETE) {
        error_clear(error);
        return;
    }
    error->class = ERROR_SYNTAX;
    error_locate(error, &parser->program->source, span);
    error_clear(parser->error);
    *parser->error = *error;
    parser->status = PARSE_FAILED;
    parser->token.kind = TOKEN_END_OF_TEXT;
}

void parser_fail(Parser *parser, Span span, const char *message, const char *hint)
{
    Error error = {0};
    error_set(&error, ERROR_SYNTAX, "%s", message);
    if (hint) {
        error_hint(&error, "%s", hint);
    }
    parser_fail_with(parser, span, &error);
}

static int span_length(Span span)
{
    return (int)(span.end - span.start);
}

static void fail_at_end_of_text(Parser *parser, const char *description)
{
    Error error = {0};
    Token opener = parser->enclosure.opener;
    Span span = {parser->read_end, parser->read_end};
    if (opener.kind == TOKEN_END_OF_TEXT) {
        error_set(&error, ERROR_SYNTAX, "expected %s, but the text ends here", description);
    } else {
        span = opener.span;
        error_set(&error, ERROR_SYNTAX, "this '%.*s' is never closed", span_length(span),
                  parser_text(parser, span));
        error_hint(&error, "the text ends where %s should follow", description);
    }
    parser_fail_with(parser, span, &error);
    parser->status = PARSE_INCOMPLETE;
}

static void hint_at_stray(const Parser *parser, Error *error)
{
    Span span = parser->token.span;
    char *stray = memory_copy_text(parser_text(parser, span), span.end - span.start);
    for (size_t i = 0; i < COUNT_OF(stray_hints); i++) {
        if (strstr(stray_hints[i].characters, stray)) {
            error_hint(error, "%s", stray_hints[i].hint);
        }
    }
    free(stray);
}

static void hint_at_opener(const Parser *parser, Error *error)
{
    Span span = parser->enclosure.opener.span;
    Error opener = {0};
    error_locate(&opener, &parser->program->source, span);
    error_hint(error, "the '%.*s' at line %zu, column %zu is still open", span_length(span),
               parser_text(parser, span), opener.place.line, opener.place.column);
    error_clear(&opener);
}

static bool is_infix(TokenKind kind)
{
    return kind == TOKEN_AND || kind == TOKEN_OR ||
           (kind >= TOKEN_PLUS && kind <= TOKEN_GREATER_EQUAL);
}

static bool is_after_branch(const Parser *parser)
{
    return parser->read_kind == TOKEN_THEN || parser->read_kind == TOKEN_ELSE;
}

/* Whether the token is followed by "=>" on its own line, and so starts an arm of a match. */
static bool starts_arm(const Parser *parser)
{
    Token token = parser->token;
    do {
        token = token_scan(&parser->program->source, token.span.end);
    } while (!token.follows_newline && token.kind != TOKEN_END_OF_TEXT &&
             token.kind != TOKEN_ARROW);
    return parser->token.follows_newline && token.kind == TOKEN_ARROW;
}

static void describe_unexpected(const Parser *parser, const char *description, Error *error)
{
    Token found = parser->token;
    int shown = span_length(found.span) < 40 ? span_length(found.span) : 40;
    error_set(error, ERROR_SYNTAX, "expected %s, found '%.*s'", description, shown,
              parser_text(parser, found.span));
    if (found.kind == TOKEN_STRAY) {
        hint_at_stray(parser, error);
    } else if (found.follows_newline && is_infix(found.kind)) {
        error_hint(error, "to go on to the next line, end the line before with the operator");
    } else if (is_after_branch(parser) && token_is_keyword(found.kind)) {
        error_hint(error, "`if` chooses a value, not a statement: print if c then a else b, or "
                          "for x in {x for x in xs if c} do ... end");
    } else if (found.kind == TOKEN_ARROW ||
               (parser->enclosure.opener.kind == TOKEN_OPEN_CURLY && starts_arm(parser))) {
        error_hint(error, "a comma goes between the arms of a match");
    } else if (parser_is_at_word(parser, "as")) {
        error_hint(error, "the format comes before the file: as svg to \"tree.svg\"");
    } else if (found.kind == TOKEN_ASSIGN) {
        error_hint(error, "`let a = ...` binds a name, and `a == b` compares");
    } else if (parser->enclosure.opener.kind != TOKEN_END_OF_TEXT &&
               parser->enclosure.skips_newlines) {
        hint_at_opener(parser, error);
    }
}

void parser_fail_expecting(Parser *parser, const char *description)
{
    Token found = parser->token;
    if (parser->status != PARSE_COMPLETE) {
        return;
    }
    if (found.kind == TOKEN_END_OF_TEXT) {
        fail_at_end_of_text(parser, description);
    } else if (found.kind == TOKEN_OPEN_STRING) {
        parser_fail(parser, found.span, "this string is not closed on its line",
                    "write a line break in a string as \\n");
    } else if (found.kind == TOKEN_FRACTION) {
        parser_fail(parser, found.span, "there are no fractions, only integers",
                    "a comma separates the two elements of a pair: [1,2]");
    } else {
        Error error = {0};
        describe_unexpected(parser, description, &error);
        parser_fail_with(parser, found.span, &error);
    }
}
