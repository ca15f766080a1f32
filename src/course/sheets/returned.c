/* Each line is the header, the name, a heading, a comment, or a part of the reply to the heading
 * above it. Whatever is not marked and may be an answer is made known. */
#include "course/sheets/returned.h"

#include "base/display.h"
#include "base/input.h"
#include "course/questions/words.h"
#include "course/sheets/file_kind.h"
#include "course/sheets/names.h"
#include "course/sheets/paper.h"
#include "text/character.h"

#include <ctype.h>
#include <string.h>

/* What a line leaves for the next one to finish. */
typedef enum { OPEN_NOTHING, OPEN_NAME, OPEN_PROMPT } OpenLine;

typedef struct {
    Returned *returned;
    Source line;
    Source rest;
    OpenLine open;
    bool has_header;
    bool has_headings;
    bool has_ended; /* what follows is a signature, or an e-mail that is quoted */

    int printed_heading; /* the one that the lines stand under, or 0 */
    bool is_past_prompt; /* of the question, so that a comment is the student's own */
    Buffer *reply;       /* where the lines go now, or NULL */
    bool is_signed_off;  /* an e-mail's signature may have begun, */
    size_t signature;    /* at this place in the reply */

    /* What is labelled as one question's, and stands under another. */
    Buffer misplaced[MAX_SHEET_QUESTIONS];
    Error *error;
} Reader;

/* Chinese and Japanese keyboards give wide digits, commas and brackets. */
static void narrow_signs(char *text)
{
    static const char wide[] = "\uFF10\uFF11\uFF12\uFF13\uFF14\uFF15\uFF16\uFF17\uFF18\uFF19"
                               "\uFF0C\u3001\uFF1A\uFF08\uFF09\uFF3B\uFF3D\u3010\u3011";
    static const char narrow[] = "0123456789,,:()[][]";
    enum { WIDTH = 3 };
    char *end = text;
    while (*text) {
        size_t i = (unsigned char)*text < 0x80 ? strlen(narrow) : 0;
        while (narrow[i] && strncmp(text, wide + WIDTH * i, WIDTH) != 0) {
            i++;
        }
        *end++ = *(narrow[i] ? narrow + i : text);
        text += narrow[i] ? WIDTH : 1;
    }
    *end = '\0';
}

/* The line in single spaces, as it was before any e-mail quoted it. */
static char *unquote(const Source *line)
{
    char *text = characters_tidy(line->text, line->length);
    const char *start = text + strspn(text, "> ");
    memmove(text, start, strlen(start) + 1);
    narrow_signs(text);
    return text;
}

static bool is_quoted(const Source *line)
{
    return line->text[strspn(line->text, " ")] == '>';
}

static bool fail_here(const Reader *reader, Error *error)
{
    error_locate(error, &reader->line, (Span){0, reader->line.length});
    return false;
}

/* A pair, a hedge, the number of a question, or an integer or a path that stands as a result. */
static bool looks_like_answer(const Scanned *item)
{
    bool is_time = scanned_is(item - 1, ":") && item->is_joined && item[-2].kind == SCANNED_INTEGER;
    bool is_result = (item[-1].kind == SCANNED_LINE_END || scanned_is(item - 1, "= : #")) &&
                     !is_time && (item[1].kind == SCANNED_LINE_END || item[1].kind == SCANNED_END);
    return item->kind == SCANNED_PAIR || offers_alternative(item) || is_question_number(item) ||
           (is_result && (item->kind == SCANNED_INTEGER || item->kind == SCANNED_PATH));
}

/* For text that is not marked. */
static void pass_over(Reader *reader, const char *text)
{
    Source source = source_from_string("", text);
    Scan scan = scan_text(&source);
    for (size_t i = 0; i < scan.count; i++) {
        reader->returned->has_stray_answers |= looks_like_answer(&scan.items[i]);
    }
    scan_free(&scan);
}

