#include "course/sheets/record.h"

#include "course/sheets/names.h"

#include <string.h>

enum { CELL_HEADER, CELL_STEM, CELL_NAME, OWN_CELLS };

static const char first_line[] = "snailfish class, format 1";

static void end_row(Buffer *buffer, const Cells *cells)
{
    for (size_t i = 0; i < cells->count; i++) {
        buffer_append_char(buffer, ',');
        csv_append_quoted(buffer, cells->items[i]);
    }
    buffer_append_char(buffer, '\n');
}

void roster_append_record(Buffer *buffer, const Roster *roster)
{
    buffer_printf(buffer, "%s\nsheet,file,student", first_line);
    end_row(buffer, &roster->titles);
    for (size_t i = 0; i < roster->students.count; i++) {
        const Student *student = &roster->students.items[i];
        buffer_append_char(buffer, '"');
        sheet_append_header(buffer, &student->header);
        buffer_printf(buffer, "\",%s,", student->stem);
        csv_append_quoted(buffer, student->name);
        end_row(buffer, &student->cells);
    }
}

/* For each of the roster's columns, the record's cell that belongs there. */
typedef ARRAY(size_t) CellOrder;

/* A latecomer's record may have other columns than the first. Those with new titles are added. */
static CellOrder merge_titles(Roster *roster, const Cells *titles)
{
    static const size_t no_cell = SIZE_MAX;
    CellOrder order = {0};
    while (order.count < roster->titles.count) {
        ARRAY_PUSH(&order, no_cell);
    }
    size_t known = order.count;
    for (size_t cell = OWN_CELLS; cell < titles->count; cell++) {
        size_t column = 0;
        while (column < known &&
               (order.items[column] != no_cell ||
                !names_match(roster->titles.items[column], titles->items[cell]))) {
            column++;
        }
        if (column < known) {
            order.items[column] = cell;
        } else {
            cells_add(&roster->titles, titles->items[cell]);
            ARRAY_PUSH(&order, cell);
        }
    }
    return order;
}

static bool add_student(Roster *roster, const Cells *row, const CellOrder *order, Error *error)
{
    Student student = {0};
    if (!sheet_read_header(cells_at(row, CELL_HEADER), &student.header, error)) {
        return false;
    }
    const char *name = cells_at(row, CELL_NAME);
    student.name = memory_copy_text(name, strlen(name));
    student.stem = name_stem(cells_at(row, CELL_STEM));
    for (size_t i = 0; i < order->count; i++) {
        cells_add(&student.cells, cells_at(row, order->items[i]));
    }
    ARRAY_PUSH(&roster->students, student);
    return true;
}

/* The same sheets may have been made again, in another format. */
static Census census_headers(const Roster *roster)
{
    Census headers = {0};
    Buffer header = {0};
    for (size_t i = 0; i < roster->students.count; i++) {
        buffer_truncate(&header, 0);
        sheet_append_header(&header, &roster->students.items[i].header);
        census_add(&headers, name_key(buffer_text(&header)), i);
    }
    buffer_free(&header);
    return headers;
}

bool roster_read_record(const Source *source, Roster *roster, Error *error)
{
    Source rest = *source;
    Source line;
    Cells row = {0};
    if (!source_take_line(&rest, &line) || line.length != strlen(first_line) ||
        memcmp(line.text, first_line, line.length) != 0) {
        error_set(error, ERROR_SYNTAX, "'%s' is not the record of a class", source->name);
        error_hint(error, "`snailfish worksheet --names` writes one among the keys");
        return false;
    }
    csv_take_row(&rest, ',', &row, &line, error);
    CellOrder order = merge_titles(roster, &row);
    Census known = census_headers(roster);
    while (error->class == ERROR_NONE && csv_take_row(&rest, ',', &row, &line, error)) {
        if (row.count > 0 && census_find(&known, name_key(row.items[CELL_HEADER])).count == 0 &&
            !add_student(roster, &row, &order, error)) {
            error_locate(error, &line, (Span){0, line.length});
        }
    }
    census_free(&known);
    free(order.items);
    cells_free(&row);
    return error->class == ERROR_NONE;
}

char *record_file_name(size_t part)
{
    Buffer name = {0};
    buffer_append(&name, "class");
    if (part > 1) {
        buffer_printf(&name, "-%zu", part);
    }
    buffer_append(&name, ".txt");
    return buffer_take(&name);
}

bool is_record_file_name(const char *name)
{
    const char *dash = strchr(name, '-');
    char *expected = record_file_name(dash ? strtoul(dash + 1, NULL, 10) : 1);
    bool is_record = strcmp(name, expected) == 0;
    free(expected);
    return is_record;
}
