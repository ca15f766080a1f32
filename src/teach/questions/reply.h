/* Finding the answer in what a person typed, among their working and their remarks. */
#ifndef TEACH_QUESTIONS_REPLY_H
#define TEACH_QUESTIONS_REPLY_H

#include "core/path.h"

/* The next pair at or after `*offset`, which moves past it; NULL if there are no more.
 * A mistyped pair is passed over with the rest of its line, and the first is told in `typo`. */
Number *reply_next_pair(const Source *reply, size_t *offset, Error *typo);

/* The last integer that stands alone on a line or after its last "=". Failing that, the first
 * that is the only one in a line of words. */
bool reply_integer(const Source *reply, int64_t *integer);

/* The first word that is made of the letters L and R. */
bool reply_path(const Source *reply, Path *path);

/* Whether the reply is that word, in any case, and nothing else but blanks and stops. */
bool reply_is(const Source *reply, const char *word);

bool reply_is_blank(const Source *reply);

#endif
