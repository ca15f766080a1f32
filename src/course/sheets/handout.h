/* Making a class's sheets: a roster in, named texts out. snailfish.h shows the calls. */
#ifndef COURSE_SHEETS_HANDOUT_H
#define COURSE_SHEETS_HANDOUT_H

#include "course/sheets/names.h"
#include "course/sheets/paper.h"
#include "course/sheets/record.h"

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

#endif
