/* Reading a roster. It is a table if some row near its top has the title of a column of names, and
 * otherwise a list of one name a line. */
#include "course/sheets/roster.h"

#include "base/display.h"
#include "course/sheets/names.h"
#include "text/character.h"

#include <ctype.h>
#include <string.h>

enum { MOST_ROWS_ABOVE_TITLES = 50 };

typedef enum { COLUMN_NAME, COLUMN_FIRST, COLUMN_LAST, COLUMN_STUDENT, COLUMN_KINDS } ColumnKind;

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

typedef struct {
    char separator;
    size_t count[COLUMN_KINDS]; /* how many columns have such a title */
    size_t at[COLUMN_KINDS];    /* where the last of them is */
} Columns;

static bool is_title_of(ColumnKind kind, const char *cell)
{
    Buffer title = {0};
    for (; *cell; cell++) {
        buffer_append_bytes(&title, cell, strchr(" _-.:'()*", *cell) ? 0 : 1);
    }
    bool is_known = title.length > 0 && !strpbrk(title.text, ",;") &&
                    name_has_words_of(known_titles[kind], title.text);
    buffer_free(&title);
    return is_known;
}

static bool find_columns(const Cells *titles, Columns *columns)
{
    bool has_any = false;
    for (size_t i = 0; i < titles->count; i++) {
        for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++) {
            if (is_title_of(kind, titles->items[i])) {
                columns->count[kind]++;
                columns->at[kind] = i;
                has_any = true;
            }
        }
    }
    return has_any;
}

static bool is_comment(const Source *line)
{
    return line->length > 1 && line->text[0] == '#' && line->text[1] == ' ';
}

static bool has_only_weak_title(const Columns *columns)
{
    return columns->count[COLUMN_NAME] + columns->count[COLUMN_FIRST] +
               columns->count[COLUMN_LAST] ==
           0;
}

/* A heading such as "Students" or "Name: 10b" may stand above the titles, and a row may give a
 * role as "Student". So the titles are the first of the widest rows with the surest kind. */
static bool are_better_titles(const Cells *cells, const Columns *found, const Cells *titles,
                              const Columns *columns)
{
    if (has_only_weak_title(found) != has_only_weak_title(columns)) {
        return has_only_weak_title(columns);
    }
    return cells->count > titles->count;
}

