/* Constants: integers, strings, booleans, and pairs that hold nothing but constants. */
#include "lang/syntax/parser.h"

#include "lang/value/string.h"
#include "lang/value/value_text.h"

/* Takes `value` over. */
static Expr *new_constant(Parser *parser, size_t start, Value value)
{
    if (value.type >= VALUE_PAIR) {
        ARRAY_PUSH(&parser->constants, value);
    }
    Expr *expr = parser_new_expr(parser, EXPR_CONSTANT, start);
    expr->constant = value;
    return expr;
}

static int64_t parse_integer(Parser *parser)
{
    Span span = parser->token.span;
    int64_t value = 0;
    parser_expect(parser, TOKEN_INTEGER, "an integer");
    if (!integer_from_digits(parser_text(parser, span), span.end - span.start, &value)) {
        parser_fail(parser, span, "this integer does not fit in 64 bits",
                    "the largest is 9223372036854775807");
    }
    return value;
}

static Value parse_string(Parser *parser)
{
    Span span = parser_advance(parser).span;
    const char *text = parser->source->text;
    Buffer bytes = {0};
    for (size_t at = span.start + 1; at < span.end - 1; at++) {
        char byte = text[at];
        if (byte == '\\') {
            byte = value_unescape(text[++at]);
        }
        if (byte == '\0') {
            parser_fail(parser, (Span){at - 1, at + 1}, "unknown escape in a string",
                        "the escapes are \\n, \\r, \\t, \\\" and \\\\");
        }
        buffer_append_char(&bytes, byte);
    }
    Error error = {0};
    Value string = string_from_buffer(&bytes, &error);
    if (!value_exists(string)) {
        parser_fail_with(parser, span, &error);
    }
    return string;
}

bool parser_is_at_smallest_integer(const Parser *parser)
{
    return parser->token.kind == TOKEN_MINUS &&
           parser_token_is(parser, parser_token_after(parser, parser->token),
                           "9223372036854775808");
}

/* integer | string | "true" | "false" */
Expr *parse_literal(Parser *parser)
{
    Token token = parser->token;
    Value value = NO_VALUE;
    if (token.kind == TOKEN_INTEGER) {
        value = value_integer(parse_integer(parser));
    } else if (parser_is_at_smallest_integer(parser)) {
        parser_advance(parser);
        parser_advance(parser);
        value = value_integer(INT64_MIN);
    } else if (token.kind == TOKEN_STRING) {
        value = parse_string(parser);
    } else if (parser_accept(parser, TOKEN_TRUE) || parser_accept(parser, TOKEN_FALSE)) {
        value = value_boolean(token.kind == TOKEN_TRUE);
    } else {
        parser_fail_expecting(parser, "an expression");
    }
    return new_constant(parser, token.span.start, value);
}

static bool is_constant_number(const Expr *expr)
{
    return expr->kind == EXPR_CONSTANT && value_is_number(expr->constant);
}

/* Undoes the new_constant() that came last, and returns its number. A long block of pairs would
 * otherwise keep a node for each of their parts. */
static Number *take_back(Parser *parser, Expr *constant)
{
    constant->next = parser->spare_nodes;
    parser->spare_nodes = constant;
    if (constant->constant.type == VALUE_INTEGER) {
        return number_leaf(constant->constant.integer);
    }
    parser->constants.count--;
    return constant->constant.pair;
}

Expr *parser_fold_pair(Parser *parser, Expr *pair)
{
    if (!is_constant_number(pair->sides[SIDE_LEFT]) ||
        !is_constant_number(pair->sides[SIDE_RIGHT])) {
        return pair;
    }
    Number *right = take_back(parser, pair->sides[SIDE_RIGHT]);
    Number *left = take_back(parser, pair->sides[SIDE_LEFT]);
    pair->kind = EXPR_CONSTANT;
    pair->constant = value_from_number(number_pair(left, right));
    ARRAY_PUSH(&parser->constants, pair->constant);

    Error error = {0};
    if (!number_check_limits(pair->constant.pair, &error)) {
        parser_fail_with(parser, pair->span, &error);
    }
    return pair;
}
