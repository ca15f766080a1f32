#include "course/sheets/returned.h"

#include "base/integer.h"
#include "course/questions/reply.h"
#include "course/sheets/names.h"
#include "course/sheets/paper.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

typedef struct {
    Returned *returned;
    Source line;
    Source rest;
    Buffer *reply; /* where the lines go now, or NULL */
    bool has_header;
    bool has_printed_headings; /* as opposed to the "Q3" of someone who retypes the sheet */
    bool awaits_name;          /* the last line with any text was an empty "name:" */
    bool has_ended;            /* what follows is a signature, or an e-mail that is quoted */
    Error *error;
} Reader;

/* Moves past `words` if they come next, in any case. */
static bool take(const char **text, const char *words)
{
    const char *start = *text + strspn(*text, " ,");
    bool is_there = strncasecmp(start, words, strlen(words)) == 0;
    *text = is_there ? start + strlen(words) : *text;
    return is_there;
}

static bool take_integer(const char **text, int64_t *value)
{
    const char *digits = *text + strspn(*text, " :=");
    size_t length = strspn(digits, "0123456789");
    *text = digits + length;
    return integer_from_digits(digits, length, value);
}

/* The line in single spaces, as it was before any e-mail quoted it. */
static char *unquote(const Source *line)
{
    char *text = name_squeeze(line->text, line->length);
    const char *start = text + strspn(text, "> ");
    memmove(text, start, strlen(start) + 1);
    return text;
}

static bool fail_here(const Reader *reader)
{
    error_locate(reader->error, &reader->line, (Span){0, reader->line.length});
    return false;
}

static bool read_fields(const char *text, SheetHeader *header, Error *error)
{
    int64_t format = 0;
    if (take_integer(&text, &format) && format != SHEET_FORMAT) {
        error_set(error, ERROR_SYNTAX,
                  "the sheet has format %" PRId64 ", and this release knows only format %d", format,
                  SHEET_FORMAT);
        return false;
    }
    bool is_whole = format == SHEET_FORMAT && take(&text, "seed") &&
                    take_integer(&text, &header->seed) && take(&text, "level") &&
                    take_integer(&text, &header->level) && take(&text, "count") &&
                    take_integer(&text, &header->count);
    if (!is_whole || header->level < 1 || header->level > SHEET_LEVELS || header->count < 1 ||
        header->count > MAX_SHEET_QUESTIONS) {
        error_set(error, ERROR_SYNTAX, "the header is damaged: it needs its seed, level and count");
        error_hint(error, "copy the first line from the sheet that was handed out");
        return false;
    }
    return true;
}

static bool read_header(Reader *reader, const char *fields)
{
    /* It may have been wrapped onto the next line. */
    Source rest = reader->rest;
    Source next = {0};
    source_take_line(&rest, &next);
    char *more = unquote(&next);
    Buffer text = {0};
    buffer_printf(&text, "%s %s", fields, more);
    SheetHeader header;
    bool is_read = read_fields(buffer_text(&text), &header, reader->error);
    buffer_free(&text);
    free(more);

    const SheetHeader *first = &reader->returned->header;
    if (is_read && reader->has_header &&
        (header.seed != first->seed || header.level != first->level)) {
        error_set(reader->error, ERROR_SYNTAX, "the file holds two different sheets");
        is_read = false;
    }
    if (is_read && !reader->has_header) {
        reader->returned->header = header;
    }
    reader->has_header = true;
    reader->has_ended = false;
    reader->reply = NULL;
    return is_read || fail_here(reader);
}

static bool read_name(Reader *reader, const char *text)
{
    char *name = name_clean(text, strlen(text));
    name[name_prefix_length(name, MAX_NAME_CHARACTERS)] = '\0';
    char **kept = &reader->returned->name;
    if (*name && !*kept) {
        *kept = name;
        return true;
    }
    bool is_another = *name && !name_equal(name, *kept) && reader->returned->has_heading[0];
    free(name);
    if (is_another && !reader->reply) {
        error_set(reader->error, ERROR_SYNTAX, "the file holds the sheets of two people");
        return fail_here(reader);
    }
    return true;
}

/* What follows a label such as "answer:". In "LRL: it is too deep" the answer comes first. */
static const char *after_label(const char *text)
{
    size_t length = strcspn(text, ":[#0123456789");
    bool is_label = text[length] == ':' && !reply_has_path(&(Source){"", text, length, 1});
    return is_label ? text + length + 1 : text;
}

