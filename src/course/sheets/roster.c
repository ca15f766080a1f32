/* Reading a roster. It is a table if some row near its top has the title of a column of names, and
 * otherwise a list of one name a line.
 *
 * Exports put other rows above and below the students. A row that is plainly no student's is left
 * out, and the teacher is told. One that is merely unlike the others is an error. */
#include "course/sheets/roster.h"

#include "base/display.h"
#include "course/sheets/columns.h"
#include "course/sheets/names.h"
#include "text/character.h"

#include <ctype.h>
#include <string.h>

static const char digits[] = "0123456789";

typedef struct {
    Source line;
    Cells cells;
    char *name;
} Row;

/* What most students' rows may have in common. */
typedef enum { TRAIT_ID, TRAIT_SEVERAL_CELLS, TRAIT_PLAIN_NAME, TRAIT_COUNT } Trait;

typedef struct {
    Roster *roster;
    Columns columns;
    ARRAY(Row) rows; /* under the titles */
    size_t id_column;
    bool is_usual[TRAIT_COUNT];
} Table;

static bool fail_at(const Source *line, Error *error)
{
    error->class = ERROR_SYNTAX;
    error_locate(error, line, (Span){0, line->length});
    return false;
}

static bool refuse(const Source *line, const char *message, const char *hint, Error *error)
{
    error_set(error, ERROR_SYNTAX, "%s", message);
    error_hint(error, "%s", hint);
    return fail_at(line, error);
}

static bool refuse_columns(const Source *line, Error *error)
{
    return refuse(
        line, "it is unclear which column holds the names",
        "above the students, title one column 'Name', or two 'First name' and 'Last name'", error);
}

static bool is_list(const Table *table)
{
    return table->columns.separator == '\0';
}

static void row_free(Row *row)
{
    cells_free(&row->cells);
    free(row->name);
    row->name = NULL;
}

static bool is_empty(const Table *table, const Row *row)
{
    return row->cells.count == 0 || is_comment_row(&row->line) ||
           (is_list(table) && *row->cells.items[0] == '#');
}

/* Some exports repeat the titles on each page. */
static bool repeats_titles(const Table *table, const Row *row)
{
    const Cells *titles = &table->roster->titles;
    bool is_same = !is_list(table) && row->cells.count == titles->count;
    for (size_t i = 0; is_same && i < titles->count; i++) {
        is_same = strcmp(row->cells.items[i], titles->items[i]) == 0;
    }
    return is_same;
}

static bool take_row(const Table *table, Source *rest, Row *row, Error *error)
{
    row_free(row);
    bool is_taken = csv_take_row(rest, table->columns.separator, &row->cells, &row->line, error);
    row->name = columns_name_in(&table->columns, &row->cells);
    return is_taken;
}

static bool read_rows(Table *table, Source rest, Error *error)
{
    Row row = {0};
    while (error->class == ERROR_NONE && take_row(table, &rest, &row, error)) {
        if (is_empty(table, &row) || repeats_titles(table, &row)) {
            continue;
        }
        if (table->rows.count == MAX_STUDENTS) {
            error_set_limit(error, "the list has", MAX_STUDENTS, "name");
            fail_at(&row.line, error);
        }
        ARRAY_PUSH(&table->rows, row);
        row = (Row){0};
    }
    row_free(&row);
    return error->class == ERROR_NONE;
}

/* As "Points Possible" or "Total: 28". */
static bool is_caption(const char *name)
{
    static const char words[] = "average class count date end enrolled exported generated grand "
                                "list number of on overall points possible printed report roster "
                                "students subtotal sum total totals";
    char *start = memory_copy_text(name, strcspn(name, digits));
    bool is_found = isalpha((unsigned char)*start) && name_has_words_of(words, start);
    free(start);
    return is_found;
}

/* One word with a digit or an @ in it. */
static bool is_id(const char *text, size_t length)
{
    return strcspn(text, "@0123456789") < length && strcspn(text, " ") >= length;
}