/* It was a signature only if the sheet does not go on after it. */
static void end_reply(Reader *reader, bool does_sheet_go_on)
{
    if (reader->is_signed_off && !does_sheet_go_on) {
        pass_over(reader, buffer_text(reader->reply) + reader->signature);
        buffer_truncate(reader->reply, reader->signature);
    }
    reader->reply = NULL;
    reader->is_past_prompt = false;
    reader->is_signed_off = false;
}

/* It may have been wrapped onto the next line. */
static bool parse_header(const Reader *reader, const char *line, SheetHeader *header, Error *error)
{
    Source rest = reader->rest;
    Source next = {.text = ""};
    source_take_line(&rest, &next);
    char *more = unquote(&next);
    Buffer text = {0};
    buffer_printf(&text, "%s %s", line, more);
    bool is_read = sheet_read_header(buffer_text(&text), header, error);
    buffer_free(&text);
    free(more);
    return is_read || fail_here(reader, error);
}

static bool read_header(Reader *reader, const char *line)
{
    Returned *returned = reader->returned;
    end_reply(reader, false);
    reader->has_ended = false;
    reader->printed_heading = 0;
    if (!reader->has_header) {
        reader->has_header = true;
        parse_header(reader, line, &returned->header, &returned->header_fault);
        return true;
    }
    SheetHeader again;
    if (!parse_header(reader, line, &again, reader->error)) {
        return false;
    }
    if (!sheet_headers_equal(&again, &returned->header)) {
        error_set(reader->error, ERROR_SYNTAX, "the file holds two different sheets");
        return fail_here(reader, reader->error);
    }
    return true;
}

static bool read_name(Reader *reader, const char *text)
{
    char *name =
        characters_tidy(text, display_prefix_length(text, strlen(text), MAX_NAME_CHARACTERS + 1));
    char **kept = &reader->returned->name;
    if (*name && !*kept) {
        *kept = name;
        return true;
    }
    bool is_another = *name && !names_match(name, *kept) && reader->has_headings;
    free(name);
    if (is_another && !reader->reply) {
        error_set(reader->error, ERROR_SYNTAX, "the file holds the sheets of two people");
        return fail_here(reader, reader->error);
    }
    return true;
}

static void add_to_reply(Buffer *reply, const char *text)
{
    size_t start = reply->length;
    buffer_append(reply, text);
    buffer_append(reply, *text ? "\n" : "");
    /* The # of "step #2" would hide that it is a label. */
    for (size_t i = start; i < reply->length; i++) {
        if (reply->text[i] == '#') {
            reply->text[i] = ' ';
        }
    }
}

/* As the "3)" of "3) 140" under question 3. A 1 may begin the labels of the steps. */
static bool repeats_heading(const Reader *reader, const Scanned *item)
{
    return reader->reply->length == 0 && item->kind == SCANNED_INTEGER && item->value > 1 &&
           item->value == reader->printed_heading && scanned_is(item + 1, ". ) :") &&
           is_figure(item + 2);
}

static void read_reply(Reader *reader, const Scanned *item)
{
    if (!reader->reply) {
        if (!is_quoted(&reader->line)) {
            pass_over(reader, item->text);
        }
        return;
    }
    if (scanned_is(item, "answer")) {
        reader->is_past_prompt = true;
        item += scanned_is(item + 1, ":") ? 2 : 0;
    }
    add_to_reply(reader->reply, item[repeats_heading(reader, item) ? 2 : 0].text);
}

/* In these, `item` follows the number of what may be a heading. */
static bool is_printed_heading(const Scanned *item)
{
    return scanned_is(item, "(") && item[1].kind == SCANNED_INTEGER &&
           scanned_is(item + 2, "point points");
}

/* Among printed headings, "Question 2 was harder" is none. */
static bool is_chatter(const Reader *reader, const Scanned *item)
{
    return reader->returned->last_printed_heading > 0 && item->kind == SCANNED_WORD &&
           !strchr(item->text, ':');
}

