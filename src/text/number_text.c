#include "text/number_text.h"

#include "base/bounds.h"
#include "base/integer.h"
#include "text/number_lexer.h"

typedef struct {
    const Source *source;
    NumberToken token; /* the next one */
    size_t read_end;   /* where the one before it ended */
    Error *error;
} Reader;

static Number *read_number(Reader *reader, int depth);

static void advance(Reader *reader)
{
    reader->read_end = reader->token.span.end;
    reader->token = number_lexer_scan(reader->source, reader->read_end);
}

static void fail_expecting(const Reader *reader, const char *expected)
{
    Span span = reader->token.span;
    if (reader->token.kind == NUMBER_TOKEN_END) {
        error_set(reader->error, ERROR_SYNTAX, "the number is cut short: expected %s", expected);
        span = (Span){reader->read_end, reader->read_end};
    } else {
        error_set(reader->error, ERROR_SYNTAX, "expected %s, found '%.*s'", expected,
                  (int)(span.end - span.start), reader->source->text + span.start);
    }
    error_locate(reader->error, reader->source, span);
}

/* In a file, a number past a limit is bad input like any other. */
static void fail_on_limit(const Reader *reader, Span span)
{
    reader->error->class = ERROR_SYNTAX;
    error_locate(reader->error, reader->source, span);
}

static Number *read_leaf(Reader *reader)
{
    Span span = reader->token.span;
    int64_t value = 0;
    if (!integer_from_digits(reader->source->text + span.start, span.end - span.start, &value)) {
        error_set(reader->error, ERROR_LIMIT, "this integer does not fit in 64 bits");
        fail_on_limit(reader, span);
        return NULL;
    }
    advance(reader);
    return number_leaf(value);
}

static bool read_comma(Reader *reader)
{
    if (reader->token.kind != NUMBER_TOKEN_COMMA) {
        fail_expecting(reader, "','");
        return false;
    }
    advance(reader);
    return true;
}

static bool read_closer(Reader *reader)
{
    if (reader->token.kind == NUMBER_TOKEN_CLOSE) {
        advance(reader);
        return true;
    }
    fail_expecting(reader, "']'");
    if (reader->token.kind == NUMBER_TOKEN_COMMA) {
        error_hint(reader->error, "a pair has two elements");
    }
    return false;
}

/* pair = "[" number "," number "]" */
static Number *read_pair(Reader *reader, int depth)
{
    NumberToken opener = reader->token;
    if (depth == MAX_NESTING) {
        error_set_limit(reader->error, "the number's nesting has", MAX_NESTING, "level");
        fail_on_limit(reader, opener.span);
        return NULL;
    }
    advance(reader);
    Number *left = read_number(reader, depth + 1);
    Number *right = left && read_comma(reader) ? read_number(reader, depth + 1) : NULL;
    if (!right || !read_closer(reader)) {
        number_release(left);
        number_release(right);
        return NULL;
    }
    Number *pair = number_pair(left, right);
    if (!number_check_limits(pair, reader->error)) {
        fail_on_limit(reader, opener.span);
        number_release(pair);
        return NULL;
    }
    return pair;
}

/* number = integer | pair */
static Number *read_number(Reader *reader, int depth)
{
    NumberTokenKind kind = reader->token.kind;
    if (kind == NUMBER_TOKEN_INTEGER) {
        return read_leaf(reader);
    }
    if (kind == NUMBER_TOKEN_OPEN) {
        return read_pair(reader, depth);
    }
    fail_expecting(reader, "a regular number or '['");
    return NULL;
}

Number *number_scan(const Source *source, size_t *offset, Error *error)
{
    Reader reader = {source, number_lexer_scan(source, *offset), *offset, error};
    Number *number = read_number(&reader, 0);
    *offset = number ? reader.read_end : reader.token.span.start;
    return number;
}

Number *number_parse(const Source *source, Error *error)
{
    Reader reader = {source, number_lexer_scan(source, 0), 0, error};
    Number *number = read_number(&reader, 0);
    if (number && reader.token.kind != NUMBER_TOKEN_END) {
        fail_expecting(&reader, "nothing after the number");
        number_release(number);
        return NULL;
    }
    return number;
}

void number_append_text(Buffer *buffer, const Number *number)
{
    if (!number_is_pair(number)) {
        buffer_append_integer(buffer, number_value(number));
        return;
    }
    buffer_append_char(buffer, '[');
    number_append_text(buffer, number_child(number, SIDE_LEFT));
    buffer_append_char(buffer, ',');
    number_append_text(buffer, number_child(number, SIDE_RIGHT));
    buffer_append_char(buffer, ']');
}
