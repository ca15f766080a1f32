/* Which columns of a roster hold the names, going by their titles. */
#ifndef COURSE_SHEETS_COLUMNS_H
#define COURSE_SHEETS_COLUMNS_H

#include "course/sheets/csv.h"

typedef enum { COLUMN_NAME, COLUMN_FIRST, COLUMN_LAST, COLUMN_STUDENT, COLUMN_KINDS } ColumnKind;

typedef struct {
    char separator;             /* '\0' in a list, which has no titles and one name a line */
    size_t count[COLUMN_KINDS]; /* how many columns have such a title */
    size_t at[COLUMN_KINDS];    /* where the last of them is */
} Columns;

/* In a table, "#" alone may be a title or begin an ID. */
bool is_comment_row(const Source *line);

/* Finds the titles near the top, and moves `rest` past their line. A list gets the title "name". */
Columns columns_find(Source *rest, Cells *titles, Source *title_line);

bool columns_are_clear(const Columns *columns);

/* The caller frees it. */
char *columns_name_in(const Columns *columns, const Cells *row);

/* If not, the column holds IDs or roles, and its title has misled. */
bool could_be_name(const char *text);

#endif
