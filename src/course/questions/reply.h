/* Finding the answer in what a person typed, among their working and their remarks. */
#ifndef COURSE_QUESTIONS_REPLY_H
#define COURSE_QUESTIONS_REPLY_H

#include "core/path.h"

/* The next pair at or after `*offset`, which moves past it; NULL if there are no more.
 * A mistyped pair is passed over with the rest of its line, and the first is told in `typo`. */
Number *reply_next_pair(const Source *reply, size_t *offset, Error *typo);

/* Something that a reply names: a pair or a regular number, or else a path. */
typedef struct {
    Number *number;
    Path path;
} Mention;

/* The next one at or after `*offset`, which moves past it. Typing errors are treated as above. */
bool reply_next_mention(const Source *reply, size_t *offset, Mention *mention, Error *typo);

bool reply_has_path(const Source *reply);

/* Whether it has "or" before a number, as in "13 or [1,2]". */
bool reply_hedges(const Source *reply);

/* Whether the reply is that word, in any case, and nothing else but blanks and stops. */
bool reply_is(const Source *reply, const char *word);

bool reply_is_blank(const Source *reply);

#endif
