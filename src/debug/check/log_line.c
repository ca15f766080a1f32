#include "debug/check/log_line.h"

#include "base/integer.h"
#include "base/memory.h"
#include "text/number_lexer.h"
#include "text/number_reader.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    char open;
    char close;
} Brackets;

/* The offset after the colour code, or other control sequence, that starts at `offset`. */
static size_t skip_control_sequence(const Source *line, size_t offset)
{
    offset++;
    if (offset < line->length && line->text[offset] == '[') {
        offset++;
    }
    while (offset < line->length && line->text[offset] >= ' ' && line->text[offset] < '@') {
        offset++;
    }
    return offset + 1;
}

void log_append_without_colours(Buffer *plain, const Source *line)
{
    for (size_t i = 0; i < line->length;) {
        if (line->text[i] == '\033') {
            i = skip_control_sequence(line, i);
        } else {
            buffer_append_char(plain, line->text[i++]);
        }
    }
}

/* A program that holds its leaves as floating point prints 5 as 5.0. */
static void drop_zero_fractions(Buffer *plain)
{
    char *text = plain->text;
    size_t kept = 0;
    for (size_t i = 0; i < plain->length; i++) {
        text[kept++] = text[i];
        if (isdigit((unsigned char)text[i]) && strncmp(text + i + 1, ".0", 2) == 0 &&
            !isdigit((unsigned char)text[i + 3])) {
            i += 2;
        }
    }
    buffer_truncate(plain, kept);
}

LogLine log_line_open(const Source *line)
{
    LogLine opened = {.text = *line};
    if (memchr(line->text, '\033', line->length) || memchr(line->text, '.', line->length)) {
        log_append_without_colours(&opened.plain, line);
        drop_zero_fractions(&opened.plain);
        opened.text.text = buffer_text(&opened.plain);
        opened.text.length = opened.plain.length;
    }
    opened.equals_end = opened.text.length;
    while (opened.equals_end > 0 && opened.text.text[opened.equals_end - 1] != '=') {
        opened.equals_end--;
    }
    return opened;
}

void log_line_close(LogLine *line)
{
    buffer_free(&line->plain);
}

Number *log_line_regular_start(const LogLine *line)
{
    static const char *const labels[] = {"start: ", "step 0 "};
    enum { LABEL_LENGTH = sizeof "start: " - 1 };
    const Source *text = &line->text;
    for (size_t i = 0; i < COUNT_OF(labels) && text->length > LABEL_LENGTH; i++) {
        NumberToken token = {NUMBER_TOKEN_END, {0, 0}};
        if (memcmp(text->text, labels[i], LABEL_LENGTH) == 0) {
            token = number_lexer_scan(text, LABEL_LENGTH);
        }
        int64_t value = 0;
        if (token.kind == NUMBER_TOKEN_INTEGER && token.span.end == text->length &&
            integer_from_digits(text->text + token.span.start, token.span.end - token.span.start,
                                &value)) {
            return number_leaf(value);
        }
    }
    return NULL;
}

static size_t back_over_blanks(const char *text, size_t offset)
{
    while (offset > 0 && isblank((unsigned char)text[offset - 1])) {
        offset--;
    }
    return offset;
}

static Sign sign_before(const char *text, size_t offset)
{
    offset = back_over_blanks(text, offset);
    if (offset == 0 || (text[offset - 1] != '+' && text[offset - 1] != '=')) {
        return SIGN_NONE;
    }
    if (text[offset - 1] == '+') {
        return SIGN_PLUS;
    }
    /* In "left = ..." or "=== ..." the sign is part of a label. */
    size_t word_end = back_over_blanks(text, offset - 1);
    return word_end == 0 || strchr("])|:", text[word_end - 1]) ? SIGN_EQUALS : SIGN_NONE;
}

/* A stretch of nothing but integers, separators and one kind of bracket. */
typedef struct {
    size_t end;
    size_t openers;
    long depth;
} Stretch;

