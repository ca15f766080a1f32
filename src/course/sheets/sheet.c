/* Students hold sheets that were made by questions/recipe.c, from this table in format 1 and from
 * the topics' in format 2. So none of them may give anything new for a seed: other questions need a
 * new format beside these. */
#include "course/sheets/sheet.h"

#include "base/integer.h"
#include "base/memory.h"

#include <inttypes.h>
#include <string.h>

enum { SHEET_FORMAT_MIXED = 1, SHEET_FORMAT_BY_TOPIC = 2 };

/* A longer sheet goes through its level's recipes again.
 * Columns: kind, leaves, height, large leaves, steps, traps. */
static const Recipe format_1[SHEET_LEVELS][SHEET_USUAL_COUNT] = {
    {
        {QUESTION_NEXT, 5, 3, 1, .traps = {"split-rounding"}},
        {QUESTION_NEXT, 7, 5, 0, .traps = {"depth-off-by-one", "carry-lost", "carry-misplaced"}},
        {QUESTION_MAGNITUDE, 4, 3, 0, .traps = {"weights-swapped"}},
        {QUESTION_REDEX, 7, 5, 1, .traps = {"leftmost-action"}},
        {QUESTION_NEXT, 6, 3, 2, .traps = {"split-above-ten"}},
        {QUESTION_ADD, 7, 5, 0, 1, .traps = {"depth-off-by-one", "carry-lost", "carry-misplaced"}},
    },
    {
        {QUESTION_REDUCE, 7, 5, 1, 4, .traps = {"leftmost-action", "split-rounding"}},
        {QUESTION_ADD, 8, 5, 0, 4, .traps = {"depth-off-by-one", "carry-lost", "carry-misplaced"}},
        {QUESTION_MAGNITUDE, 5, 3, 0, .traps = {"weights-swapped"}},
        {QUESTION_REDEX, 9, 5, 2, .traps = {"leftmost-action"}},
        {QUESTION_REDUCE, 6, 4, 3, 5, .traps = {"splits-before-recheck"}},
        {QUESTION_ADD, 8, 5, 0, 4, .traps = {"split-above-ten"}},
    },
    {
        {QUESTION_REDUCE, 7, 5, 2, 8, .traps = {"leftmost-action", "split-rounding"}},
        {QUESTION_ADD, 10, 5, 0, 8, .traps = {"depth-off-by-one", "carry-lost", "carry-misplaced"}},
        {QUESTION_MAGNITUDE, 8, 4, 0, .traps = {"weights-swapped"}},
        {QUESTION_REDUCE, 7, 4, 4, 8, .traps = {"splits-before-recheck"}},
        {QUESTION_REDUCE, 8, 5, 2, 8, .traps = {"split-above-ten"}},
        {QUESTION_ADD, 10, 5, 0, 8, .traps = {"split-rounding", "carry-lost"}},
    },
};

/* The topics take turns, in the course's order. */
static const Recipe *recipe_at(const SheetHeader *header, int64_t index)
{
    if (!header->topics) {
        return &format_1[header->level - 1][index % SHEET_USUAL_COUNT];
    }
    size_t topic = 0;
    while (!(header->topics & topic_bit(topic)) || index-- > 0) {
        topic = (topic + 1) % TOPIC_COUNT;
    }
    return &topics[topic].ladder[header->level];
}

Sheet sheet_generate(const SheetHeader *header)
{
    Sheet sheet = {*header, memory_zeroed((size_t)header->count, sizeof(Question)), 0};
    Random random = {random_mix((uint64_t)header->seed) + (uint64_t)header->level};
    for (int64_t i = 0; i < header->count; i++) {
        sheet.questions[i] = recipe_draw(recipe_at(header, i), &random);
        sheet.points += sheet.questions[i].points;
    }
    return sheet;
}

void sheet_free(Sheet *sheet)
{
    for (int64_t i = 0; i < sheet->header.count; i++) {
        question_free(&sheet->questions[i]);
    }
    free(sheet->questions);
    *sheet = (Sheet){0};
}

void sheet_append_header(Buffer *buffer, const SheetHeader *header)
{
    buffer_printf(buffer,
                  "snailfish worksheet, format %d, seed %" PRId64 ", level %" PRId64
                  ", count %" PRId64,
                  header->topics ? SHEET_FORMAT_BY_TOPIC : SHEET_FORMAT_MIXED, header->seed,
                  header->level, header->count);
    buffer_append(buffer, header->topics ? ", topics " : "");
    topics_append_names(buffer, header->topics);
}

