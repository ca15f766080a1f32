#include "course/sheets/returned.h"

#include "base/input.h"
#include "course/questions/marking.h"
#include "course/sheets/file_kind.h"
#include "course/sheets/names.h"
#include "course/sheets/paper.h"
#include "text/character.h"

#include <ctype.h>
#include <string.h>

static const size_t no_signature = SIZE_MAX;

typedef struct {
    Returned *returned;
    Source line;
    Source rest;
    Buffer *reply;    /* where the lines go now, or NULL */
    size_t signature; /* where in the reply an e-mail's signature may have begun */
    bool has_header;
    bool has_headings;
    bool is_past_prompt; /* of the question, so that a comment is the student's own */
    bool awaits_name;    /* the last line with any text was an empty "name:" */
    bool has_ended;      /* what follows is a signature, or an e-mail that is quoted */
    Error *error;
} Reader;

/* The line in single spaces, as it was before any e-mail quoted it. */
static char *unquote(const Source *line)
{
    char *text = characters_tidy(line->text, line->length);
    const char *start = text + strspn(text, "> ");
    memmove(text, start, strlen(start) + 1);
    return text;
}

static bool fail_here(const Reader *reader, Error *error)
{
    error_locate(error, &reader->line, (Span){0, reader->line.length});
    return false;
}