static const Scanned *past_prompt(const Scanned *item)
{
    bool has_colon = strchr(item->text, ':') != NULL;
    while (item->kind != SCANNED_END && !scanned_is(item, ": #") &&
           (has_colon || *item->text != '[')) {
        item++;
    }
    return item;
}

static void read_heading(Reader *reader, int number, const Scanned *item)
{
    Returned *returned = reader->returned;
    Reply *reply = &returned->replies[number - 1];
    end_reply(reader, true);
    if (is_printed_heading(item)) {
        reader->printed_heading = number;
        if (number > returned->last_printed_heading) {
            returned->last_printed_heading = number;
        }
        item = past_prompt(item);
        reader->open = item->kind == SCANNED_END ? OPEN_PROMPT : OPEN_NOTHING;
    }
    if (reader->printed_heading > 0 && reader->printed_heading != number) {
        reply->also_under = reader->printed_heading;
        reader->reply = &reader->misplaced[number - 1];
    } else if (reply->text.length == 0 || !is_quoted(&reader->line)) {
        /* Otherwise it is an older copy, which an e-mail quotes under the newest. */
        reader->reply = &reply->text;
    }
    reader->has_headings = reply->has_heading = true;
    while (scanned_is(item, ". ) : *")) {
        item++;
    }
    read_reply(reader, item);
}

/* The number of the question, if the line is a heading, which a phone may have made bold. */
static const Scanned *find_heading(const Reader *reader, const Scanned *item)
{
    while (scanned_is(item, "*")) {
        item++;
    }
    if (!scanned_is(item, "question q")) {
        return NULL;
    }
    item += scanned_is(item + 1, "# .") ? 2 : 1;
    bool is_heading = item->kind == SCANNED_INTEGER && item->value >= 1 &&
                      item->value <= MAX_SHEET_QUESTIONS && !is_chatter(reader, item + 1);
    return is_heading ? item : NULL;
}

/* What ends a message: "-- ", "Kind regards", "Sent from my phone", or who wrote the one before. */
static bool is_sign_off(const Reader *reader, const Scanned *item)
{
    bool is_greeting =
        scanned_is(item, "thanks thank cheers regards sincerely sent") ||
        (item->kind == SCANNED_WORD && scanned_is(item + 1, "regards wishes outlook"));
    bool is_found = source_spells(&reader->line, (Span){0, reader->line.length}, "-- ");
    for (; item->kind != SCANNED_END; item++) {
        is_greeting &= !is_figure(item) || (item->is_joined && item[-1].kind == SCANNED_WORD);
        is_found |= scanned_is(item, "wrote") && scanned_is(item + 1, ":");
        is_found |= scanned_is(item, "@") && item->is_joined && item[1].kind == SCANNED_WORD;
    }
    return is_found || is_greeting;
}

static void read_other_line(Reader *reader, const char *line, const Scanned *items)
{
    if (names_match(line, PAPER_LAST_LINE)) {
        end_reply(reader, true);
        reader->has_ended = true;
        reader->printed_heading = 0;
    } else if (names_match(line, PAPER_KEY_LINE)) {
        reader->returned->is_key = true;
    } else if (names_match(line, PAPER_PERSONAL_LINE)) {
        reader->returned->is_personal = true;
    } else if (reader->reply && is_sign_off(reader, items)) {
        reader->signature = reader->is_signed_off ? reader->signature : reader->reply->length;
        reader->is_signed_off = true;
        pass_over(reader, line);
    } else {
        read_reply(reader, items);
    }
}

