#include "debug/trial/printed.h"

#include "base/hash_index.h"
#include "text/scanner.h"

#include <string.h>

static const char labels[] = "part pt p star puzzle task problem answer solution";
static const char fillers[] = "the answer result solution is";
static const char timings[] = "time elapsed took duration runtime";
static const char dates[] = "day year aoc code";
static const char units[] = "ns us \xC2\xB5s \xCE\xBCs ms s sec secs seconds msec msecs usec "
                            "millis milliseconds micros microseconds nanos nanoseconds % "
                            "lines numbers pairs items steps";

enum { KEPT_AT_EACH_END = 100, FIRST_THINNING = 10000, LONGEST_SCAN = 100000 };

typedef struct {
    PrintedIntegers integers;
    bool splits_groups;
    int part;
    LabelClaim claim; /* on the next integer */
    bool is_on_label_line;
    size_t line_start;      /* among the integers */
    const Scanned *caption; /* or NULL */
} OutputReader;

static bool is_word(const Scanned *item)
{
    return item->kind == SCANNED_WORD || item->kind == SCANNED_PATH;
}

static bool is_numeral(const Scanned *item)
{
    return item->kind == SCANNED_INTEGER || item->kind == SCANNED_DECIMAL;
}

/* Most of a long log is numerals, which need no looking up. */
static bool says(const Scanned *item, const char *choices)
{
    return (is_word(item) || item->kind == SCANNED_SIGN) && scanned_is(item, choices);
}

/* The part that a label ending in `item` names, or 0. */
static int part_named(const Scanned *item)
{
    const Scanned *word = says(&item[-1], "_ - #") ? &item[-2] : &item[-1];
    if (item->kind == SCANNED_INTEGER && (item->value == 1 || item->value == 2)) {
        return says(word, labels) ? (int)item->value : 0;
    }
    if (!says(word, "part star")) {
        return 0;
    }
    return says(item, "one a i") ? 1 : says(item, "two b ii") ? 2 : 0;
}

/* Whether it is one field of a date, a time of day or a name. */
static bool is_field(const Scanned *item)
{
    bool follows = item->is_joined && item[-1].is_joined && says(&item[-1], ": / -") &&
                   is_numeral(&item[-2]) && !part_named(&item[-2]);
    bool leads =
        item[1].is_joined && says(&item[1], ": / -") && item[2].is_joined && is_numeral(&item[2]);
    return follows || leads || (item->is_joined && is_word(&item[-1]));
}

/* In "4140 s2=3993" and "4140 ms: 12" the word is a name. */
static bool is_unit(const Scanned *item)
{
    if (!says(item, units) || !is_numeral(&item[-1])) {
        return false;
    }
    return item->is_joined ||
           !(says(&item[1], "= :") || (item[1].is_joined && is_numeral(&item[1])));
}

static bool is_incidental(const Scanned *item, const Scanned *caption)
{
    enum { DAY = 18, YEAR = 2021 };
    bool is_date = item->value == DAY || item->value == YEAR;
    return is_unit(&item[1]) || is_field(item) ||
           (caption && (says(caption, timings) || (is_date && says(caption, dates))));
}

static void move_from_label(OutputReader *reader)
{
    reader->claim = reader->is_on_label_line ? CLAIM_NEAR : CLAIM_BELOW;
}

/* Gives it the label and the caption that stand before it. */
static void add_integer(OutputReader *reader, PrintedInteger integer)
{
    integer.part = reader->part;
    integer.claim = reader->part == 0 ? CLAIM_NONE : reader->claim;
    if (reader->caption) {
        size_t length = reader->caption->span.end - reader->caption->span.start;
        memcpy(integer.caption, reader->caption->text,
               length < MOST_CAPTION_BYTES ? length : MOST_CAPTION_BYTES - 1);
    }
    ARRAY_PUSH(&reader->integers, integer);
    reader->caption = NULL;
    move_from_label(reader);
}

static void read_numeral(OutputReader *reader, const Scanned *item)
{
    enum { THOUSAND = 1000 };
    bool is_negative = item->is_joined && says(&item[-1], "-") && !is_field(item);
    int64_t value = is_negative ? -item->value : item->value;
    PrintedInteger integer = {.value = value,
                              .is_whole = item->kind == SCANNED_INTEGER,
                              .is_grouped = item->is_grouped,
                              .is_incidental = is_incidental(item, reader->caption)};
    if (item->is_grouped && reader->splits_groups) {
        integer.value = value / THOUSAND;
        add_integer(reader, integer);
        integer.value = item->value % THOUSAND;
    }
    add_integer(reader, integer);
}

/* The two answers are often printed as one tuple, which looks like a pair. */
static void read_pair(OutputReader *reader, const Number *pair)
{
    for (Side side = SIDE_LEFT; number_height(pair) == 1 && side <= SIDE_RIGHT; side++) {
        int64_t value = number_value(number_child(pair, side));
        add_integer(reader, (PrintedInteger){.value = value, .is_whole = true});
    }
}