/* Moves past `word` if it comes next, and the signs after it. */
static bool take_word(const Scanned **item, const char *word)
{
    if (!scanned_is(*item, word)) {
        return false;
    }
    do {
        ++*item;
    } while ((*item)->kind == SCANNED_SIGN);
    return true;
}

static bool take_field(const Scanned **item, const char *word, int64_t *value)
{
    if (!take_word(item, word) || (*item)->kind != SCANNED_INTEGER) {
        return false;
    }
    *value = (*item)->value;
    *item += scanned_is(*item + 1, ",") ? 2 : 1;
    return true;
}

static bool take_topics(const Scanned **item, TopicSet *set)
{
    bool is_known = take_word(item, "topics");
    for (bool has_more = true; is_known && has_more; has_more = scanned_is(*item - 1, ",")) {
        size_t i = 0;
        while (i < TOPIC_COUNT && !take_word(item, topics[i].name)) {
            i++;
        }
        is_known = i < TOPIC_COUNT;
        *set |= is_known ? topic_bit(i) : 0;
    }
    return is_known;
}

static bool take_title(const Scanned **item)
{
    return take_word(item, "snailfish") && take_word(item, "worksheet");
}

bool sheet_starts_header(const Scanned *line)
{
    return take_title(&line) && scanned_is(line, "format");
}

bool sheet_read_header(const char *line, SheetHeader *header, Error *error)
{
    Source source = source_from_string("", line);
    Scan scan = scan_text(&source);
    const Scanned *item = scan.items;
    int64_t format = 0;
    *header = (SheetHeader){0};
    bool is_whole = take_title(&item) && take_field(&item, "format", &format) &&
                    take_field(&item, "seed", &header->seed) &&
                    take_field(&item, "level", &header->level) &&
                    take_field(&item, "count", &header->count) &&
                    (format == SHEET_FORMAT_MIXED ||
                     (format == SHEET_FORMAT_BY_TOPIC && take_topics(&item, &header->topics)));
    scan_free(&scan);
    if (format > SHEET_FORMAT_BY_TOPIC) {
        error_set(error, ERROR_SYNTAX,
                  "the sheet has format %" PRId64 ", and this release knows only formats 1 and 2",
                  format);
        return false;
    }
    if (!is_whole || header->level < 1 || header->level > SHEET_LEVELS || header->count < 1 ||
        header->count > MAX_SHEET_QUESTIONS) {
        error_set(error, ERROR_SYNTAX, "the header is damaged: it needs its seed, level%s",
                  format == SHEET_FORMAT_BY_TOPIC ? ", count and topics" : " and count");
        error_hint(error, "copy the first line from the sheet that was handed out");
        return false;
    }
    return true;
}

bool sheet_headers_equal(const SheetHeader *a, const SheetHeader *b)
{
    return a->seed == b->seed && a->level == b->level && a->count == b->count &&
           a->topics == b->topics;
}

static bool read_wish(const char *name, const char *text, int64_t least, int64_t most,
                      int64_t *value, Error *error)
{
    if (text &&
        (!integer_from_digits(text, strlen(text), value) || *value < least || *value > most)) {
        error_set(error, ERROR_USAGE,
                  "the %s must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'", name,
                  least, most, text);
        return false;
    }
    return true;
}

bool sheet_header_from_wish(const SheetWish *wish, SheetHeader *header, Error *error)
{
    *header = (SheetHeader){(int64_t)random_fresh_seed(), .level = 1, .count = SHEET_USUAL_COUNT};
    if (wish->topics && !topics_parse(wish->topics, &header->topics, error)) {
        return false;
    }
    if (__builtin_popcount(header->topics) > SHEET_USUAL_COUNT) {
        header->count = __builtin_popcount(header->topics);
    }
    return read_wish("seed", wish->seed, 0, INT64_MAX, &header->seed, error) &&
           read_wish("level", wish->level, 1, SHEET_LEVELS, &header->level, error) &&
           read_wish("count", wish->count, 1, MAX_SHEET_QUESTIONS, &header->count, error);
}

int64_t sheet_seed_for(int64_t seed, const char *name)
{
    /* Short enough for a spreadsheet to show whole, and long enough that no two people meet. */
    static const uint64_t seeds = UINT64_C(100000000000);
    uint64_t bits = random_mix((uint64_t)seed);
    for (; *name; name++) {
        bits = random_mix(bits + (unsigned char)*name);
    }
    return (int64_t)(bits % seeds);
}
