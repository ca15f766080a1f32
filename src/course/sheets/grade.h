/* Marking a returned sheet, against questions that are made again from a header. */
#ifndef COURSE_SHEETS_GRADE_H
#define COURSE_SHEETS_GRADE_H

#include "base/writer.h"
#include "course/sheets/returned.h"
#include "mistakes/mistake.h"

typedef struct {
    SheetHeader header;
    int score;
    int out_of;
    int scores[MAX_SHEET_QUESTIONS];
    MistakeSet mistakes[MAX_SHEET_QUESTIONS]; /* the first form of each that fits the answer */
    MistakeSet forms;                         /* every form that fits some answer */
    bool is_blank;
    bool has_other_mistakes; /* wrong answers that no known mistake gives */
} Grade;

/* Adds to `note` what the teacher should look at. If `letter` is not NULL, writes the feedback on
 * each question there. */
Grade grade_sheet(const Returned *returned, const SheetHeader *header, Buffer *note,
                  Writer *letter);

/* Adds a remark to a note, after any others. */
PRINTF_LIKE(2) void note_add(Buffer *note, const char *format, ...);

#endif