/* Ends a line, or the piece of one that a label heads. Returns how many integers count in it. */
static size_t end_piece(OutputReader *reader)
{
    PrintedIntegers *integers = &reader->integers;
    size_t count = 0;
    for (size_t i = reader->line_start; i < integers->count; i++) {
        count += !integers->items[i].is_incidental;
    }
    for (size_t i = reader->line_start; i < integers->count; i++) {
        PrintedInteger *integer = &integers->items[i];
        integer->is_alone = count == 1;
        if (integer->claim == CLAIM_NEXT && integer->is_alone) {
            integer->claim = CLAIM_SOLE;
        } else if (integer->claim == CLAIM_NEAR && !reader->is_on_label_line &&
                   !integer->is_alone) {
            integer->claim = CLAIM_BELOW;
        }
    }
    reader->line_start = integers->count;
    reader->caption = NULL;
    return count;
}

static void read_item(OutputReader *reader, const Scanned *item)
{
    if (is_numeral(item)) {
        read_numeral(reader, item);
    } else if (item->kind == SCANNED_PAIR) {
        read_pair(reader, item->pair);
    } else if (is_word(item) && !is_unit(item)) {
        reader->caption = item;
    }
    if (item->kind != SCANNED_SIGN && !says(item, fillers)) {
        move_from_label(reader);
    }
}

static void read_line(OutputReader *reader, const Source *line)
{
    Scan scan = scan_text(line);
    reader->is_on_label_line = false;
    bool has_integer = false;
    for (const Scanned *item = scan.items; item->kind != SCANNED_END; item++) {
        int part = part_named(item);
        if (part == 0) {
            read_item(reader, item);
            continue;
        }
        has_integer |= end_piece(reader) > 0;
        reader->part = part;
        /* In "part 1, part 2: 4140, 3993" the next integer is not this label's. */
        reader->claim = reader->is_on_label_line && !has_integer ? CLAIM_NEAR : CLAIM_NEXT;
        reader->is_on_label_line = true;
    }
    end_piece(reader);
    /* A heading reaches to the next line, but the label in "4140 (part 1)" does not. */
    if (reader->is_on_label_line) {
        reader->claim = reader->claim == CLAIM_NEXT && !has_integer ? CLAIM_NEAR : CLAIM_BELOW;
    }
    scan_free(&scan);
}

bool printed_are_alike(const PrintedInteger *a, const PrintedInteger *b)
{
    return a->part == b->part && (a->claim >= CLAIM_NEXT) == (b->claim >= CLAIM_NEXT) &&
           strcmp(a->caption, b->caption) == 0;
}

/* Each is one further from that end than the last that was alike. */
static void rank(PrintedIntegers *integers, CountedFrom from)
{
    HashIndex index = {0};
    ARRAY(const PrintedInteger *) latest = {0};
    ARRAY_RESERVE(&latest, 1);
    for (size_t i = 0; i < integers->count; i++) {
        PrintedInteger *integer = &integers->items[from == FROM_END ? integers->count - 1 - i : i];
        uint64_t hash = hash_bytes(integer->caption, strlen(integer->caption));
        HashSearch search = hash_index_search(&index, hash);
        size_t kind = 0;
        bool is_known = false;
        while (!is_known && hash_search_next(&search, &kind)) {
            is_known = printed_are_alike(latest.items[kind], integer);
        }
        integer->rank[from] = is_known ? latest.items[kind]->rank[from] + 1 : 0;
        if (is_known) {
            latest.items[kind] = integer;
        } else {
            hash_index_add(&index, hash, latest.count);
            ARRAY_PUSH(&latest, integer);
        }
    }
    free(latest.items);
    hash_index_free(&index);
}

static void thin_out(PrintedIntegers *integers)
{
    rank(integers, FROM_START);
    rank(integers, FROM_END);
    size_t kept = 0;
    for (size_t i = 0; i < integers->count; i++) {
        const uint32_t *ranks = integers->items[i].rank;
        if (ranks[FROM_START] < KEPT_AT_EACH_END || ranks[FROM_END] < KEPT_AT_EACH_END) {
            integers->items[kept++] = integers->items[i];
        }
    }
    integers->count = kept;
}

/* A scan takes many times the memory of its text, so a huge line is read as several. */
static Source take_piece(Source *line)
{
    Source piece = *line;
    if (line->length > LONGEST_SCAN) {
        piece.length = LONGEST_SCAN / 2;
        while (piece.length < LONGEST_SCAN && !strchr(" ],", line->text[piece.length - 1])) {
            piece.length++;
        }
    }
    line->text += piece.length;
    line->length -= piece.length;
    return piece;
}

PrintedIntegers printed_integers(const Source *output, bool splits_groups)
{
    OutputReader reader = {.splits_groups = splits_groups};
    size_t next_thinning = FIRST_THINNING;
    Source rest = *output;
    for (Source line = {0}; line.length > 0 || source_take_line(&rest, &line);) {
        Source piece = take_piece(&line);
        read_line(&reader, &piece);
        if (reader.integers.count >= next_thinning) {
            thin_out(&reader.integers);
            reader.line_start = reader.integers.count;
            next_thinning = 2 * reader.integers.count + FIRST_THINNING;
        }
    }
    rank(&reader.integers, FROM_START);
    rank(&reader.integers, FROM_END);
    return reader.integers;
}
