/* Reading a text sheet that a student has filled in. It is data: nothing in it is run, and the
 * text of its questions is not read at all. */
#ifndef COURSE_SHEETS_RETURNED_H
#define COURSE_SHEETS_RETURNED_H

#include "course/sheets/sheet.h"

enum { MAX_SHEET_BYTES = 1000000 };

typedef struct {
    Buffer text; /* without comments, quote marks and blank lines */
    bool has_heading;
    int also_under;    /* another question, under which some lines bear this one's label; or 0 */
    bool is_misplaced; /* those lines are the text, as this question has no others */
} Reply;

typedef struct {
    SheetHeader header;
    Error header_fault; /* why there is no header, if there is none */
    char *name;         /* from characters_tidy(); NULL if there is none */
    bool is_key;
    bool is_personal;
    bool has_stray_answers;       /* in a comment or a signature, or under no heading */
    int64_t last_printed_heading; /* as opposed to the "Q3" of someone who retypes the sheet */
    Reply replies[MAX_SHEET_QUESTIONS];
} Returned;

/* Reads the bytes of a file of any kind. A fault in the header alone is no failure.
 * Free `returned` either way: after a failure it may have a name. */
bool returned_read(const Source *file, Returned *returned, Error *error);

void returned_free(Returned *returned);

#endif
