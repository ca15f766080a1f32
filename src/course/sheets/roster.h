/* A class: who is in it, what the school knows of them, and which sheet each was given. */
#ifndef COURSE_SHEETS_ROSTER_H
#define COURSE_SHEETS_ROSTER_H

#include "course/sheets/csv.h"
#include "course/sheets/sheet.h"

enum { MAX_STUDENTS = 10000 };

typedef struct {
    char *name;
    Cells cells; /* under the roster's titles; there may be fewer */

    /* Once the sheets are dealt: */
    char *stem; /* of the names of their files */
    SheetHeader header;
} Student;

typedef struct {
    Cells titles;
    ARRAY(Student) students;
    Buffer left_out; /* for the teacher: a line on each row that was not taken for a student */
} Roster;

/* Reads one name a line, or a table as a school exports it. Free the roster either way. */
bool roster_read(const Source *source, Roster *roster, Error *error);

void roster_free(Roster *roster);

#endif
