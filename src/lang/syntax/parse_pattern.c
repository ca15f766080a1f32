/* Patterns, and lists of names. */
#include "lang/syntax/parser.h"

/* The names that one pattern or list has bound so far. */
typedef ARRAY(const Symbol *) Names;

enum { MOST_NAMES = 250 };

static void check_new_name(Parser *parser, Names *names, const Pattern *pattern)
{
    for (size_t i = 0; i < names->count; i++) {
        if (names->items[i] == pattern->name) {
            parser_fail(parser, pattern->span, "this name is bound twice",
                        "give each a name of its own, or _ to a part that is not needed");
        }
    }
    if (names->count == MOST_NAMES) {
        Error error = {0};
        error_set_limit(&error, "this binds", MOST_NAMES, "name");
        parser_fail_with(parser, pattern->span, &error);
    }
    ARRAY_PUSH(names, pattern->name);
}

static Pattern *new_pattern(Parser *parser, PatternKind kind)
{
    Pattern *pattern = parser_allocate(parser, sizeof *pattern);
    *pattern = (Pattern){.kind = kind, .span = parser->token.span};
    return pattern;
}

static Pattern *parse_name(Parser *parser, Names *names, const char *description)
{
    Pattern *pattern = new_pattern(parser, PATTERN_NAME);
    pattern->name = parser_expect_name(parser, description);
    check_new_name(parser, names, pattern);
    return pattern;
}

/* pattern = "_" | name | [ "-" ] integer | "[" pattern "," pattern "]" */
static Pattern *parse_part(Parser *parser, Names *names)
{
    TokenKind first = parser->token.kind;
    Pattern *pattern = NULL;
    if (first == TOKEN_OPEN_SQUARE) {
        pattern = new_pattern(parser, PATTERN_PAIR);
        Enclosure outer = parser_open(parser);
        parser_nest(parser);
        pattern->sides[SIDE_LEFT] = parse_part(parser, names);
        parser_expect(parser, TOKEN_COMMA, "','");
        pattern->sides[SIDE_RIGHT] = parse_part(parser, names);
        parser->nesting--;
        parser_close(parser, outer, TOKEN_CLOSE_SQUARE, "']'");
    } else if (first == TOKEN_INTEGER || first == TOKEN_MINUS) {
        pattern = new_pattern(parser, PATTERN_INTEGER);
        bool is_negative = parser_accept(parser, TOKEN_MINUS);
        pattern->integer = is_negative ? -parse_integer(parser) : parse_integer(parser);
    } else if (parser_is_at_word(parser, "_")) {
        pattern = new_pattern(parser, PATTERN_ANY);
        parser_advance(parser);
    } else {
        pattern = parse_name(parser, names, "a name or a pattern");
    }
    pattern->span = parser_span_from(parser, pattern->span.start);
    return pattern;
}

Pattern *parse_pattern(Parser *parser)
{
    Names names = {0};
    Pattern *pattern = parse_part(parser, &names);
    free(names.items);
    return pattern;
}

/* names = name { "," name } */
Pattern *parse_names(Parser *parser, size_t *count)
{
    Names names = {0};
    Pattern *first = parse_name(parser, &names, "a name");
    for (Pattern *last = first; parser_accept(parser, TOKEN_COMMA); last = last->next) {
        last->next = parse_name(parser, &names, "a name");
    }
    *count = names.count;
    free(names.items);
    return first;
}
