/* The prompt's own commands, such as `:save`. Each is one row, with its help. */
#ifndef SESSION_DIRECTIVE_H
#define SESSION_DIRECTIVE_H

#include "session/session.h"

typedef enum {
    OPERAND_NONE,
    OPERAND_TOPIC,
    OPERAND_FILE,
    OPERAND_ANY_FILE, /* or none */
    OPERAND_ENTRY
} OperandKind;

typedef struct {
    const char *name;       /* with its colon */
    const char *short_name; /* or NULL */
    OperandKind operand;
    const char *summary;
    bool (*run)(Session *session, const char *operand, Error *error);
} Directive;

/* One after another, then NULL. */
const Directive *directive_at(size_t index);

/* By its name or its short name; NULL if there is none. */
const Directive *directive_find(const Source *text, Span name);

bool directive_takes_file(const Directive *directive);

/* As in ":load FILE". */
void directive_append_usage(Buffer *text, const Directive *directive);

#endif
