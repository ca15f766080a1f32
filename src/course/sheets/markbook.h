/* The marks of a class: a table for a spreadsheet, and a summary for the teacher. */
#ifndef COURSE_SHEETS_MARKBOOK_H
#define COURSE_SHEETS_MARKBOOK_H

#include "base/memory.h"
#include "course/sheets/grade.h"

typedef struct {
    const char *file; /* borrowed */
    Grade grade;
} MarkbookRow;

/* It starts as {0}, and owns the marks. */
typedef ARRAY(MarkbookRow) Markbook;

/* file,name,seed,score,out_of,q1,...,note */
void markbook_append_csv(Buffer *buffer, const Markbook *book);

/* The mean score, and the mistakes by the number of sheets that show them. */
void markbook_append_summary(Buffer *buffer, const Markbook *book, size_t columns);

void markbook_free(Markbook *book);

#endif
