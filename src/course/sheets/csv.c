#include "course/sheets/csv.h"

#include "text/character.h"

#include <string.h>

void cells_add(Cells *cells, const char *text)
{
    char *cell = characters_tidy(text, strlen(text));
    ARRAY_PUSH(cells, cell);
}

const char *cells_at(const Cells *cells, size_t index)
{
    return index < cells->count ? cells->items[index] : "";
}

void cells_free(Cells *cells)
{
    for (size_t i = 0; i < cells->count; i++) {
        free(cells->items[i]);
    }
    free(cells->items);
    *cells = (Cells){0};
}

typedef struct {
    Cells *cells;
    char separator;
    Buffer cell;
    bool is_in_quotes;
} RowReader;

static const char digits[] = "0123456789";

/* ="0071" is how a table keeps the zeros of an ID. */
static void unwrap_id(char *text)
{
    size_t length = strncmp(text, "=\"", 2) == 0 ? strspn(text + 2, digits) : 0;
    if (length > 0 && strcmp(text + 2 + length, "\"") == 0) {
        memmove(text, text + 2, length);
        text[length] = '\0';
    }
}

static void end_cell(RowReader *reader)
{
    cells_add(reader->cells, buffer_text(&reader->cell));
    unwrap_id(reader->cells->items[reader->cells->count - 1]);
    buffer_truncate(&reader->cell, 0);
}

/* A quote opens only at the start of a cell, so that in `Robert "Bob" Lee` it is text. */
static void read_line(RowReader *reader, const Source *line)
{
    for (size_t i = 0; i < line->length; i++) {
        char byte = line->text[i];
        bool is_doubled = byte == '"' && i + 1 < line->length && line->text[i + 1] == '"';
        if (reader->is_in_quotes && is_doubled) {
            buffer_append_char(&reader->cell, line->text[i++]);
        } else if (byte == '"' && (reader->is_in_quotes || reader->cell.length == 0)) {
            reader->is_in_quotes = !reader->is_in_quotes;
        } else if (byte == reader->separator && !reader->is_in_quotes) {
            end_cell(reader);
        } else if (byte != ' ' || reader->cell.length > 0) {
            buffer_append_char(&reader->cell, byte);
        }
    }
}

bool csv_take_row(Source *rest, char separator, Cells *cells, Source *line, Error *error)
{
    cells_free(cells);
    if (!source_take_line(rest, line)) {
        return false;
    }
    RowReader reader = {.cells = cells, .separator = separator};
    read_line(&reader, line);
    for (Source more; reader.is_in_quotes && source_take_line(rest, &more);) {
        buffer_append_char(&reader.cell, ' ');
        read_line(&reader, &more);
    }
    end_cell(&reader);
    buffer_free(&reader.cell);
    while (cells->count > 0 && *cells->items[cells->count - 1] == '\0') {
        free(cells->items[--cells->count]);
    }
    if (reader.is_in_quotes) {
        error_set(error, ERROR_SYNTAX, "this row opens a quote that is never closed");
        error_locate(error, line, (Span){0, line->length});
    }
    return !reader.is_in_quotes;
}

/* Spreadsheets in many countries part the cells at semicolons. */
static void append_cell(Buffer *buffer, const char *prefix, const char *text)
{
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    buffer_printf(buffer, "%s%s", quote, prefix);
    for (; *text; text++) {
        buffer_append(buffer, *text == '"' ? "\"" : "");
        buffer_append_char(buffer, *text);
    }
    buffer_append(buffer, quote);
}

void csv_append_quoted(Buffer *buffer, const char *text)
{
    append_cell(buffer, "", text);
}

/* Plain digits that a spreadsheet would rewrite: it drops leading zeros, and keeps 15 digits. */
static bool is_fragile_id(const char *text)
{
    enum { DIGITS_KEPT = 15 };
    size_t length = strspn(text, digits);
    return text[length] == '\0' && (length > DIGITS_KEPT || (length > 1 && *text == '0'));
}

/* As 12E3, which a spreadsheet takes for 12000. */
static bool looks_like_power(const char *text)
{
    const char *rest = text + strspn(text, digits);
    return rest > text && (*rest == 'E' || *rest == 'e') && rest[1] &&
           rest[1 + strspn(rest + 1, digits)] == '\0';
}

void csv_append_text(Buffer *buffer, const char *text)
{
    char *tidy = characters_tidy(text, strlen(text));
    if (is_fragile_id(tidy)) {
        /* The one formula that is ever written. Quotes alone do not stop a spreadsheet, and an
         * apostrophe would show. */
        buffer_printf(buffer, "\"=\"\"%s\"\"\"", tidy);
    } else {
        append_cell(buffer, strspn(tidy, "=+-@") > 0 || looks_like_power(tidy) ? "'" : "", tidy);
    }
    free(tidy);
}