/* A pair, the number of a question, or an integer or a path that stands as a result. */
static bool looks_like_answer(const Scanned *item)
{
    bool is_result = (item[-1].kind == SCANNED_LINE_END || scanned_is(item - 1, "= : #")) &&
                     (item[1].kind == SCANNED_LINE_END || item[1].kind == SCANNED_END);
    return item->kind == SCANNED_PAIR || is_question_number(item) ||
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

static bool is_quoted(const Source *line)
{
    size_t indent = 0;
    while (indent < line->length && line->text[indent] == ' ') {
        indent++;
    }
    return indent < line->length && line->text[indent] == '>';
}

/* A line "-- " starts a signature only if the sheet does not go on after it. */
static void end_reply(Reader *reader, bool does_sheet_go_on)
{
    if (reader->reply && reader->signature != no_signature && !does_sheet_go_on) {
        pass_over(reader, buffer_text(reader->reply) + reader->signature);
        buffer_truncate(reader->reply, reader->signature);
    }
    reader->reply = NULL;
    reader->is_past_prompt = false;
    reader->signature = no_signature;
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
    size_t length = 0;
    size_t left = strlen(text);
    for (int i = 0; i <= MAX_NAME_CHARACTERS; i++) {
        length += character_at(text + length, left - length).length;
    }
    char *name = characters_tidy(text, length);
    char **kept = &reader->returned->name;
    if (*name && !*kept) {
        *kept = name;
        return true;
    }
    bool is_another = *name && !characters_match(name, *kept) && reader->has_headings;
    free(name);
    if (is_another && !reader->reply) {
        error_set(reader->error, ERROR_SYNTAX, "the file holds the sheets of two people");
        return fail_here(reader, reader->error);
    }
    return true;
}

/* What follows a label such as "answer:". In "LRL: it is too deep" the answer comes first. */
static const char *after_label(const Scanned *start)
{
    const Scanned *item = start;
    while (item->kind == SCANNED_WORD || (item->kind == SCANNED_SIGN && !scanned_is(item, ": #"))) {
        item++;
    }
    return scanned_is(item, ":") ? item[1].text : start->text;
}

static void read_reply(Reader *reader, const char *text)
{
    if (!reader->reply) {
        if (!is_quoted(&reader->line)) {
            pass_over(reader, text);
        }
        return;
    }
    size_t before = reader->reply->length;
    /* The # of "step #2" would hide that it is a label. */
    for (; *text; text++) {
        buffer_append_bytes(reader->reply, *text == '#' ? " " : text, 1);
    }
    buffer_append(reader->reply, reader->reply->length > before ? "\n" : "");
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

static void read_heading(Reader *reader, int64_t number, const Scanned *item)
{
    Returned *returned = reader->returned;
    end_reply(reader, true);
    if (number < 1 || number > MAX_SHEET_QUESTIONS) {
        return;
    }
    /* An e-mail quotes older copies of a sheet under the newest. */
    Buffer *reply = &returned->replies[number - 1];
    bool is_older_copy = reply->length > 0 && is_quoted(&reader->line);
    reader->reply = is_older_copy ? NULL : reply;
    reader->has_headings = returned->has_heading[number - 1] = true;
    if (is_printed_heading(item)) {
        if (number > returned->last_printed_heading) {
            returned->last_printed_heading = number;
        }
        item = past_prompt(item);
    }
    read_reply(reader, after_label(item + scanned_is(item, ". )")));
}

static bool is_signature_line(const Source *line)
{
    return line->length == strlen("-- ") && memcmp(line->text, "-- ", line->length) == 0;
}

static void read_other_line(Reader *reader, const char *line, const Scanned *items)
{
    if (characters_match(line, PAPER_LAST_LINE)) {
        reader->has_ended = true;
        end_reply(reader, true);
    } else if (characters_match(line, PAPER_KEY_LINE)) {
        reader->returned->is_key = true;
    } else if (characters_match(line, PAPER_PERSONAL_LINE)) {
        reader->returned->is_personal = true;
    } else if (reader->reply && is_signature_line(&reader->line)) {
        reader->signature = reader->reply->length;
    } else {
        reader->is_past_prompt |= reader->reply && scanned_is(items, "answer");
        read_reply(reader, reader->reply ? after_label(items) : line);
    }
}

static bool read_line(Reader *reader, const char *line, const Scanned *items)
{
    bool awaited_name = reader->awaits_name;
    reader->awaits_name = false;
    if (sheet_starts_header(items)) {
        return read_header(reader, line);
    }
    if (scanned_is(items, "name") && scanned_is(items + 1, ":")) {
        bool is_signed_off = reader->has_ended || reader->signature != no_signature;
        reader->awaits_name = items[2].kind == SCANNED_END && !is_signed_off && !reader->reply;
        return is_signed_off || read_name(reader, items[2].text);
    }
    if (items->kind != SCANNED_END && is_question_number(items + 1) &&
        !is_chatter(reader, items + 2)) {
        read_heading(reader, items[1].value, items + 2);
    } else if (awaited_name) {
        return read_name(reader, line);
    } else {
        read_other_line(reader, line, items);
    }
    return true;
}

/* "#1" is the label of a step. */
static bool is_comment(const char *line)
{
    return line[0] == '#' && !isdigit((unsigned char)line[1]);
}

static bool read_lines(Reader *reader)
{
    bool is_read = true;
    while (is_read && source_take_line(&reader->rest, &reader->line)) {
        /* Most lines are the sheet's own comments or bare states, which need no scan here. */
        bool is_printed = (!reader->is_past_prompt || reader->returned->is_key) &&
                          reader->line.length > 1 && memcmp(reader->line.text, "# ", 2) == 0;
        char *line = is_printed ? NULL : unquote(&reader->line);
        if (!line || is_comment(line)) {
            reader->awaits_name = false;
            if (line && reader->is_past_prompt) {
                pass_over(reader, line);
            }
        } else if (*line == '[' && reader->reply) {
            read_reply(reader, line);
        } else if (*line) {
            Source source = source_from_string("", line);
            Scan scan = scan_text(&source);
            is_read = read_line(reader, line, scan.items);
            scan_free(&scan);
        }
        free(line);
    }
    end_reply(reader, false);
    return is_read;
}

static bool read_text(const Source *text, Returned *returned, Error *error)
{
    Reader reader = {
        .returned = returned, .rest = *text, .signature = no_signature, .error = error};
    if (!read_lines(&reader)) {
        return false;
    }
    if (!reader.has_header) {
        error_set(reader.has_headings ? &returned->header_fault : error, ERROR_SYNTAX,
                  "not a text worksheet: no line starts with 'snailfish worksheet, format'");
    } else if (!reader.has_headings) {
        error_set(error, ERROR_SYNTAX, "the headings, such as 'question 1', are missing");
    }
    return reader.has_headings;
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
        buffer_free(&returned->replies[i]);
    }
    error_clear(&returned->header_fault);
    free(returned->name);
    returned->name = NULL;
}
