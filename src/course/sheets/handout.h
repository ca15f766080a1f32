/* Making a class's sheets: a roster in, named texts out. snailfish.h shows the calls. */
#ifndef COURSE_SHEETS_HANDOUT_H
#define COURSE_SHEETS_HANDOUT_H

#include "course/sheets/names.h"
#include "course/sheets/paper.h"
#include "course/sheets/roster.h"

typedef enum {
    HANDOUT_SHEET, /* for a student; the others are for the teacher alone */
    HANDOUT_KEY,
    HANDOUT_RECORD /* of who got which sheet, for roster_read_record() */
} HandoutKind;

typedef struct {
    HandoutKind kind;
    NamedText file;
} Handout;

/* Gives each student a sheet like `header`'s, with a seed of their own. */
void roster_deal(Roster *roster, const SheetHeader *header);

/* A sheet and a key for each student, and last the record. */
size_t handout_count(const Roster *roster);
Handout handout_make(const Roster *roster, const PaperFormat *format, size_t index);

/* "class.txt" for part 1, then "class-2.txt": each dealing into a folder adds a record. */
char *handout_record_name(size_t part);

/* Whether a file among the keys is such a record. The name is without its folder. */
bool handout_is_record_name(const char *name);

/* Adds the students of a record to `roster`, which starts as {0}, unless they are there. */
bool roster_read_record(const Source *source, Roster *roster, Error *error);

#endif
