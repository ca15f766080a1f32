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
    LabelClaim claim;       /* on the next integer */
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

/* The part that a label ending in `item` names, or 0. */
static int part_named(const Scanned *item)
{
    const Scanned *word = scanned_is(&item[-1], "_ - #") ? &item[-2] : &item[-1];
    if (item->kind == SCANNED_INTEGER && (item->value == 1 || item->value == 2)) {
        return scanned_is(word, labels) ? (int)item->value : 0;
    }
    if (!scanned_is(word, "part star")) {
        return 0;
    }
    return scanned_is(item, "one a i") ? 1 : scanned_is(item, "two b ii") ? 2 : 0;
}

/* Whether it is one field of a date, a time of day or a name. */
static bool is_field(const Scanned *item)
{
    bool follows = item->is_joined && item[-1].is_joined && scanned_is(&item[-1], ": / -") &&
                   is_numeral(&item[-2]) && !part_named(&item[-2]);
    bool leads = item[1].is_joined && scanned_is(&item[1], ": / -") && item[2].is_joined &&
                 is_numeral(&item[2]);
    return follows || leads || (item->is_joined && is_word(&item[-1]));
}

/* In "4140 s2=3993" and "4140 ms: 12" the word is a name. */
static bool is_unit(const Scanned *item)
{
    if (!scanned_is(item, units) || !is_numeral(&item[-1])) {
        return false;
    }
    return item->is_joined ||
           !(scanned_is(&item[1], "= :") || (item[1].is_joined && is_numeral(&item[1])));
}

static bool is_incidental(const Scanned *item, const Scanned *caption)
{
    enum { DAY = 18, YEAR = 2021 };
    bool is_date = item->value == DAY || item->value == YEAR;
    return is_unit(&item[1]) || is_field(item) ||
           (caption && (scanned_is(caption, timings) || (is_date && scanned_is(caption, dates))));
}

static void add_integer(OutputReader *reader, const Scanned *item, int64_t value)
{
    bool is_negative = item->is_joined && scanned_is(&item[-1], "-") && !is_field(item);
    PrintedInteger integer = {
        .value = is_negative ? -value : value,
        .part = reader->part,
        .claim = reader->part == 0 ? CLAIM_NONE : reader->claim,
        .is_whole = item->kind == SCANNED_INTEGER,
        .is_incidental = is_incidental(item, reader->caption),
    };
    if (reader->caption) {
        size_t length = reader->caption->span.end - reader->caption->span.start;
        memcpy(integer.caption, reader->caption->text,
               length < MOST_CAPTION_BYTES ? length : MOST_CAPTION_BYTES - 1);
    }
    ARRAY_PUSH(&reader->integers, integer);
    reader->caption = NULL;
}

static void read_numeral(OutputReader *reader, const Scanned *item)
{
    enum { THOUSAND = 1000 };
    if (item->is_grouped && reader->splits_groups) {
        add_integer(reader, item, item->value / THOUSAND);
        add_integer(reader, item, item->value % THOUSAND);
    } else {
        add_integer(reader, item, item->value);
    }
}

/* The two answers are often printed as one tuple, which looks like a pair. */
static void read_pair(OutputReader *reader, const Scanned *item)
{
    for (Side side = SIDE_LEFT; number_height(item->pair) == 1 && side <= SIDE_RIGHT; side++) {
        Scanned leaf[] = {{0}, {.kind = SCANNED_INTEGER}, {0}};
        add_integer(reader, &leaf[1], number_value(number_child(item->pair, side)));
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
        } else if (integer->claim == CLAIM_HEADED && !integer->is_alone) {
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
        read_pair(reader, item);
    } else if (is_word(item) && !is_unit(item)) {
        reader->caption = item;
    }
    if (item->kind != SCANNED_SIGN && !scanned_is(item, fillers)) {
        reader->claim = reader->claim >= CLAIM_LINE ? CLAIM_LINE : CLAIM_BELOW;
    }
}

static void read_line(OutputReader *reader, const Source *line)
{
    Scan scan = scan_text(line);
    bool has_label = false;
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
        reader->claim = has_label && !has_integer ? CLAIM_LINE : CLAIM_NEXT;
        has_label = true;
    }
    end_piece(reader);
    /* A heading reaches to the next line, but the label in "4140 (part 1)" does not. */
    if (has_label) {
        reader->claim = reader->claim == CLAIM_NEXT && !has_integer ? CLAIM_HEADED : CLAIM_BELOW;
    }
    scan_free(&scan);
}

bool printed_are_alike(const PrintedInteger *a, const PrintedInteger *b)
{
    return a->part == b->part && strcmp(a->caption, b->caption) == 0;
}

typedef struct {
    PrintedInteger like;
    size_t count;
    size_t passed;
} Kind;

typedef struct {
    ARRAY(Kind) list;
    HashIndex index;
} Kinds;

static Kind *kind_of(Kinds *kinds, const PrintedInteger *integer)
{
    uint64_t hash = hash_bytes(integer->caption, strlen(integer->caption));
    HashSearch search = hash_index_search(&kinds->index, hash);
    for (size_t position; hash_search_next(&search, &position);) {
        if (printed_are_alike(&kinds->list.items[position].like, integer)) {
            return &kinds->list.items[position];
        }
    }
    hash_index_add(&kinds->index, hash, kinds->list.count);
    ARRAY_PUSH(&kinds->list, ((Kind){.like = *integer}));
    return &kinds->list.items[kinds->list.count - 1];
}

static void thin_out(PrintedIntegers *integers)
{
    Kinds kinds = {0};
    for (size_t i = 0; i < integers->count; i++) {
        kind_of(&kinds, &integers->items[i])->count++;
    }
    size_t kept = 0;
    for (size_t i = 0; i < integers->count; i++) {
        Kind *kind = kind_of(&kinds, &integers->items[i]);
        if (kind->passed < KEPT_AT_EACH_END || kind->count - kind->passed <= KEPT_AT_EACH_END) {
            integers->items[kept++] = integers->items[i];
        }
        kind->passed++;
    }
    integers->count = kept;
    free(kinds.list.items);
    hash_index_free(&kinds.index);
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
    return reader.integers;
}
