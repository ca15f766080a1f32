/* Writing a sheet, or its key, as text, HTML or LaTeX. */
#ifndef COURSE_SHEETS_PAPER_H
#define COURSE_SHEETS_PAPER_H

#include "course/questions/solution.h"
#include "course/sheets/roster.h"

typedef struct {
    const Sheet *sheet;
    const Student *student; /* NULL if the sheet is for anyone */
    bool is_key;
} Paper;

typedef struct {
    const char *name;
    const char *extension;
    void (*write)(Writer *out, const Paper *paper);
} PaperFormat;

/* The format of that name, or NULL. */
const PaperFormat *paper_format(const char *name);

Buffer paper_text(const PaperFormat *format, const Paper *paper);

/* What follows is shared by the formats. */

void paper_write_text(Writer *out, const Paper *paper);
void paper_write_html(Writer *out, const Paper *paper);
void paper_write_tex(Writer *out, const Paper *paper);

/* The rules, the marking and the topics' terms, in sentences that are safe in every format. */
void paper_append_rules(Buffer *buffer, const Sheet *sheet);

/* The lines to leave for an answer that is written by hand, and the characters on the longest. */
int paper_lines_for(const Question *question);
int paper_columns_for(const Question *question);

/* The parts of the text form that returned.c reads, and that the page needs to save one. */

#define PAPER_KEY_LINE "with answers"
#define PAPER_PERSONAL_LINE "personal copy"
#define PAPER_LAST_LINE "end of sheet"

/* The header, and whichever of the first two lines above apply. */
void paper_append_top(Buffer *buffer, const Paper *paper);

/* A question's heading, and its number as a comment. */
void paper_append_heading(Buffer *buffer, const Paper *paper, int index);

#endif
