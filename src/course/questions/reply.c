#include "course/questions/reply.h"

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

static bool starts_pair(const Source *reply, NumberToken token)
{
    NumberToken next = token_after(reply, token);
    return is_opener(token) && (is_opener(next) || next.kind == NUMBER_TOKEN_INTEGER);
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
        if (starts_pair(reply, token)) {
            Number *pair = read_pair(reply, token, offset, typo);
            if (pair) {
                return pair;
            }
            typos++;
        }
    }
    return NULL;
}

/* With the apostrophe, "I'll" is one word. */
static size_t word_end(const Source *reply, size_t offset)
{
    while (offset < reply->length &&
           (isalpha((unsigned char)reply->text[offset]) || reply->text[offset] == '\'' ||
            (reply->text[offset] & 0x80))) {
        offset++;
    }
    return offset;
}

/* Goes on with a path that is spelt out, as in "L R L" or "L->R->L". */
static void read_more_letters(const Source *reply, size_t *offset, Path *path)
{
    for (;;) {
        size_t start = *offset;
        while (start < reply->length && strchr(" ,.->", reply->text[start])) {
            start++;
        }
        Path turn;
        if (word_end(reply, start) != start + 1 || path->length == MAX_NESTING ||
            !path_from_text(reply->text + start, 1, &turn)) {
            return;
        }
        path_push(path, path_turn(&turn, 0));
        *offset = start + 1;
    }
}

/* Moves past the word at `start`, whether or not it is a path. */
static bool read_path(const Source *reply, size_t start, size_t *offset, Path *path)
{
    *offset = word_end(reply, start);
    bool is_path = path_from_text(reply->text + start, *offset - start, path);
    if (is_path && path->length == 1) {
        read_more_letters(reply, offset, path);
    }
    return is_path;
}

bool reply_next_mention(const Source *reply, size_t *offset, Mention *mention, Error *typo)
{
    mention->number = NULL;
    for (int typos = 0; !mention->number && typos < MOST_TYPOS;) {
        NumberToken token = number_lexer_scan(reply, *offset);
        if (token.kind == NUMBER_TOKEN_END) {
            return false;
        }
        *offset = token.span.end;
        const char *text = reply->text + token.span.start;
        int64_t value = 0;
        if (starts_pair(reply, token)) {
            mention->number = read_pair(reply, token, offset, typo);
            typos++;
        } else if (integer_from_digits(text, token.span.end - token.span.start, &value)) {
            mention->number = number_leaf(value);
        } else if (isalpha((unsigned char)*text) &&
                   read_path(reply, token.span.start, offset, &mention->path)) {
            return true;
        }
    }
    return mention->number != NULL;
}

bool reply_has_path(const Source *reply)
{
    Path path;
    for (size_t start = 0, end = 0; start < reply->length; start = end + 1) {
        if (read_path(reply, start, &end, &path) && end > start) {
            return true;
        }
    }
    return false;
}

bool reply_hedges(const Source *reply)
{
    for (size_t start = 0, end = 0; start < reply->length; start = end + 1) {
        end = word_end(reply, start);
        if (reply_is(&(Source){"", reply->text + start, end - start, 1}, "or")) {
            NumberToken next = number_lexer_scan(reply, end);
            if (next.kind == NUMBER_TOKEN_INTEGER || starts_pair(reply, next)) {
                return true;
            }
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
