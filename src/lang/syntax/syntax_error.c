/* What the parser says when the text does not fit the grammar. */
#include "lang/syntax/parser.h"

#include "base/spelling.h"

#include <string.h>

/* What other languages, and word processors, lead people to type. A habit is known by the token
 * that does not fit, by the one before it, or by both. The first row that fits gives the hint. */
static const struct {
    const char *before; /* each is a list of tokens between spaces, or NULL for any */
    const char *found;
    const char *hint;
} habits[] = {
    {NULL, " ' ‘ ’ “ ” ", "a string goes between plain double quotes, like \"this\""},
    {NULL, " ` ", "a function is called as f(a, b), and a string goes between double quotes"},
    {NULL, " & ", "the logical operators are `and`, `or` and `not`"},
    {NULL, " | ", "`or` joins conditions, and a comprehension is {2 * x for x in xs if x > 0}"},
    {NULL, " ! ", "`not` negates a condition, and xs[0] is an item of a list"},
    {" lambda ", NULL, "a function without a name is written fn(x) = x + 1"},
    {NULL, " \\ ", "a function without a name is written fn(x) = x + 1"},
    {" def function func fun ", NULL, "a function is fn f(x) = ..., or fn f(x) do ... end"},
    {" elif elsif elseif ", NULL, "write `else if`, on one line"},
    {NULL, " elif elsif elseif ", "write `else if`, on one line"},
    {" var const local ", NULL, "`let a = ...` binds a name"},
    {" case switch ", NULL, "write match x { [l, r] => l, n => n }"},
    {" from ", NULL, "import \"helpers.sf\" runs a file, and binds all of its names"},
    {" / ", " = ", "`a != b` says that they differ, and `let x = x / 2` binds a name again"},
    {" + - * % ", " = ", "a name is bound again by `let`: let x = x + 1"},
    {" + ", " + ", "+ joins lists and strings too, and `let n = n + 1` counts"},
    {" / ", " / ", "/ already rounds down, and # starts a comment"},
    {" * ", " * ", "there is no power: fold(range(n), 1, fn(p, i) = p * x) works one out"},
    {NULL, " ^ ", "there is no power: fold(range(n), 1, fn(p, i) = p * x) works one out"},
    {NULL, " / ", "# starts a comment"},
    {NULL, " - ", "the arms of a match have =>"},
    {" - ", " > ", "the arms of a match have =>, and a function is fn(x) = x + 1"},
    {" else ", " do ", "`else` needs no `do`: if c do ... else ... end"},
    {" then else ", " print assert for ",
     "`then` chooses a value; for statements, write if c do ... else ... end"},
    {NULL, " in not ", "contains(xs, x) says whether x is in xs"},
    {NULL, " for ", "a comprehension goes in braces: sum({mag(x) for x in xs})"},
    {NULL, " if ", "a choice of values is written if c then a else b"},
    {NULL, " : ", "a block is `do ... end`, with no colon, and {x} + xs puts x in front of a list"},
    {NULL, " .. ", "range(a, b) counts from a, up to but without b"},
    {NULL, " . ", "there are no methods: write mag(x), or xs + {x}; a file's name needs quotes"},
    {NULL, " by showing marking under as ",
     "a view's clauses come in the order by, showing, marking, under, as, to"},
    {NULL, " => ", "a comma goes between the arms of a match, and a function is fn(x) = x + 1"},
    {" ) ", " { ", "a body is `= expression`, or `do ... end`"},
    {" ] ", " = ", "no value changes: let xs = put(xs, i, value) binds a changed copy"},
    {NULL, " = ", "`let a = ...` binds a name, and `a == b` compares"},
};

void parser_fail_with(Parser *parser, Span span, Error *error)
{
    if (parser->status != PARSE_COMPLETE) {
        error_clear(error);
        return;
    }
    error->class = ERROR_SYNTAX;
    error_locate(error, parser->source, span);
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
    Span span = {parser->read.span.end, parser->read.span.end};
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

static bool is_among(const Parser *parser, Token token, const char *list)
{
    Span span = token.span;
    return !list || spelling_is_listed(parser_text(parser, span), span.end - span.start, list);
}

static const char *hint_for_habit(const Parser *parser)
{
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        if (is_among(parser, parser->read, habits[i].before) &&
            is_among(parser, parser->token, habits[i].found)) {
            return habits[i].hint;
        }
    }
    return NULL;
}

static void hint_at_opener(const Parser *parser, Error *error)
{
    Span span = parser->enclosure.opener.span;
    Error opener = {0};
    error_locate(&opener, parser->source, span);
    error_hint(error, "the '%.*s' at line %zu, column %zu is still open", span_length(span),
               parser_text(parser, span), opener.place.line, opener.place.column);
    error_clear(&opener);
}

static bool is_infix(TokenKind kind)
{
    return kind == TOKEN_AND || kind == TOKEN_OR ||
           (kind >= TOKEN_PLUS && kind <= TOKEN_GREATER_EQUAL);
}

/* Whether the token is followed by "=>" on its own line, and so starts an arm of a match. */
static bool starts_arm(const Parser *parser)
{
    Token token = parser->token;
    do {
        token = token_scan(parser->source, token.span.end);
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
    bool is_in_brackets =
        parser->enclosure.opener.kind != TOKEN_END_OF_TEXT && parser->enclosure.skips_newlines;

    /* A line that goes wrong at once, inside brackets, more likely follows a bracket left open. */
    const char *habit = found.follows_newline && is_in_brackets ? NULL : hint_for_habit(parser);
    if (found.follows_newline && is_infix(found.kind)) {
        error_hint(error, "to go on to the next line, end the line before with the operator");
    } else if (parser->enclosure.opener.kind == TOKEN_OPEN_CURLY && starts_arm(parser)) {
        error_hint(error, "a comma goes between the arms of a match");
    } else if (habit) {
        error_hint(error, "%s", habit);
    } else if (strcmp(description, "the end of the statement") == 0 &&
               parser->read.kind == TOKEN_NAME && found.kind <= TOKEN_NAME) {
        error_hint(error, "a call is written f(x), a definition fn f(x) = ..., and a string with "
                          "values in it format(\"{}\", x)");
    } else if (is_in_brackets) {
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
                    "/ rounds down, and a comma separates the two elements of a pair: [1,2]");
    } else {
        Error error = {0};
        describe_unexpected(parser, description, &error);
        parser_fail_with(parser, found.span, &error);
    }
}
