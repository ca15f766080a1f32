#include "debug/check/log_reader.h"

#include "base/interrupt.h"
#include "mistakes/judge/likeness.h"
#include "text/scanner_lexer.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_RECORD_BYTES = 4000000,
    MENTIONS_AHEAD = 1024, /* more than the steps of any sum of reduced pairs */
    MENTIONS_BEHIND = 256,
    MOST_BYTES_SURVEYED = 300000
};

#define OPENERS "[({"
#define CLOSERS "])}"

static size_t indentation(const Source *text)
{
    size_t count = 0;
    while (count < text->length && (text->text[count] == ' ' || text->text[count] == '\t')) {
        count++;
    }
    return count;
}

static size_t count_of(const Source *text, const char brackets[static 3])
{
    size_t count = 0;
    for (size_t i = 0; i < text->length; i++) {
        char byte = text->text[i];
        count += byte == brackets[0] || byte == brackets[1] || byte == brackets[2];
    }
    return count;
}

static bool may_continue(const Source *record, const Source *rest)
{
    size_t blanks = indentation(rest);
    bool asks_for_more =
        record->length > 0 && strchr(OPENERS ",", record->text[record->length - 1]);
    return blanks > indentation(record) || (blanks > 0 && asks_for_more) ||
           atom_at(rest, blanks).kind == ATOM_CLOSE;
}

/* A record is a line, and those that a pretty-printer has indented under it to finish its
 * brackets. False if there is none, or if its end may be in the next block. */
static bool take_record(Source *rest, bool is_at_end, Source *record)
{
    Source after = *rest;
    if (!source_take_line(&after, record)) {
        return false;
    }

    bool has_more = (after.length == 0 || may_continue(record, &after)) &&
                    count_of(record, OPENERS) > count_of(record, CLOSERS);
    for (Source line; has_more && record->length <= MAX_RECORD_BYTES;) {
        if (after.length == 0 && !is_at_end) {
            return false;
        }
        if (!may_continue(record, &after) || !source_take_line(&after, &line)) {
            break;
        }

        record->length = (size_t)(line.text - record->text) + line.length;
    }
    *rest = after;
    return true;
}

/* As in <Node object at 0x7f3a5c>, Node@1b6d3586 or [object Object]. */
static bool has_address(const Source *record)
{
    enum { FEWEST_DIGITS = 6 };
    static const char object[] = "[object ";
    for (size_t i = 1; i + FEWEST_DIGITS < record->length; i++) {
        const char *text = record->text + i;
        size_t digits = 0;
        while (digits < FEWEST_DIGITS && isxdigit((unsigned char)text[digits + 1])) {
            digits++;
        }
        bool is_marked = *text == '@' || (*text == 'x' && text[-1] == '0');
        if ((is_marked && digits == FEWEST_DIGITS) ||
            memcmp(text - 1, object, sizeof object - 1) == 0) {
            return true;
        }
    }
    return false;
}

/* How well a notation reads the log. A right step says far more than a lone number. */
typedef struct {
    size_t points;
    Number *last;
} NotationScore;

enum { POINTS_FOR_STATE = 10, POINTS_FOR_STEP = 100, POINTS_THAT_SETTLE_IT = 2000 };

static void add_to_score(NotationScore *score, const LogNotation *notation, const Source *record)
{
    Sightings found = {0};
    notation->find(notation, record, &found);
    for (size_t i = 0; i < found.all.count; i++) {
        const Number *number = found.all.items[i].number;
        score->points += !number && found.all.items[i].damage->is_shortened;
        if (!number || found.all.items[i].is_foreign || number_height(number) < 2) {
            continue;
        }
        Number *next = score->last ? run_next(&puzzle_rules, score->last) : NULL;
        if (next && number_equal(next, number)) {
            score->points += POINTS_FOR_STEP;
        } else if (number_height(number) > 2) {
            score->points += is_reduced(number) ? 1 : POINTS_FOR_STATE;
        } else {
            /* It may as well be two neighbours from a list of (value, depth). */
            score->points += score->points == 0;
        }
        number_release(next);
        number_release(score->last);
        score->last = number_retain(number);
    }
    sightings_free(&found);
}

/* Finds the notation that best reads the first records of the block. */
static void survey(LogReader *reader)
{
    NotationScore scores[LOG_NOTATION_COUNT] = {0};
    size_t best = 0;
    size_t bytes = 0;
    Source rest = reader->rest;
    for (Source record;
         scores[best].points < POINTS_THAT_SETTLE_IT && take_record(&rest, true, &record);) {
        reader->has_addresses = reader->has_addresses || has_address(&record);
        if (count_of(&record, OPENERS) < 2) {
            continue;
        }
        bytes += record.length;
        if (bytes > MOST_BYTES_SURVEYED) {
            break;
        }
        best = 0;
        for (size_t i = 0; i < LOG_NOTATION_COUNT; i++) {
            add_to_score(&scores[i], &log_notations[i], &record);
            best = scores[i].points > scores[best].points ? i : best;
        }
    }
    reader->notation = scores[best].points > 0 ? &log_notations[best] : NULL;
    for (size_t i = 0; i < LOG_NOTATION_COUNT; i++) {
        number_release(scores[i].last);
    }
}

