/* The homework that a search for a bug reads and shows. */
#ifndef DEBUG_SMALL_HOMEWORK_H
#define DEBUG_SMALL_HOMEWORK_H

#include "base/input.h"
#include "base/writer.h"
#include "core/lines.h"

/* Such a search may go through every two lines, several times over. */
enum { MAX_DEBUGGED_LINES = 1000 };

/* On failure there is nothing to free. */
bool small_homework_read(Input *input, Lines *lines, Error *error);

/* Indented, one number on each line. */
void small_homework_write(Writer *out, const Lines *lines);

#endif
