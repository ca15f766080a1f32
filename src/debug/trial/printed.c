#include "debug/trial/printed.h"

#include "base/hash_index.h"
#include "base/integer.h"
#include "base/random.h"
#include "debug/check/log_line.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* Each list has a space before and after every word. */
static const char units[] = " ns us \xC2\xB5s \xCE\xBCs ms s m sec secs seconds msec msecs "
                            "usec millis milliseconds micros microseconds nanos nanoseconds min % ";
static const char timings[] = " time elapsed took duration runtime ";
static const char dates[] = " day year aoc ";
static const char labels[] = " part pt p star puzzle task problem answer solution result level ";

typedef struct {
    Figures figures;
    const char *text; /* a line, NUL-terminated */
    size_t offset;
    Span word; /* the one before, if only punctuation has come since */
    int part;  /* the label that waits for its figure */
    size_t line;
    uint64_t caption;
} Scan;

static void extend_caption(Scan *scan, uint64_t hash)
{
    scan->caption = random_mix(scan->caption + 1) ^ hash;
}

static bool is_letter(char byte)
{
    return isalpha((unsigned char)byte) || byte == '%' || (unsigned char)byte >= 0x80;
}

static bool is_digit(char byte)
{
    return isdigit((unsigned char)byte);
}

static Span span_of(const char *text, size_t start, bool (*belongs)(char))
{
    Span span = {start, start};
    while (belongs(text[span.end])) {
        span.end++;
    }
    return span;
}

static bool is_among(const char *text, Span word, const char *list)
{
    size_t length = word.end - word.start;
    for (; length > 0 && list[1]; list = strchr(list + 1, ' ')) {
        if (strncasecmp(list + 1, text + word.start, length) == 0 && list[length + 1] == ' ') {
            return true;
        }
    }
    return false;
}

static void read_word(Scan *scan)
{
    Span word = span_of(scan->text, scan->offset, is_letter);
    if (is_among(scan->text, scan->word, " part star ")) {
        scan->part = is_among(scan->text, word, " one a i ")    ? 1
                     : is_among(scan->text, word, " two b ii ") ? 2
                                                                : scan->part;
    }
    extend_caption(scan, hash_bytes(scan->text + word.start, word.end - word.start));
    scan->word = word;
    scan->offset = word.end;
}

static void add_figure(Scan *scan, int64_t value, bool is_weak)
{
    ARRAY_PUSH(&scan->figures, ((Figure){value, scan->part, is_weak, scan->line, scan->caption}));
    scan->part = is_weak ? scan->part : 0;
}

/* Takes in a fraction. False if it makes the figure anything but a whole number. */
static bool read_fraction(Scan *scan)
{
    const char *rest = scan->text + scan->offset;
    if (rest[0] != '.' || !is_digit(rest[1])) {
        return true;
    }
    scan->offset = span_of(scan->text, scan->offset + 1, is_digit).end;
    return !is_digit(rest[1 + strspn(rest + 1, "0")]);
}

/* "4,140" is most likely one figure, but "412,398" may be two. */
static int64_t read_thousands(Scan *scan, Span digits, int64_t value)
{
    Span more = span_of(scan->text, digits.end + (scan->text[digits.end] == ','), is_digit);
    int64_t rest = 0;
    if (digits.end - digits.start > 3 || more.end - more.start != 3 ||
        !integer_from_digits(scan->text + more.start, 3, &rest)) {
        return value;
    }
    add_figure(scan, value, true);
    add_figure(scan, rest, true);
    scan->offset = more.end;
    return value * 1000 + rest;
}

/* Whether the digits are one field of a date, a time of day or a name. */
static bool is_joined(const Scan *scan, Span digits)
{
    const char *start = scan->text + digits.start;
    const char *after = scan->text + scan->offset;
    bool follows_field = digits.start >= 2 && strchr(":/-", start[-1]) && is_digit(start[-2]);
    return (digits.start >= 1 && is_letter(start[-1])) || (follows_field && scan->part == 0) ||
           (after[0] && strchr(":/-", after[0]) && is_digit(after[1]));
}

typedef enum { UNIT_NONE, UNIT_MAYBE, UNIT_SURELY } Unit;

