/* Values as the prompt shows them: coloured, harmless to the terminal, and cut when long. */
#ifndef CLI_REPL_PREVIEW_H
#define CLI_REPL_PREVIEW_H

#include "base/style.h"
#include "core/rules.h"
#include "lang/syntax/tree.h"

typedef struct {
    Buffer *text;
    const Rules *rules;
    Style style;
    size_t room; /* the characters that may still be shown */
} Preview;

/* The value as one would type it. What does not fit is counted. */
void preview_append_literal(Preview *preview, Value value);

/* The same, but a string is bare, as `print` shows it. With `may_stack`, a list of pairs that is
 * wider than the screen has one on each line. */
void preview_append(Preview *preview, Value value, bool may_stack);

/* A function's definition and a line end; nothing for NULL. */
void preview_append_function(Preview *preview, const UserFunction *function);

#endif