/* The first in which most rows have an ID, which exports put near the left; or SIZE_MAX. */
static size_t find_id_column(const Table *table)
{
    enum { COLUMNS_SEARCHED = 10 };
    for (size_t column = 0; column < COLUMNS_SEARCHED; column++) {
        long lead = 0;
        for (size_t i = 0; i < table->rows.count; i++) {
            const Row *row = &table->rows.items[i];
            const char *cell = cells_at(&row->cells, column);
            if (*row->name && !is_caption(row->name)) {
                lead += is_id(cell, strlen(cell)) ? 1 : -1;
            }
        }
        if (lead > 0) {
            return column;
        }
    }
    return SIZE_MAX;
}

static bool has_id(const Table *table, const Row *row)
{
    bool is_found = false;
    for (size_t i = 0; i < row->cells.count; i++) {
        const char *cell = row->cells.items[i];
        is_found |= (i == table->id_column || strchr(cell, '@')) && is_id(cell, strlen(cell));
    }
    return is_found;
}

static bool is_no_student(const Table *table, const Row *row)
{
    return !has_id(table, row) && (*row->name == '\0' || is_caption(row->name));
}

static bool has_trait(const Table *table, const Row *row, Trait trait)
{
    if (trait == TRAIT_PLAIN_NAME) {
        return !is_caption(row->name) && (has_id(table, row) || !strpbrk(row->name, ":0123456789"));
    }
    size_t filled = 0;
    for (size_t i = 0; i < row->cells.count; i++) {
        filled += *row->cells.items[i] != '\0';
    }
    return trait == TRAIT_ID ? has_id(table, row) : filled > 1;
}

static void find_usual_traits(Table *table)
{
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        long lead = 0;
        for (size_t i = 0; i < table->rows.count; i++) {
            const Row *row = &table->rows.items[i];
            if (!is_no_student(table, row)) {
                lead += has_trait(table, row, trait) ? 1 : -1;
            }
        }
        table->is_usual[trait] = lead > 0;
    }
}

static bool is_like_the_others(const Table *table, const Row *row)
{
    bool is_alike = true;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        is_alike &= !table->is_usual[trait] || has_trait(table, row, trait);
    }
    return is_alike;
}

static void leave_out(Table *table, const Row *row)
{
    enum { MOST_QUOTED = 40 };
    size_t first = 0;
    while (*row->cells.items[first] == '\0') {
        first++;
    }
    const char *text = row->cells.items[first];
    buffer_printf(&table->roster->left_out, "Line %zu gets no sheet: %.*s\n", row->line.first_line,
                  (int)display_prefix_length(text, strlen(text), MOST_QUOTED), text);
}

/* Leaves out what stands above the titles. True if it ends with a row like a student's. */
static bool pass_heading(Table *table, Source rest, const Source *title_line)
{
    Row row = {0};
    Error unclosed = {0};
    bool follows_student = false;
    for (Source line; source_take_line(&rest, &line) && line.text < title_line->text;) {
        follows_student = false;
        take_row(table, &line, &row, &unclosed);
        if (!is_empty(table, &row) && strncmp(row.cells.items[0], "sep=", strlen("sep=")) != 0) {
            follows_student = !is_no_student(table, &row) && is_like_the_others(table, &row);
            leave_out(table, &row);
        }
    }
    row_free(&row);
    error_clear(&unclosed);
    return follows_student;
}

/* "Díaz, Ana" is a name, but "Díaz;Ana", "Ana Díaz, 7" and "Ana, Kim, Sam" are rows. */
static bool has_cells(const Source *line)
{
    static const char separators[] = ",;\t";
    char *text = memory_copy_text(line->text, line->length);
    const char *cell = strpbrk(text, separators);
    unsigned char next = cell ? (unsigned char)cell[1] : ' ';
    bool is_found =
        isalnum(next) || next >= 0x80 || next == '"' || strchr(text, ',') != strrchr(text, ',');
    for (cell = cell ? text : ""; *cell; cell += strspn(cell, ",;\t ")) {
        size_t length = strcspn(cell, separators);
        is_found |= is_id(cell, length);
        cell += length;
    }
    free(text);
    return is_found;
}