static bool read_scanned(Reader *reader, const char *line, const Scanned *items, OpenLine open)
{
    if (sheet_starts_header(items)) {
        return read_header(reader, line);
    }
    if (scanned_is(items, "name") && scanned_is(items + 1, ": - =")) {
        if (reader->has_ended || reader->is_signed_off) {
            return true;
        }
        reader->open = items[2].kind == SCANNED_END && !reader->reply ? OPEN_NAME : OPEN_NOTHING;
        return read_name(reader, items[2].text);
    }
    const Scanned *number = find_heading(reader, items);
    bool ends_prompt =
        open == OPEN_PROMPT && line[strlen(line) - 1] == ':' && !scanned_is(items, "answer");
    if (number) {
        read_heading(reader, (int)number->value, number + 1);
    } else if (open == OPEN_NAME) {
        return read_name(reader, line);
    } else if (!ends_prompt) {
        read_other_line(reader, line, items);
    }
    return true;
}

/* Most lines are comments or bare states, which need no scan here. "#1" labels a step. */
static bool read_line(Reader *reader, const char *line)
{
    OpenLine open = reader->open;
    reader->open = OPEN_NOTHING;
    bool is_read = true;
    if (line[0] == '#' && !isdigit((unsigned char)line[1])) {
        if (reader->is_past_prompt && !reader->returned->is_key) {
            pass_over(reader, line);
        }
    } else if (line[0] == '[' && reader->reply && open == OPEN_NOTHING) {
        add_to_reply(reader->reply, line);
    } else {
        Source source = source_from_string("", line);
        Scan scan = scan_text(&source);
        is_read = read_scanned(reader, line, scan.items, open);
        scan_free(&scan);
    }
    return is_read;
}

static bool read_lines(Reader *reader)
{
    bool is_read = true;
    while (is_read && source_take_line(&reader->rest, &reader->line)) {
        bool is_printed_comment = (!reader->is_past_prompt || reader->returned->is_key) &&
                                  strncmp(reader->line.text, "# ", 2) == 0;
        if (is_printed_comment) {
            reader->open = OPEN_NOTHING;
            continue;
        }
        char *line = unquote(&reader->line);
        is_read = *line == '\0' || read_line(reader, line);
        free(line);
    }
    end_reply(reader, false);
    return is_read;
}

/* A label at odds with its place is followed only to a question that has no other answer. */
static void settle_misplaced(Reader *reader)
{
    for (size_t i = 0; i < MAX_SHEET_QUESTIONS; i++) {
        Reply *reply = &reader->returned->replies[i];
        reply->is_misplaced = reply->also_under > 0 && reply->text.length == 0;
        if (reply->is_misplaced) {
            buffer_append(&reply->text, buffer_text(&reader->misplaced[i]));
        }
        buffer_free(&reader->misplaced[i]);
    }
}

static bool read_text(const Source *text, Returned *returned, Error *error)
{
    Reader reader = {.returned = returned, .rest = *text, .error = error};
    bool is_read = read_lines(&reader);
    settle_misplaced(&reader);
    if (is_read && !reader.has_header) {
        error_set(reader.has_headings ? &returned->header_fault : error, ERROR_SYNTAX,
                  "not a text worksheet: no line starts with 'snailfish worksheet, format'");
    } else if (is_read && !reader.has_headings) {
        error_set(error, ERROR_SYNTAX, "the headings, such as 'question 1', are missing");
    }
    return is_read && reader.has_headings;
}

bool returned_read(const Source *file, Returned *returned, Error *error)
{
    *returned = (Returned){0};
    if (!file_kind_check(file, error)) {
        return false;
    }
    if (file->length > MAX_SHEET_BYTES) {
        error_set_limit(error, "the sheet has", MAX_SHEET_BYTES, "byte");
        error->class = ERROR_SYNTAX;
        return false;
    }
    Input input = input_from_text(file->name, file->text, file->length);
    Source text;
    bool is_read = input_read_all(&input, &text, error) && read_text(&text, returned, error);
    input_close(&input);
    return is_read;
}

void returned_free(Returned *returned)
{
    for (size_t i = 0; i < MAX_SHEET_QUESTIONS; i++) {
        buffer_free(&returned->replies[i].text);
    }
    error_clear(&returned->header_fault);
    free(returned->name);
    returned->name = NULL;
}
