/* What `:save` writes: a script that rebuilds the bindings and the settings.
 *
 * A statement that succeeded is repeated in it. Where that would not give the same result, or
 * would write a file or wait for a key, the script has the values that the statement bound.
 */
#ifndef CLI_REPL_JOURNAL_H
#define CLI_REPL_JOURNAL_H

#include "lang/interpreter.h"

/* A value stays one until the script is written, since its text may be huge. */
typedef struct {
    size_t offset; /* in the script */
    Value value;
} Literal;

typedef struct {
    Buffer script;
    ARRAY(Literal) literals;
    Settings settings;    /* after the last statement */
    bool is_out_of_step;  /* random() in the script would not give what it gives here */
    bool is_unrepeatable; /* the host sets this while such a statement runs */
} Journal;

/* Starts from a fresh interpreter. The journal is {0}, or holds an earlier one's record. */
void journal_start(Journal *journal, Interpreter *interpreter);

void journal_note_outcome(Journal *journal, Interpreter *interpreter, const Outcome *outcome);

/* For a value that no statement bound, to `name` and to `_`. */
void journal_note_paste(Journal *journal, const char *name, Value value);

bool journal_write(const Journal *journal, Writer *out, Error *error);
void journal_free(Journal *journal);

#endif
