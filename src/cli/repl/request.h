/* Telling a line that is for the prompt itself from one that is for the language. */
#ifndef CLI_REPL_REQUEST_H
#define CLI_REPL_REQUEST_H

#include "cli/repl/directive.h"

typedef struct {
    const Directive *directive;
    char *operand; /* "" if there is none; the caller frees it */
} Request;

/* No line of the language starts with one. */
bool request_starts_with_colon(const Source *line);

/* True for a line that starts with a colon, and for `quit`, `exit`, `help` and `help NAME` unless
 * the user has given the word a meaning. Round brackets are allowed, as in quit() or help(mag). */
bool request_is_made_by(const Source *line, const Workspace *workspace);

/* Reads such a line. On failure there is nothing to free. */
bool request_read(const Source *line, Request *request, Error *error);

#endif
