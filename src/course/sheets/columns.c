#include "course/sheets/columns.h"

#include "text/character.h"

#include <ctype.h>
#include <string.h>

/* Without their spaces and punctuation. A column called "student" may hold IDs, so it is the last
 * resort. */
static const char *const known_titles[COLUMN_KINDS] = {
    [COLUMN_NAME] = "name names fullname studentname studentsname nameofstudent pupilname "
                    "displayname nom nombre nome naam nomcomplet nombrecompleto",
    [COLUMN_FIRST] = "first firstname firstnames givenname givennames forename forenames "
                     "studentfirstname vorname pr\u00E9nom prenom voornaam",
    [COLUMN_LAST] = "last lastname surname familyname studentlastname nachname familienname "
                    "nomdefamille apellido apellidos cognome sobrenome achternaam",
    [COLUMN_STUDENT] = "student students pupil learner",
};

static bool is_title_of(NameColumnKind kind, const char *cell)
{
    Buffer title = {0};
    for (; *cell; cell++) {
        buffer_append_bytes(&title, cell, strchr(" _-.:'()*", *cell) ? 0 : 1);
    }
    bool is_known = false;
    for (const char *word = known_titles[kind]; *word && !is_known; word += strspn(word, " ")) {
        char *known = memory_copy_text(word, strcspn(word, " "));
        is_known = characters_match(known, buffer_text(&title));
        word += strlen(known);
        free(known);
    }
    buffer_free(&title);
    return is_known;
}

static bool find_columns(const Cells *titles, NameColumns *columns)
{
    bool has_any = false;
    for (size_t i = 0; i < titles->count; i++) {
        for (NameColumnKind kind = 0; kind < COLUMN_KINDS; kind++) {
            if (is_title_of(kind, titles->items[i])) {
                columns->count[kind]++;
                columns->at[kind] = i;
                has_any = true;
            }
        }
    }
    return has_any;
}

bool is_roster_comment(const Source *line)
{
    return line->length > 1 && line->text[0] == '#' && line->text[1] == ' ';
}

static bool has_id(const char *text)
{
    for (; *text; text += strspn(text, ",;\t ")) {
        size_t length = strcspn(text, ",;\t");
        if (strcspn(text, "@0123456789") < length && strcspn(text, " ") >= length) {
            return true;
        }
        text += length;
    }
    return false;
}

static bool has_only_weak_title(const NameColumns *columns)
{
    return columns->count[COLUMN_NAME] + columns->count[COLUMN_FIRST] +
               columns->count[COLUMN_LAST] ==
           0;
}

/* A heading such as "Students" or "Name: 10b" may stand above the titles, and a row may give a
 * role as "Student". So the titles are the first of the widest rows with the surest kind. */
static bool are_better_titles(const Cells *cells, const NameColumns *found, const Cells *titles,
                              const NameColumns *columns)
{
    if (has_only_weak_title(found) != has_only_weak_title(columns)) {
        return has_only_weak_title(columns);
    }
    return cells->count > titles->count;
}

bool columns_read_titles(const Source *line, Cells *titles, NameColumns *columns)
{
    /* Once there are titles, a row with an ID is a student, even one whose surname is Last. */
    char *text = memory_copy_text(line->text, line->length);
    bool may_replace = !is_roster_comment(line) && (titles->count == 0 || !has_id(text));
    free(text);
    bool is_replaced = false;
    Cells cells = {0};
    Error unclosed = {0};
    for (const char *separator = ",;\t"; *separator && may_replace; separator++) {
        Source rest = *line;
        Source start;
        NameColumns found = {.separator = *separator};
        if (csv_take_row(&rest, *separator, &cells, &start, &unclosed) &&
            find_columns(&cells, &found) && are_better_titles(&cells, &found, titles, columns)) {
            cells_free(titles);
            *titles = cells;
            *columns = found;
            cells = (Cells){0};
            is_replaced = true;
        }
    }
    cells_free(&cells);
    error_clear(&unclosed);
    return is_replaced;
}

bool columns_are_clear(const NameColumns *columns)
{
    const size_t *count = columns->count;
    if (count[COLUMN_FIRST] && count[COLUMN_LAST]) {
        return count[COLUMN_FIRST] == 1 && count[COLUMN_LAST] == 1;
    }
    size_t wholes = count[COLUMN_NAME] ? count[COLUMN_NAME] : count[COLUMN_STUDENT];
    return wholes <= 1 && count[COLUMN_FIRST] + count[COLUMN_LAST] <= 1;
}

static const char *cell_of(const Cells *row, const NameColumns *columns, NameColumnKind kind)
{
    return columns->count[kind] == 1 ? cells_at(row, columns->at[kind]) : "";
}

/* In many languages "name" is the whole name when it stands alone, and else the other half. */
void columns_append_name(Buffer *name, const Cells *row, const NameColumns *columns)
{
    const char *first = cell_of(row, columns, COLUMN_FIRST);
    const char *last = cell_of(row, columns, COLUMN_LAST);
    const char *whole =
        cell_of(row, columns, columns->count[COLUMN_NAME] ? COLUMN_NAME : COLUMN_STUDENT);
    if (columns->count[COLUMN_FIRST] && columns->count[COLUMN_LAST]) {
        buffer_printf(name, "%s %s", first, last);
    } else {
        bool is_half = !strchr(whole, ' ');
        buffer_printf(name, "%s %s %s", is_half || !strstr(whole, first) ? first : "", whole,
                      is_half || !strstr(whole, last) ? last : "");
    }
}

bool could_be_name(const char *text)
{
    return text[strspn(text, "0123456789 -./")] != '\0' && !is_title_of(COLUMN_STUDENT, text);
}

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || (unsigned char)byte >= 0x80 || byte == '"';
}

bool looks_like_row(const Source *line)
{
    char *text = memory_copy_text(line->text, line->length);
    const char *separator = text + strcspn(text, ",;\t");
    bool is_row = *separator && (is_in_word(separator[1]) || has_id(text));
    free(text);
    return is_row;
}
