#include "course/sheets/columns.h"

#include "course/sheets/names.h"
#include "text/character.h"

#include <string.h>

enum { MOST_ROWS_ABOVE_TITLES = 50 };

/* Without their spaces and punctuation. A column called "student" may hold IDs, so it is the last
 * resort. */
static const char *const known_titles[COLUMN_KINDS] = {
    [COLUMN_NAME] = "name names fullname studentname studentsname nameofstudent pupilname "
                    "displayname firstnamelastname firstnamesurname lastnamefirstname "
                    "namelastfirst nom nombre nome naam nomcomplet nombrecompleto",
    [COLUMN_FIRST] = "first firstname firstnames givenname givennames forename forenames "
                     "studentfirstname vorname prenom voornaam",
    [COLUMN_LAST] = "last lastname surname familyname studentlastname nachname familienname "
                    "nomdefamille apellido apellidos cognome sobrenome achternaam",
    [COLUMN_STUDENT] = "student students pupil learner",
};

/* COLUMN_KINDS if it is no known title. */
static ColumnKind kind_of_title(const char *cell)
{
    Buffer title = {0};
    for (; *cell; cell++) {
        buffer_append_bytes(&title, cell, strchr(" _-.,:'()*/", *cell) ? 0 : 1);
    }
    ColumnKind kind = title.length == 0 || strchr(title.text, ';') ? COLUMN_KINDS : COLUMN_NAME;
    while (kind < COLUMN_KINDS && !name_has_words_of(known_titles[kind], title.text)) {
        kind++;
    }
    buffer_free(&title);
    return kind;
}

static Columns columns_of(const Cells *titles, char separator)
{
    Columns columns = {.separator = separator};
    for (size_t i = 0; i < titles->count; i++) {
        ColumnKind kind = kind_of_title(titles->items[i]);
        if (kind < COLUMN_KINDS) {
            columns.count[kind]++;
            columns.at[kind] = i;
        }
    }
    return columns;
}

/* A heading such as "Students" or "Name: 10b" may stand above the titles, and a row may give a
 * role as "Student". So the surest kind of title wins, and then the widest row. */
static size_t merit_of(const Columns *columns, const Cells *titles)
{
    const size_t *count = columns->count;
    if (count[COLUMN_NAME] + count[COLUMN_FIRST] + count[COLUMN_LAST] > 0) {
        return SIZE_MAX / 2 + titles->count;
    }
    return count[COLUMN_STUDENT] > 0 ? titles->count : 0;
}

bool is_comment_row(const Source *line)
{
    return line->length > 1 && line->text[0] == '#' && line->text[1] == ' ';
}

Columns columns_find(Source *rest, Cells *titles, Source *title_line)
{
    Columns best = {.count[COLUMN_NAME] = 1};
    size_t best_merit = 0;
    Source unread = *rest;
    Source line;
    Cells cells = {0};
    Error unclosed = {0};
    for (int i = 0; i < MOST_ROWS_ABOVE_TITLES && source_take_line(&unread, &line); i++) {
        for (const char *separator = ",;\t"; *separator && !is_comment_row(&line); separator++) {
            Source row = line;
            bool is_row = csv_take_row(&row, *separator, &cells, &(Source){0}, &unclosed);
            Columns columns = columns_of(&cells, *separator);
            if (is_row && merit_of(&columns, &cells) > best_merit) {
                best = columns;
                best_merit = merit_of(&columns, &cells);
                *title_line = line;
                *rest = unread;
                cells_free(titles);
                *titles = cells;
                cells = (Cells){0};
            }
        }
    }
    if (best_merit == 0) {
        cells_add(titles, "name");
    }
    cells_free(&cells);
    error_clear(&unclosed);
    return best;
}

static ColumnKind kind_of_whole_name(const Columns *columns)
{
    return columns->count[COLUMN_NAME] ? COLUMN_NAME : COLUMN_STUDENT;
}

bool columns_are_clear(const Columns *columns)
{
    const size_t *count = columns->count;
    bool has_halves = count[COLUMN_FIRST] && count[COLUMN_LAST];
    return count[COLUMN_FIRST] <= 1 && count[COLUMN_LAST] <= 1 &&
           (has_halves || count[kind_of_whole_name(columns)] <= 1);
}

static const char *cell_of(const Cells *row, const Columns *columns, ColumnKind kind)
{
    return columns->count[kind] == 1 ? cells_at(row, columns->at[kind]) : "";
}

/* In many languages "name" is the whole name when it stands alone, and else the other half. */
char *columns_name_in(const Columns *columns, const Cells *row)
{
    const char *first = cell_of(row, columns, COLUMN_FIRST);
    const char *last = cell_of(row, columns, COLUMN_LAST);
    bool has_halves = columns->count[COLUMN_FIRST] && columns->count[COLUMN_LAST];
    const char *whole = has_halves ? "" : cell_of(row, columns, kind_of_whole_name(columns));
    bool has_words = strchr(whole, ' ') != NULL;
    Buffer name = {0};
    buffer_printf(&name, "%s %s %s", has_words && name_has_words_of(whole, first) ? "" : first,
                  whole, has_words && name_has_words_of(whole, last) ? "" : last);
    char *tidy = characters_tidy(name.text, name.length);
    buffer_free(&name);
    return tidy;
}

bool could_be_name(const char *text)
{
    return text[strspn(text, "0123456789 -./")] != '\0' && kind_of_title(text) != COLUMN_STUDENT;
}