/* Fails if half of the lines or more have cells, for then the titles are missing. */
static bool check_list(const Table *table, Error *error)
{
    const Source *first = NULL;
    size_t count = 0;
    for (size_t i = 0; i < table->rows.count; i++) {
        const Source *line = &table->rows.items[i].line;
        if (has_cells(line) && count++ == 0) {
            first = line;
        }
    }
    return !first || 2 * count < table->rows.count || refuse_columns(first, error);
}

static bool check_student(const Table *table, const Row *row, Error *error)
{
    bool is_readable = true;
    for (size_t i = 0; i < row->cells.count; i++) {
        is_readable &= !strstr(row->cells.items[i], UNREADABLE_CHARACTER);
    }
    if (!is_readable) {
        error_set(error, ERROR_SYNTAX, "this line is not in UTF-8");
        error_hint(error, "it may be in Latin-1 or Windows-1252 (\"ANSI\"); save it as UTF-8, "
                          "which Excel calls \"CSV UTF-8\"");
    } else if (row->cells.count > table->roster->titles.count) {
        error_set(error, ERROR_SYNTAX, "this row has more cells than there are titles");
        error_hint(error, "give each column a title, and put quotes around a cell with a comma");
    } else if (*row->name == '\0') {
        error_set(error, ERROR_SYNTAX, "this row has no name");
        error_hint(error, "fill it in, or remove the row");
    } else if (display_character_count(row->name, strlen(row->name)) > MAX_NAME_CHARACTERS) {
        error_set_limit(error, "this name has", MAX_NAME_CHARACTERS, "character");
    } else {
        return is_list(table) || could_be_name(row->name) || refuse_columns(&row->line, error);
    }
    return fail_at(&row->line, error);
}

/* Between two students, any row with a name is one too. */
static bool check_edge(const Table *table, const Row *row, Error *error)
{
    return !row || is_like_the_others(table, row) ||
           refuse(&row->line, "it is unclear whether this is a student",
                  "it is unlike the other rows: remove it; or else fill it in as they are, or move "
                  "it between two of them",
                  error);
}

static bool enrol(Table *table, Error *error)
{
    const Row *first = NULL;
    const Row *last = NULL;
    for (size_t i = 0; i < table->rows.count; i++) {
        const Row *row = &table->rows.items[i];
        if (is_no_student(table, row)) {
            leave_out(table, row);
            continue;
        }
        if (!check_student(table, row, error)) {
            return false;
        }
        first = first ? first : row;
        last = row;
        Student student = {.name = memory_copy_text(row->name, strlen(row->name))};
        for (size_t cell = 0; cell < row->cells.count; cell++) {
            cells_add(&student.cells, row->cells.items[cell]);
        }
        ARRAY_PUSH(&table->roster->students, student);
    }
    return check_edge(table, first, error) && check_edge(table, last, error);
}

static bool read_table(Table *table, const Source *source, Error *error)
{
    Source rest = *source;
    Source title_line = {0};
    table->columns = columns_find(&rest, &table->roster->titles, &title_line);
    if (!columns_are_clear(&table->columns)) {
        return refuse_columns(&title_line, error);
    }
    if (!read_rows(table, rest, error)) {
        return false;
    }
    table->id_column = find_id_column(table);
    find_usual_traits(table);
    if (is_list(table)) {
        return check_list(table, error) && enrol(table, error);
    }
    /* The titles may then be a student too, who is called Last or Nome. */
    bool follows_student = pass_heading(table, *source, &title_line);
    return enrol(table, error) &&
           (!follows_student ||
            refuse(&title_line, "it is unclear whether these are titles or a student",
                   "leave a blank line above the titles; or put the title 'Name' first", error));
}

bool roster_read(const Source *source, Roster *roster, Error *error)
{
    *roster = (Roster){0};
    Table table = {.roster = roster};
    if (read_table(&table, source, error) && roster->students.count == 0) {
        error_set(error, ERROR_SYNTAX, "'%s' holds no names", source->name);
        error_hint(error, "write one name on each line");
    }
    for (size_t i = 0; i < table.rows.count; i++) {
        row_free(&table.rows.items[i]);
    }
    free(table.rows.items);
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
    buffer_free(&roster->left_out);
    *roster = (Roster){0};
}