static void read_reply(Reader *reader, const char *line)
{
    if (!reader->reply || *line == '#') {
        return;
    }
    size_t before = reader->reply->length;
    const char *text = after_label(line);
    /* The # of "step #2" starts no comment. */
    for (text += strspn(text, " "); *text && (*text != '#' || isdigit((unsigned char)text[1]));
         text++) {
        buffer_append_bytes(reader->reply, *text == '#' ? " " : text, 1);
    }
    buffer_append(reader->reply, reader->reply->length > before ? "\n" : "");
}

/* In these, `text` follows the number of what may be a heading. */
static bool is_printed_heading(const char *text)
{
    int64_t points = 0;
    return take(&text, "(") && take_integer(&text, &points) && take(&text, "point");
}

/* Among printed headings, "Question 2 was harder" is none. */
static bool is_remark(const Reader *reader, const char *text)
{
    return reader->has_printed_headings && text[0] == ' ' && isalpha((unsigned char)text[1]) &&
           !strchr(text, ':');
}

static void read_heading(Reader *reader, int64_t number, const char *text)
{
    reader->reply = NULL;
    if (number >= 1 && number <= MAX_SHEET_QUESTIONS) {
        /* In an e-mail the newest copy of a sheet comes first. */
        Buffer *reply = &reader->returned->replies[number - 1];
        reader->reply = reply->length == 0 ? reply : NULL;
        reader->returned->has_heading[number - 1] = true;
        bool is_printed = is_printed_heading(text);
        reader->has_printed_headings |= is_printed;
        read_reply(reader, text + (is_printed ? strcspn(text, ":[#") : strspn(text, " .:)")));
    }
}

static bool read_line(Reader *reader, const char *line)
{
    bool awaited_name = reader->awaits_name;
    reader->awaits_name = awaited_name && *line == '\0';
    const char *text = line;
    if (take(&text, "snailfish worksheet") && take(&text, "format")) {
        return read_header(reader, text);
    }
    text = line;
    if (take(&text, "name") && take(&text, ":")) {
        reader->awaits_name = *text == '\0' && !reader->has_ended && !reader->reply;
        return reader->has_ended || read_name(reader, text);
    }
    text = line;
    int64_t number = 0;
    if ((take(&text, "question") || take(&text, "q")) && take_integer(&text, &number) &&
        !is_remark(reader, text)) {
        read_heading(reader, number, text);
    } else if (strcasecmp(line, "end of sheet") == 0 || strcmp(line, "--") == 0) {
        reader->has_ended = true;
        reader->reply = NULL;
    } else if (strcasecmp(line, PAPER_KEY_MARK) == 0) {
        reader->returned->is_key = true;
    } else if (awaited_name && *line != '#') {
        return read_name(reader, line);
    } else {
        read_reply(reader, line);
    }
    return true;
}

static bool check_whole(const Reader *reader)
{
    const Returned *returned = reader->returned;
    bool has_headings = false;
    for (int64_t i = 0; i < returned->header.count; i++) {
        has_headings |= returned->has_heading[i];
    }
    if (!reader->has_header) {
        error_set(reader->error, ERROR_SYNTAX,
                  "not a text worksheet: no line starts with 'snailfish worksheet, format'");
    } else if (!has_headings) {
        error_set(reader->error, ERROR_SYNTAX, "the headings, such as 'question 1', are missing");
    }
    return has_headings;
}

bool returned_read(const Source *source, Returned *returned, Error *error)
{
    *returned = (Returned){0};
    if (source->length > MAX_SHEET_BYTES) {
        error_set_limit(error, "the sheet has", MAX_SHEET_BYTES, "byte");
        error->class = ERROR_SYNTAX;
        return false;
    }
    Reader reader = {.returned = returned, .rest = *source, .error = error};
    bool is_read = true;
    while (is_read && source_take_line(&reader.rest, &reader.line)) {
        char *line = unquote(&reader.line);
        is_read = read_line(&reader, line);
        free(line);
    }
    return is_read && check_whole(&reader);
}

void returned_free(Returned *returned)
{
    for (size_t i = 0; i < MAX_SHEET_QUESTIONS; i++) {
        buffer_free(&returned->replies[i]);
    }
    free(returned->name);
    returned->name = NULL;
}