/* It ends where its depth falls to `floor`, or before anything else. */
static Stretch measure_stretch(const Source *text, size_t start, Brackets brackets, long floor)
{
    Stretch stretch = {.end = start};
    do {
        NumberToken token = number_lexer_scan(text, stretch.end);
        bool is_filling = token.kind == NUMBER_TOKEN_INTEGER || token.kind == NUMBER_TOKEN_COMMA ||
                          token.kind == NUMBER_TOKEN_DOT;
        int first = token.kind == NUMBER_TOKEN_END ? '\0' : text->text[token.span.start];
        if (!is_filling && first != brackets.open && first != brackets.close) {
            break;
        }
        stretch.openers += first == brackets.open;
        stretch.depth += (first == brackets.open) - (first == brackets.close);
        stretch.end = token.span.end;
    } while (stretch.depth > floor);
    return stretch;
}

/* Moves past the bracket that matches the one at the offset. True if two integers lie between. */
static bool skip_damage(LogLine *line, Brackets brackets)
{
    const char *text = line->text.text;
    size_t integers = 0;
    size_t depth = 0;
    do {
        size_t at = line->offset++;
        depth += text[at] == brackets.open;
        depth -= text[at] == brackets.close;
        integers += isdigit((unsigned char)text[at]) && !isdigit((unsigned char)text[at - 1]);
    } while (depth > 0 && line->offset < line->text.length);
    return integers >= 2;
}

/* A number whose first bracket was left out starts with a part that reads well on its own. */
static bool skip_stray_closer(LogLine *line, Brackets brackets, Error *fault)
{
    if (line->open_brackets > 0 || line->offset < line->balanced_end) {
        return false;
    }
    Stretch rest = measure_stretch(&line->text, line->offset, brackets, -1);
    line->balanced_end = rest.end;
    if (rest.depth >= 0) {
        return false;
    }
    error_set(fault, ERROR_SYNTAX, "this '%c' closes nothing", brackets.close);
    error_locate(fault, &line->text, (Span){rest.end - 1, rest.end});
    line->offset = line->text.length;
    return true;
}

/* Moves past what starts with the bracket at the offset. False if it is nothing like a number. */
static bool read_mention(LogLine *line, Mention *mention, Error *fault)
{
    size_t start = line->offset;
    bool is_round = line->text.text[start] == '(';
    Brackets brackets = is_round ? (Brackets){'(', ')'} : (Brackets){'[', ']'};
    Stretch stretch = measure_stretch(&line->text, start, brackets, 0);
    NumberToken after = number_lexer_scan(&line->text, stretch.end);
    bool has_plus_after =
        after.kind == NUMBER_TOKEN_OTHER && line->text.text[after.span.start] == '+';
    Sign sign = sign_before(line->text.text, start);
    bool is_in_equation = (has_plus_after || sign == SIGN_PLUS) && start < line->equals_end;
    *mention = (Mention){NULL, sign, has_plus_after, is_in_equation, is_round};

    /* The reader sees the stretch alone, or it would take (3, [1,2]) for one number. */
    Source alone = {line->text.name, line->text.text + start, stretch.end - start, 0};
    Error ignored = {0};
    mention->number = number_parse(&alone, NOTATION_LOOSE, &ignored);
    error_clear(&ignored);
    if (mention->number) {
        line->offset = stretch.end;
        if (skip_stray_closer(line, brackets, fault)) {
            number_release(mention->number);
            mention->number = NULL;
        }
        return true;
    }
    if (stretch.openers < 2) {
        line->offset = stretch.end;
        line->open_brackets += (size_t)stretch.depth;
        return false;
    }
    if (!skip_damage(line, brackets)) {
        return false;
    }
    Source damaged = {alone.name, alone.text, line->offset - start, line->text.first_line};
    mention->number = number_parse(&damaged, NOTATION_LOOSE, fault);
    return true;
}

bool log_line_next(LogLine *line, Mention *mention, Error *fault)
{
    while (line->offset < line->text.length) {
        char next = line->text.text[line->offset];
        if (next != '[' && next != '(') {
            line->open_brackets -= line->open_brackets > 0 && (next == ']' || next == ')');
            line->offset++;
        } else if (read_mention(line, mention, fault)) {
            return true;
        }
    }
    return false;
}
