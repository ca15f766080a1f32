/* Telling a line that is for the prompt itself from one that is for the language. */
#ifndef SESSION_REQUEST_H
#define SESSION_REQUEST_H

#include "session/directive.h"

typedef struct {
    const Directive *directive;
    char *operand; /* "" if there is none; the caller frees it */
} Request;

/* The command whose name, colon and all, starts the line; or NULL. */
const Directive *request_directive(const Source *line);

/* True for a line that starts with a colon, and for `quit`, `exit`, `clear`, `help` and `help NAME`
 * unless the user has given the word a meaning. Round brackets are allowed, as in quit() or
 * help(mag). */
bool request_is_made_by(const Source *line, const Session *session);

/* Those words, one after another, then NULL. */
const char *request_word(size_t index);

/* Reads such a line. On failure there is nothing to free. */
bool request_read(const Source *line, const Frontend *frontend, Request *request, Error *error);

#endif
