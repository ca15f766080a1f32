/* Reading a text sheet that a student has filled in. It is data: nothing in it is run, and the
 * text of its questions is not read at all. */
#ifndef COURSE_SHEETS_RETURNED_H
#define COURSE_SHEETS_RETURNED_H

#include "course/sheets/sheet.h"

enum { MAX_SHEET_BYTES = 1000000 };

typedef struct {
    SheetHeader header;
    Error header_fault; /* why there is no header, if there is none */
    char *name;         /* from characters_tidy(); NULL if there is none */
    bool is_key;
    bool is_personal;
    bool has_stray_answers;       /* in a comment or a signature, or under no heading */
    int64_t last_printed_heading; /* as opposed to the "Q3" of someone who retypes the sheet */

    /* What stands under each heading, without comments, labels, quote marks and blank lines. */
    Buffer replies[MAX_SHEET_QUESTIONS];
    bool has_heading[MAX_SHEET_QUESTIONS];
} Returned;

/* Reads the bytes of a file of any kind. A fault in the header alone is no failure.
 * Free `returned` either way: after a failure it may have a name. */
bool returned_read(const Source *file, Returned *returned, Error *error);

void returned_free(Returned *returned);

#endif
