/* The fast way through a homework: lines that are a reduced pair and a line end, with at most
 * spaces after the commas and the pair. It accepts only what the ordinary reader would read the
 * same way, and leaves it the rest.
 */
#ifndef TEXT_CLEAN_LINES_H
#define TEXT_CLEAN_LINES_H

#include "base/source.h"
#include "core/number_list.h"

typedef struct CleanReader CleanReader;

CleanReader *clean_reader_new(void);
void clean_reader_free(CleanReader *reader);

/* Moves the clean lines at the start of `rest` into the list. */
void clean_reader_take(CleanReader *reader, Source *rest, NumberList *list);

#endif