/* The block is copied only if it has colours, or if a record runs on into it. */
static bool read_block(LogReader *reader, Error *error)
{
    Buffer text = {0};
    Source *rest = &reader->rest;
    buffer_append_bytes(&text, rest->text ? rest->text : "", rest->length);
    buffer_free(&reader->text);
    Source block = {0};
    bool is_read = input_read_block(reader->input, &block, error);
    reader->is_at_end = block.length == 0;
    block = source_without_colours(&block, &reader->text);
    if (text.length > 0) {
        buffer_append_bytes(&text, block.text ? block.text : "", block.length);
        buffer_free(&reader->text);
        reader->text = text;
        block = (Source){.text = text.text, .length = text.length};
    } else {
        buffer_free(&text);
    }
    size_t line = rest->first_line > 0 ? rest->first_line : 1;
    *rest = (Source){reader->input->name, block.text, block.length, line};
    if (is_read && !reader->notation) {
        survey(reader);
    }
    return is_read;
}

/* A name that belongs to the number after it, as in "Some(" or "tree=". */
static bool is_name_of_number(Atom word, Atom next)
{
    bool is_joined = next.span.start == word.span.end;
    return word.kind == ATOM_WORD &&
           (next.kind == ATOM_END ? isupper((unsigned char)word.first)
                                  : is_joined && (next.kind == ATOM_OPEN || next.first == '='));
}

/* Reads the text between two numbers. In "left = " or "+++ " the sign is part of a label. */
static void read_gap(LogReader *reader, const Source *record, Span gap)
{
    Source text = {"", record->text, gap.end, 1};
    Atom previous = {.kind = ATOM_LINE_END};
    for (Atom atom = atom_at(&text, gap.start); atom.kind != ATOM_END;) {
        Atom next = atom_after(&text, atom);
        bool is_arrow = atom.first == '-' && atom.span.end - atom.span.start == 2;
        bool is_doubled = previous.first == atom.first;
        if (atom.first == '+' && !is_doubled) {
            reader->prefix = PREFIX_PLUS;
        } else if ((atom.first == '=' || is_arrow) && !is_doubled) {
            reader->prefix = previous.kind == ATOM_WORD ? reader->prefix : PREFIX_EQUALS;
        } else if (atom.kind != ATOM_OPEN && atom.kind != ATOM_LINE_END &&
                   !is_name_of_number(atom, next)) {
            reader->prefix = PREFIX_NONE;
        }
        previous = atom;
        atom = next;
    }
}

/* The file ends in the middle of this record, as when it was cut to a size. */
static bool is_cut_off(const LogReader *reader, const Source *record)
{
    bool has_line_end = record->text + record->length < reader->rest.text;
    bool is_wrapped = memchr(record->text, '\n', record->length) != NULL;
    return reader->rest.length == 0 && (is_wrapped || !has_line_end) &&
           count_of(record, OPENERS) > count_of(record, CLOSERS);
}

const LogNotation *log_reader_notation(const LogReader *reader)
{
    return reader->notation ? reader->notation : log_notations;
}

static void read_record(LogReader *reader, const Source *record)
{
    Sightings found = log_notation_read(log_reader_notation(reader), record);
    Source lines = *record;
    Source line = {.text = record->text};
    size_t offset = 0;
    for (size_t i = 0; i < found.all.count; i++) {
        Sighting *sighting = &found.all.items[i];
        read_gap(reader, record,
                 (Span){offset, offset > sighting->span.start ? offset : sighting->span.start});
        offset = sighting->span.end;
        while (lines.text <= record->text + sighting->span.start &&
               source_take_line(&lines, &line)) {
        }
        if (sighting->damage && is_cut_off(reader, record)) {
            sighting->damage->is_shortened = true;
        }
        Mention mention = {sighting->number, sighting->damage, line.first_line,
                           reader->prefix,   MEANING_NONE,     false};
        ARRAY_PUSH(&reader->mentions, mention);
        reader->prefix = PREFIX_NONE;
    }
    read_gap(reader, record, (Span){offset, record->length});
    free(found.all.items);
}

static void drop_mentions(LogReader *reader, size_t count)
{
    Mention *mentions = reader->mentions.items;
    for (size_t i = 0; i < count; i++) {
        number_release(mentions[i].number);
        damage_free(mentions[i].damage);
    }
    reader->mentions.count -= count;
    if (count > 0) {
        memmove(mentions, mentions + count, reader->mentions.count * sizeof *mentions);
    }
}

static bool read_ahead(LogReader *reader, Error *error)
{
    while (reader->mentions.count <= reader->next + MENTIONS_AHEAD) {
        Source record;
        if (!take_record(&reader->rest, reader->is_at_end, &record)) {
            if (reader->is_at_end) {
                break;
            }
            if (!read_block(reader, error)) {
                return false;
            }
        } else if (record.length > MAX_RECORD_BYTES) {
            error_set_limit(error, "a line of the log has", MAX_RECORD_BYTES, "byte");
            error_locate(error, &record, (Span){0, 0});
            return false;
        } else {
            read_record(reader, &record);
        }
        if (!interrupt_check(error)) {
            return false;
        }
    }
    return true;
}

bool log_reader_next(LogReader *reader, Mention **mention, Context *context, Error *error)
{
    if (reader->next > MENTIONS_BEHIND + reader->mentions.count / 8) {
        drop_mentions(reader, reader->next - MENTIONS_BEHIND);
        reader->next = MENTIONS_BEHIND;
    }
    if (!read_ahead(reader, error)) {
        return false;
    }
    *mention = NULL;
    if (reader->next < reader->mentions.count) {
        context->before = reader->next;
        context->after = reader->mentions.count - reader->next - 1;
        context->mention = *mention = &reader->mentions.items[reader->next++];
    }
    return true;
}

void log_reader_free(LogReader *reader)
{
    drop_mentions(reader, reader->mentions.count);
    free(reader->mentions.items);
    buffer_free(&reader->text);
}
