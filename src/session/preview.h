/* Values as the prompt shows them: coloured, harmless to the terminal, and cut when long. */
#ifndef SESSION_PREVIEW_H
#define SESSION_PREVIEW_H

#include "session/session.h"

typedef struct {
    Writer *out;
    const Rules *rules;
    size_t room; /* the characters that may still be shown */
} Preview;

/* The value as one would type it, but a string is bare, as `print` shows it. What does not fit is
 * counted. On a screen, a list of pairs that is too wide has one on each line. */
void preview_write(Preview *preview, Value value);

/* Lines that show the user's variable, or function, of that name, if there is one. */
void preview_write_variable(Preview *preview, const Symbol *symbol);
void preview_write_definition(Preview *preview, const Symbol *symbol);

#endif
