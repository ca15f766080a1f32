/* Writing a sheet, or its key, as text, HTML or LaTeX. */
#ifndef COURSE_SHEETS_PAPER_H
#define COURSE_SHEETS_PAPER_H

#include "course/questions/solution.h"
#include "course/sheets/sheet.h"

typedef struct {
    const Sheet *sheet;
    const char *name; /* from name_clean(); empty if the student is to fill it in */
    bool is_key;
} Paper;

typedef struct {
    const char *name;
    const char *extension;
    void (*append)(Buffer *buffer, const Paper *paper);
} PaperFormat;

/* The format of that name, or NULL. */
const PaperFormat *paper_format(const char *name);

/* What follows is shared by the formats. */

void paper_append_text(Buffer *buffer, const Paper *paper);
void paper_append_html(Buffer *buffer, const Paper *paper);
void paper_append_tex(Buffer *buffer, const Paper *paper);

/* ASCII, and narrow enough that e-mail does not wrap it, even when it is quoted. */
extern const Style paper_style;

/* The rules and the marking, in sentences that are safe in every format. */
extern const char paper_rules[];

/* The lines to leave for an answer that is written by hand. */
int paper_lines_for(const Question *question);

/* The word that the text form of a key has in its header. */
#define PAPER_KEY_MARK "with answers"

#endif
