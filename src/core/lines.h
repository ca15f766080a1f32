/* A small homework, unpacked, for those who go through it many times. */
#ifndef CORE_LINES_H
#define CORE_LINES_H

#include "base/memory.h"
#include "core/number_list.h"

/* It owns its lines. */
typedef ARRAY(Number *) Lines;

Lines lines_from_list(const NumberList *list);
Lines lines_copy(const Lines *lines);
void lines_free(Lines *lines);

/* A real homework has no line twice, so many a right part 2 tells lines apart by their value. */
bool lines_are_distinct(const Lines *lines);

/* The right answer to part 1 or 2. Part 2 needs two lines. */
bool lines_solve(const Lines *lines, int part, int64_t *answer, Error *error);

#endif
