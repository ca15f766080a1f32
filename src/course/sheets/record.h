/* The record of a class is CSV after its first line: the titles, then for each student the sheet's
 * header, the stem of its file, the name, and the roster's own cells. Teachers keep it, so its
 * format never changes. */
#ifndef COURSE_SHEETS_RECORD_H
#define COURSE_SHEETS_RECORD_H

#include "course/sheets/roster.h"

void roster_append_record(Buffer *buffer, const Roster *roster);

/* "class.txt" for part 1, then "class-2.txt": each dealing into a folder adds a record. */
char *record_file_name(size_t part);

/* Whether a file among the keys is such a record. The name is without its folder. */
bool is_record_file_name(const char *name);

/* Adds the students of a record to `roster`, which starts as {0}, unless they are there. */
bool roster_read_record(const Source *source, Roster *roster, Error *error);

#endif