/* Replaces the titles if the line, parted at some separator, makes better ones. */
static bool read_titles(const Source *line, Cells *titles, Columns *columns)
{
    bool is_replaced = false;
    Cells cells = {0};
    Error unclosed = {0};
    for (const char *separator = ",;\t"; *separator && !is_comment(line); separator++) {
        Source rest = *line;
        Source start;
        Columns found = {.separator = *separator};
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

static bool fail_at(const Source *line, Error *error)
{
    error->class = ERROR_SYNTAX;
    error_locate(error, line, (Span){0, line->length});
    return false;
}

static bool refuse_unclear(const Source *line, Error *error)
{
    error_set(error, ERROR_SYNTAX, "it is unclear which column holds the names");
    error_hint(error, "above the students, title one column 'Name', or two 'First name' and "
                      "'Last name'");
    return fail_at(line, error);
}

static const char *cell_of(const Cells *row, const Columns *columns, ColumnKind kind)
{
    return columns->count[kind] == 1 ? cells_at(row, columns->at[kind]) : "";
}

/* In many languages "name" is the whole name when it stands alone, and else the other half. */
static void append_name(Buffer *name, const Cells *row, const Columns *columns)
{
    const char *first = cell_of(row, columns, COLUMN_FIRST);
    const char *last = cell_of(row, columns, COLUMN_LAST);
    const char *whole =
        cell_of(row, columns, columns->count[COLUMN_NAME] ? COLUMN_NAME : COLUMN_STUDENT);
    if (columns->count[COLUMN_FIRST] && columns->count[COLUMN_LAST]) {
        buffer_printf(name, "%s %s", first, last);
    } else {
        bool is_half = !strchr(whole, ' ');
        buffer_printf(name, "%s %s %s", is_half || !name_has_words_of(whole, first) ? first : "",
                      whole, is_half || !name_has_words_of(whole, last) ? last : "");
    }
}

static bool are_clear(const Columns *columns)
{
    const size_t *count = columns->count;
    if (count[COLUMN_FIRST] && count[COLUMN_LAST]) {
        return count[COLUMN_FIRST] == 1 && count[COLUMN_LAST] == 1;
    }
    size_t wholes = count[COLUMN_NAME] ? count[COLUMN_NAME] : count[COLUMN_STUDENT];
    return wholes <= 1 && count[COLUMN_FIRST] + count[COLUMN_LAST] <= 1;
}

static bool check_student(const Roster *roster, const Student *student, Error *error)
{
    bool is_readable = true;
    for (size_t i = 0; i < student->cells.count; i++) {
        is_readable &= !strstr(student->cells.items[i], UNREADABLE_CHARACTER);
    }
    if (!is_readable) {
        error_set(error, ERROR_SYNTAX, "this line is not in UTF-8");
        error_hint(error, "it may be in Latin-1 or Windows-1252 (\"ANSI\"); save it as UTF-8, "
                          "which Excel calls \"CSV UTF-8\"");
    } else if (student->cells.count > roster->titles.count) {
        error_set(error, ERROR_SYNTAX, "this row has more cells than there are titles");
        error_hint(error, "give each column a title, and put quotes around a cell with a comma");
    } else if (*student->name == '\0') {
        error_set(error, ERROR_SYNTAX, "this row has no name");
        error_hint(error, "fill it in, or remove the row");
    } else if (display_character_count(student->name, strlen(student->name)) >
               MAX_NAME_CHARACTERS) {
        error_set_limit(error, "this name has", MAX_NAME_CHARACTERS, "character");
    } else if (roster->students.count > MAX_STUDENTS) {
        error_set_limit(error, "the list has", MAX_STUDENTS, "name");
    } else {
        return true;
    }
    return false;
}

/* Takes over the cells. */
static bool enrol(Roster *roster, Cells *row, const Columns *columns, const Source *line,
                  Error *error)
{
    Buffer name = {0};
    append_name(&name, row, columns);
    Student student = {.name = characters_tidy(buffer_text(&name), name.length), .cells = *row};
    *row = (Cells){0};
    buffer_free(&name);
    ARRAY_PUSH(&roster->students, student);
    return check_student(roster, &student, error) || fail_at(line, error);
}

/* If not, the column holds IDs or roles, and its title has misled. */
static bool could_be_name(const char *text)
{
    return text[strspn(text, "0123456789 -./")] != '\0' && !is_title_of(COLUMN_STUDENT, text);
}

/* Some exports repeat the titles on each page. */
static bool repeats_titles(const Cells *row, const Cells *titles)
{
    bool is_same = row->count == titles->count;
    for (size_t i = 0; is_same && i < row->count; i++) {
        is_same = strcmp(row->items[i], titles->items[i]) == 0;
    }
    return is_same;
}

static bool read_table(Source *rest, const Columns *columns, Roster *roster, Error *error)
{
    Cells row = {0};
    bool is_read = true;
    for (Source line; is_read && csv_take_row(rest, columns->separator, &row, &line, error);) {
        if (row.count == 0 || is_comment(&line) || repeats_titles(&row, &roster->titles)) {
            continue;
        }
        is_read = enrol(roster, &row, columns, &line, error);
        if (is_read && !could_be_name(roster->students.items[roster->students.count - 1].name)) {
            is_read = refuse_unclear(&line, error);
        }
    }
    cells_free(&row);
    return error->class == ERROR_NONE;
}

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || (unsigned char)byte >= 0x80 || byte == '"';
}

/* Whether a cell is one word with a digit or an @ in it. */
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

/* "Díaz, Ana" is a name, but "Díaz;Ana" and "Ana Díaz, 7" are rows. */
static bool looks_like_row(const Source *line)
{
    char *text = memory_copy_text(line->text, line->length);
    const char *separator = text + strcspn(text, ",;\t");
    bool is_row = *separator && (is_in_word(separator[1]) || has_id(text));
    free(text);
    return is_row;
}

/* Fails if half of the lines or more look like the rows of a table. */
static bool check_is_list(Source rest, Error *error)
{
    Source first_row = {0};
    long balance = 0;
    for (Source line; source_take_line(&rest, &line);) {
        if (line.length > 0 && line.text[0] != '#') {
            bool is_row = looks_like_row(&line);
            first_row = is_row && !first_row.text ? line : first_row;
            balance += is_row ? 1 : -1;
        }
    }
    return !first_row.text || balance < 0 || refuse_unclear(&first_row, error);
}

static bool read_list(Source *rest, Roster *roster, Error *error)
{
    static const Columns one_column = {.count[COLUMN_NAME] = 1};
    cells_add(&roster->titles, "name");
    Cells row = {0};
    bool is_read = true;
    for (Source line; is_read && csv_take_row(rest, '\0', &row, &line, error);) {
        if (row.count > 0 && *row.items[0] != '#') {
            is_read = enrol(roster, &row, &one_column, &line, error);
        }
    }
    cells_free(&row);
    return error->class == ERROR_NONE;
}

/* A title above a table is short, or set apart. Two full rows just above the titles mean that those
 * are a student, called Last or Nome, and that the rows would be lost. */
static bool has_rows_above(Source rest, const Source *title_line, const Roster *roster,
                           const Columns *columns)
{
    size_t full_rows = 0;
    Cells row = {0};
    Error unclosed = {0};
    for (Source line; csv_take_row(&rest, columns->separator, &row, &line, &unclosed) &&
                      line.text < title_line->text;) {
        full_rows = row.count == roster->titles.count && !is_comment(&line) ? full_rows + 1 : 0;
    }
    cells_free(&row);
    error_clear(&unclosed);
    return full_rows >= 2;
}

static bool read_students(const Source *source, Roster *roster, Error *error)
{
    Source rest = *source;
    Source rows = *source;
    Source title_line = {0};
    Columns columns = {0};
    Source line;
    for (int i = 0; i < MOST_ROWS_ABOVE_TITLES && source_take_line(&rest, &line); i++) {
        if (read_titles(&line, &roster->titles, &columns)) {
            title_line = line;
            rows = rest;
        }
    }
    if (roster->titles.count == 0) {
        return check_is_list(rows, error) && read_list(&rows, roster, error);
    }
    if (has_rows_above(*source, &title_line, roster, &columns)) {
        error_set(error, ERROR_SYNTAX, "it is unclear whether these are titles or a student");
        error_hint(error, "leave a blank line above the titles; or put the title 'Name' first");
        return fail_at(&title_line, error);
    }
    return are_clear(&columns) ? read_table(&rows, &columns, roster, error)
                               : refuse_unclear(&title_line, error);
}

bool roster_read(const Source *source, Roster *roster, Error *error)
{
    *roster = (Roster){0};
    if (read_students(source, roster, error) && roster->students.count == 0) {
        error_set(error, ERROR_SYNTAX, "'%s' holds no names", source->name);
        error_hint(error, "write one name on each line");
    }
    return error->class == ERROR_NONE;
}

void roster_free(Roster *roster)
{
    for (size_t i = 0; i < roster->students.count; i++) {
        Student *student = &roster->students.items[i];
        free(student->name);
        free(student->stem);
        cells_free(&student->cells);
    }
    free(roster->students.items);
    cells_free(&roster->titles);
    *roster = (Roster){0};
}
