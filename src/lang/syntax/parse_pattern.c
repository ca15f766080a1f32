/* Patterns, and lists of names. */
#include "lang/syntax/parser.h"

/* The names that one pattern or list has bound so far. */
typedef ARRAY(const Symbol *) BoundNames;

enum { MOST_NAMES = 250 };

static Pattern *parse_part(Parser *parser, BoundNames *names);

static void check_name_count(Parser *parser, size_t count, Span span)
{
    if (count > MOST_NAMES) {
        Error error = {0};
        error_set_limit(&error, "this binds", MOST_NAMES, "name");
        parser_fail_with(parser, span, &error);
    }
}

static Pattern *new_pattern(Parser *parser, PatternKind kind)
{
    Pattern *pattern = parser_allocate(parser, sizeof *pattern);
    *pattern = (Pattern){.kind = kind, .span = parser->token.span};
    return pattern;
}

Pattern *parse_name(Parser *parser, const char *description)
{
    Pattern *pattern = new_pattern(parser, PATTERN_NAME);
    pattern->name = parser_expect_name(parser, description);
    return pattern;
}

static Pattern *parse_new_name(Parser *parser, BoundNames *names, const char *description)
{
    Pattern *pattern = parse_name(parser, description);
    for (size_t i = 0; i < names->count; i++) {
        if (names->items[i] == pattern->name) {
            parser_fail(parser, pattern->span, "this name is bound twice",
                        "give each a name of its own, or _ to a part that is not needed");
        }
    }
    ARRAY_PUSH(names, pattern->name);
    check_name_count(parser, names->count, pattern->span);
    return pattern;
}

/* binder = "_" | name */
static Pattern *parse_binder(Parser *parser, BoundNames *names, const char *description)
{
    if (!parser_is_at_word(parser, "_")) {
        return parse_new_name(parser, names, description);
    }
    Pattern *pattern = new_pattern(parser, PATTERN_ANY);
    parser_advance(parser);
    return pattern;
}

/* pair pattern = "[" pattern "," pattern "]" */
static Pattern *parse_pair_pattern(Parser *parser, BoundNames *names)
{
    Pattern *pattern = new_pattern(parser, PATTERN_PAIR);
    Enclosure outer = parser_open(parser);
    pattern->parts = parse_part(parser, names);
    parser_expect(parser, TOKEN_COMMA, "','");
    pattern->parts->next = parse_part(parser, names);
    parser_close(parser, outer, TOKEN_CLOSE_SQUARE, "']'");
    return pattern;
}

/* list pattern = "{" { pattern "," } [ pattern | ".." [ binder ] ] "}" */
static Pattern *parse_list_pattern(Parser *parser, BoundNames *names)
{
    Pattern *pattern = new_pattern(parser, PATTERN_LIST);
    Enclosure outer = parser_open(parser);
    Pattern **last = &pattern->parts;
    bool has_more = true;
    while (has_more && parser->token.kind != TOKEN_CLOSE_CURLY) {
        if (pattern->kind == PATTERN_OPEN_LIST) {
            parser_fail(parser, parser->token.span, "nothing can follow the rest of a list",
                        "xs[-1] is the last item, and xs[:-1] all the others");
        }
        if (parser_accept(parser, TOKEN_DOTS)) {
            pattern->kind = PATTERN_OPEN_LIST;
            *last = parser->token.kind == TOKEN_NAME ? parse_binder(parser, names, "a name")
                                                     : new_pattern(parser, PATTERN_ANY);
        } else {
            *last = parse_part(parser, names);
        }
        last = &(*last)->next;
        has_more = parser_accept(parser, TOKEN_COMMA);
    }
    parser_close(parser, outer, TOKEN_CLOSE_CURLY, "',' or '}'");
    return pattern;
}

/* constant pattern = [ "-" ] integer | string | "true" | "false" */
static Pattern *parse_constant_pattern(Parser *parser)
{
    Pattern *pattern = new_pattern(parser, PATTERN_CONSTANT);
    bool is_negative = !parser_is_at_smallest_integer(parser) && parser_accept(parser, TOKEN_MINUS);
    if (is_negative && parser->token.kind != TOKEN_INTEGER) {
        parser_fail_expecting(parser, "an integer");
    }
    pattern->constant = parse_literal(parser);
    if (is_negative) {
        pattern->constant->constant.integer *= -1;
    }
    return pattern;
}

/* pattern = binder | constant pattern | pair pattern | list pattern */
static Pattern *parse_part(Parser *parser, BoundNames *names)
{
    Pattern *pattern = NULL;
    parser_nest(parser);
    switch (parser->token.kind) {
    case TOKEN_OPEN_SQUARE:
        pattern = parse_pair_pattern(parser, names);
        break;
    case TOKEN_OPEN_CURLY:
        pattern = parse_list_pattern(parser, names);
        break;
    case TOKEN_MINUS:
    case TOKEN_INTEGER:
    case TOKEN_STRING:
    case TOKEN_TRUE:
    case TOKEN_FALSE:
        pattern = parse_constant_pattern(parser);
        break;
    default:
        pattern = parse_binder(parser, names, "a name or a pattern");
    }
    parser->nesting--;
    pattern->span = parser_span_from(parser, pattern->span.start);
    return pattern;
}

Pattern *parse_pattern(Parser *parser)
{
    BoundNames names = {0};
    Pattern *pattern = parser->token.kind == TOKEN_OPEN_ROUND ? NULL : parse_part(parser, &names);
    if (!pattern || parser->token.kind == TOKEN_COMMA) {
        parser_fail(parser, parser->token.span, "a pattern of several parts has its own brackets",
                    "{i, x} takes a list apart, and [l, r] a pair");
        pattern = new_pattern(parser, PATTERN_ANY);
    }
    free(names.items);
    return pattern;
}

/* names = name { "," name } */
Pattern *parse_names(Parser *parser)
{
    BoundNames names = {0};
    Pattern *first = parse_new_name(parser, &names, "a name");
    for (Pattern *last = first; parser_accept(parser, TOKEN_COMMA); last = last->next) {
        last->next = parse_new_name(parser, &names, "a name");
    }
    free(names.items);
    return first;
}

static void declare_name(Parser *parser, const Pattern *name)
{
    size_t count = 1;
    Pattern **last = &parser->surroundings.function->locals;
    for (; *last; last = &(*last)->next, count++) {
        if ((*last)->name == name->name) {
            return;
        }
    }
    check_name_count(parser, count, name->span);
    *last = new_pattern(parser, PATTERN_NAME);
    (*last)->name = name->name;
}

void parser_declare(Parser *parser, const Pattern *pattern)
{
    for (; pattern && parser->surroundings.function; pattern = pattern->next) {
        if (pattern->kind == PATTERN_NAME) {
            declare_name(parser, pattern);
        } else if (pattern->kind >= PATTERN_PAIR) {
            parser_declare(parser, pattern->parts);
        }
    }
}
