/* Finding the titles of a roster, and which of its columns hold the names. */
#ifndef COURSE_SHEETS_COLUMNS_H
#define COURSE_SHEETS_COLUMNS_H

#include "course/sheets/csv.h"

typedef enum {
    COLUMN_NAME,
    COLUMN_FIRST,
    COLUMN_LAST,
    COLUMN_STUDENT,
    COLUMN_KINDS
} NameColumnKind;

typedef struct {
    char separator;
    size_t count[COLUMN_KINDS]; /* how many columns have such a title */
    size_t at[COLUMN_KINDS];    /* where the last of them is */
} NameColumns;

/* Offer it each line near the top. It replaces `titles` and `columns`, which start as {0}, if the
 * line makes better titles than they. */
bool columns_read_titles(const Source *line, Cells *titles, NameColumns *columns);

bool columns_are_clear(const NameColumns *columns);

/* The name in a row, with spare blanks. */
void columns_append_name(Buffer *name, const Cells *row, const NameColumns *columns);

/* If not, the column holds IDs or roles, and its title has misled. */
bool could_be_name(const char *text);

/* "Díaz, Ana" is a name, but "Díaz;Ana" and "Ana Díaz, 7" are rows of a table. */
bool looks_like_row(const Source *line);

/* A line that starts with "# ". A bare # may be the title of a column. */
bool is_roster_comment(const Source *line);

#endif