/* In "4140 s2=3993" the letter is the next label, and in "4140 ms: 12" the word may be. */
static Unit unit_at(const char *rest)
{
    Span unit = span_of(rest, strspn(rest, " "), is_letter);
    const char *after = rest + unit.end;
    bool is_apart = unit.start > 0;
    if (!is_among(rest, unit, units) ||
        (is_apart && (is_digit(*after) || after[strspn(after, " ")] == '='))) {
        return UNIT_NONE;
    }
    return is_apart && is_digit(after[strspn(after, ": ")]) ? UNIT_MAYBE : UNIT_SURELY;
}

static bool is_timing_or_date(const Scan *scan, int64_t value)
{
    enum { DAY = 18, YEAR = 2021 };
    bool is_date = value == DAY || value == YEAR || value == YEAR % 100;
    return is_among(scan->text, scan->word, timings) ||
           (is_date && is_among(scan->text, scan->word, dates));
}

static void read_figure(Scan *scan)
{
    const char *text = scan->text;
    Span digits = span_of(text, scan->offset, is_digit);
    scan->offset = digits.end;
    int64_t value = 0;
    bool is_whole = integer_from_digits(text + digits.start, digits.end - digits.start, &value);
    value = is_whole ? read_thousands(scan, digits, value) : 0;
    is_whole = read_fraction(scan) && is_whole;

    Unit unit = unit_at(text + scan->offset);
    bool is_other = !is_whole || unit == UNIT_SURELY || is_timing_or_date(scan, value);
    bool is_label = false;
    /* No sum of two pairs has a magnitude of 1 or 2. */
    if (!is_other && (value == 1 || value == 2)) {
        is_label = digits.start == 0 || is_among(text, scan->word, labels);
        scan->part = is_label ? (int)value : scan->part;
    } else if (!is_other) {
        bool is_negative = digits.start >= 1 && text[digits.start - 1] == '-' &&
                           (digits.start == 1 || text[digits.start - 2] == ' ');
        add_figure(scan, is_negative ? -value : value,
                   unit == UNIT_MAYBE || is_joined(scan, digits));
    }
    extend_caption(scan, is_label ? (uint64_t)value : 0);
    scan->word = (Span){0, 0};
}

/* Moves past a snailfish number, or else past its first bracket alone. */
static void read_bracket(Scan *scan)
{
    size_t depth = 0;
    bool is_nested = false;
    size_t end = scan->offset;
    for (; scan->text[end] && strchr("[], 0123456789", scan->text[end]); end++) {
        depth += scan->text[end] == '[';
        is_nested |= depth > 1;
        if (scan->text[end] == ']' && --depth == 0) {
            break;
        }
    }
    scan->offset = is_nested ? end : scan->offset + 1;
}

static void read_line(Scan *scan, const char *text)
{
    *scan =
        (Scan){.figures = scan->figures, .text = text, .part = scan->part, .line = scan->line + 1};
    while (text[scan->offset]) {
        if (is_letter(text[scan->offset])) {
            read_word(scan);
        } else if (is_digit(text[scan->offset])) {
            read_figure(scan);
        } else if (text[scan->offset] == '[') {
            read_bracket(scan);
        } else {
            scan->offset++;
        }
    }
}

static void read_stream(Scan *scan, const Buffer *stream)
{
    Source rest = {"", buffer_text(stream), stream->length, 1};
    scan->part = 0;
    for (Source line; source_take_line(&rest, &line);) {
        Buffer plain = {0};
        log_append_without_colours(&plain, &line);
        read_line(scan, buffer_text(&plain));
        buffer_free(&plain);
    }
}

Figures figures_in(const Buffer *out, const Buffer *err)
{
    Scan scan = {0};
    read_stream(&scan, out);
    size_t out_count = scan.figures.count;
    bool has_answers = false;
    for (size_t i = 0; i < out_count; i++) {
        has_answers |= !scan.figures.items[i].is_weak;
    }
    read_stream(&scan, err);
    for (size_t i = out_count; i < scan.figures.count; i++) {
        scan.figures.items[i].is_weak |= has_answers;
    }
    return scan.figures;
}
