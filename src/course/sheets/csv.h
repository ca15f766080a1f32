/* Tables as spreadsheets save and open them. */
#ifndef COURSE_SHEETS_CSV_H
#define COURSE_SHEETS_CSV_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/memory.h"

/* The texts of a row, from characters_tidy(). It owns them. */
typedef ARRAY(char *) Cells;

void cells_add(Cells *cells, const char *text);

/* "" past the end. */
const char *cells_at(const Cells *cells, size_t index);

void cells_free(Cells *cells);

/* Moves the first row of `rest` into `cells`, without the empty ones at its end. `line` is where
 * the row starts. False at the end, or with an error if a quote is never closed. */
bool csv_take_row(Source *rest, char separator, Cells *cells, Source *line, Error *error);

/* One cell, which csv_take_row() gives back as it was. */
void csv_append_quoted(Buffer *buffer, const char *text);

/* One cell of any text, which a spreadsheet will take for neither a formula nor a number that it
 * may rewrite. */
void csv_append_text(Buffer *buffer, const char *text);

#endif
