/* Reading a roster. It is a table if some row near its top has the title of a column of names, and
 * otherwise a list of one name a line. */
#include "course/sheets/roster.h"

#include "base/display.h"
#include "course/sheets/columns.h"
#include "course/sheets/names.h"
#include "text/character.h"

#include <string.h>

enum { MOST_ROWS_ABOVE_TITLES = 50 };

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
static bool enrol(Roster *roster, Cells *row, const NameColumns *columns, const Source *line,
                  Error *error)
{
    Buffer name = {0};
    columns_append_name(&name, row, columns);
    Student student = {.name = characters_tidy(buffer_text(&name), name.length), .cells = *row};
    *row = (Cells){0};
    buffer_free(&name);
    ARRAY_PUSH(&roster->students, student);
    return check_student(roster, &student, error) || fail_at(line, error);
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

static bool read_table(Source *rest, const NameColumns *columns, Roster *roster, Error *error)
{
    Cells row = {0};
    bool is_read = true;
    for (Source line; is_read && csv_take_row(rest, columns->separator, &row, &line, error);) {
        if (row.count == 0 || is_roster_comment(&line) || repeats_titles(&row, &roster->titles)) {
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
    static const NameColumns one_column = {.count[COLUMN_NAME] = 1};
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

static bool read_students(const Source *source, Roster *roster, Error *error)
{
    Source rest = *source;
    Source rows = *source;
    Source title_line = {0};
    NameColumns columns = {0};
    Source line;
    for (int i = 0; i < MOST_ROWS_ABOVE_TITLES && source_take_line(&rest, &line); i++) {
        if (columns_read_titles(&line, &roster->titles, &columns)) {
            title_line = line;
            rows = rest;
        }
    }
    if (roster->titles.count == 0) {
        return check_is_list(rows, error) && read_list(&rows, roster, error);
    }
    return columns_are_clear(&columns) ? read_table(&rows, &columns, roster, error)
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
