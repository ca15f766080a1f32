/* Reading a text sheet that a student has filled in. It is data: nothing in it is run, and the
 * text of its questions is not read at all. */
#ifndef COURSE_SHEETS_RETURNED_H
#define COURSE_SHEETS_RETURNED_H

#include "course/sheets/sheet.h"

enum { MAX_SHEET_BYTES = 1000000 };

typedef struct {
    SheetHeader header;
    char *name; /* from name_clean(); NULL if there is none */
    bool is_key;

    /* What stands under each heading, without comments, labels, quote marks and blank lines. */
    Buffer replies[MAX_SHEET_QUESTIONS];
    bool has_heading[MAX_SHEET_QUESTIONS];
} Returned;

/* Errors are ERROR_SYNTAX. Free `returned` either way: after a failure it may have a name. */
bool returned_read(const Source *source, Returned *returned, Error *error);

void returned_free(Returned *returned);

#endif
