#include "teach/questions/reply.h"

#include "base/integer.h"
#include "text/number_lexer.h"
#include "text/number_reader.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* After this many mistyped pairs in a row, the text is no answer at all. */
enum { MOST_TYPOS = 20 };

static bool is_opener(NumberToken token)
{
    return token.kind == NUMBER_TOKEN_OPEN || token.kind == NUMBER_TOKEN_OPEN_ROUND;
}

static NumberToken token_after(const Source *source, NumberToken token)
{
    return number_lexer_scan(source, token.span.end);
}

/* Fails on a "]" that follows a whole pair, at once or after one more element: some "[" is
 * missing, and the pair is only the start of what was meant. */
static bool check_balance(const Source *reply, size_t end, Error *error)
{
    NumberToken token = number_lexer_scan(reply, end);
    if (token.kind == NUMBER_TOKEN_COMMA) {
        Error ignored = {0};
        end = token.span.end;
        number_release(number_scan(reply, &end, NOTATION_LOOSE, &ignored));
        error_clear(&ignored);
        token = number_lexer_scan(reply, end);
    }
    if (token.kind == NUMBER_TOKEN_CLOSE) {
        error_set(error, ERROR_SYNTAX, "this ']' has no '[' to close");
        error_locate(error, reply, token.span);
    }
    return token.kind != NUMBER_TOKEN_CLOSE;
}

static Number *read_pair(const Source *reply, NumberToken opener, size_t *offset, Error *typo)
{
    Error error = {0};
    *offset = opener.span.start;
    Number *pair = number_scan(reply, offset, NOTATION_LOOSE, &error);
    if (pair && check_balance(reply, *offset, &error)) {
        return pair;
    }
    number_release(pair);

    /* One round bracket more likely opens a remark, as in "(4 is lost)". */
    bool is_remark = opener.kind == NUMBER_TOKEN_OPEN_ROUND &&
                     token_after(reply, opener).kind != NUMBER_TOKEN_OPEN_ROUND;
    Source line = source_line_at(reply, opener.span.start);
    *offset = is_remark ? opener.span.end : (size_t)(line.text - reply->text) + line.length;
    if (is_remark || typo->class != ERROR_NONE) {
        error_clear(&error);
    } else {
        *typo = error;
    }
    return NULL;
}

Number *reply_next_pair(const Source *reply, size_t *offset, Error *typo)
{
    for (int typos = 0; typos < MOST_TYPOS;) {
        NumberToken token = number_lexer_scan(reply, *offset);
        if (token.kind == NUMBER_TOKEN_END) {
            return NULL;
        }
        *offset = token.span.end;
        NumberToken next = token_after(reply, token);
        if (is_opener(token) && (is_opener(next) || next.kind == NUMBER_TOKEN_INTEGER)) {
            Number *pair = read_pair(reply, token, offset, typo);
            if (pair) {
                return pair;
            }
            typos++;
        }
    }
    return NULL;
}

/* What follows the last "=" of a line. */
typedef struct {
    size_t integers;
    bool has_words;
    Buffer digits;
} Result;

static bool is_thousands(const Source *line, NumberToken comma)
{
    NumberToken group = token_after(line, comma);
    return comma.kind == NUMBER_TOKEN_COMMA && group.kind == NUMBER_TOKEN_INTEGER &&
           group.span.start == comma.span.end && group.span.end - group.span.start == 3;
}

static Result read_result(const Source *line)
{
    Result result = {0};
    bool continues = false;
    for (NumberToken token = number_lexer_scan(line, 0); token.kind != NUMBER_TOKEN_END;
         token = token_after(line, token)) {
        const char *text = line->text + token.span.start;
        if (*text == '=') {
            buffer_free(&result.digits);
            result = (Result){0};
        } else if (token.kind == NUMBER_TOKEN_INTEGER) {
            result.integers += !continues;
            buffer_append_bytes(&result.digits, text, token.span.end - token.span.start);
        } else if (token.kind == NUMBER_TOKEN_OTHER) {
            result.has_words = true;
            /* A sign makes it another number. */
            result.integers +=
                *text == '-' && token_after(line, token).span.start == token.span.end;
        }
        continues = result.integers > 0 && is_thousands(line, token);
    }
    return result;
}

bool reply_integer(const Source *reply, int64_t *integer)
{
    bool is_found = false;
    Source rest = *reply;
    for (Source line; source_take_line(&rest, &line);) {
        Result result = read_result(&line);
        int64_t value = 0;
        if (result.integers == 1 && (!result.has_words || !is_found) &&
            integer_from_digits(buffer_text(&result.digits), result.digits.length, &value)) {
            *integer = value;
            is_found = true;
        }
        buffer_free(&result.digits);
    }
    return is_found;
}

bool reply_path(const Source *reply, Path *path)
{
    for (size_t start = 0, end = 0; start < reply->length; start = end + 1) {
        end = start;
        /* With the apostrophe, "I'll" is one word. */
        while (end < reply->length && (isalpha((unsigned char)reply->text[end]) ||
                                       reply->text[end] == '\'' || (reply->text[end] & 0x80))) {
            end++;
        }
        if (end > start && path_from_text(reply->text + start, end - start, path)) {
            return true;
        }
    }
    return false;
}

static bool is_padding(char byte)
{
    return isspace((unsigned char)byte) || byte == '.' || byte == '!';
}

bool reply_is(const Source *reply, const char *word)
{
    const char *start = reply->text;
    const char *end = start + reply->length;
    while (start < end && is_padding(*start)) {
        start++;
    }
    while (start < end && is_padding(end[-1])) {
        end--;
    }
    return (size_t)(end - start) == strlen(word) && strncasecmp(start, word, strlen(word)) == 0;
}

bool reply_is_blank(const Source *reply)
{
    return reply_is(reply, "");
}
