/* Marking a class: returned files in; a table, a summary and letters out. */
#ifndef COURSE_SHEETS_MARKBOOK_H
#define COURSE_SHEETS_MARKBOOK_H

#include "base/writer.h"
#include "course/sheets/names.h"
#include "course/sheets/roster.h"

typedef struct Markbook Markbook;

/* `roster` is NULL, or comes from roster_read_record() and outlasts the book. */
Markbook *markbook_new(const Roster *roster, bool wants_letters);
void markbook_free(Markbook *book);

/* Marks a file of any kind. If it cannot, the table says why too, so go on to the next. */
bool markbook_add(Markbook *book, const Source *file, Error *error);

/* Enters a file that could not even be read. */
void markbook_add_unread(Markbook *book, const char *name, const Error *why);

/* Compares the returns with each other. Call it once, before any of those below. */
void markbook_close(Markbook *book);

/* With a roster, a row for each student, and otherwise for each file. */
void markbook_append_csv(Buffer *buffer, const Markbook *book);

/* The mean score, and the mistakes by the number of sheets that show them. */
void markbook_write_summary(Writer *out, const Markbook *book);

/* The feedback, for each sheet that was marked. The book owns it. */
const NamedText *markbook_letters(const Markbook *book, size_t *count);

#endif
