/* The prompt's own commands, such as `:save`. Each is one row, with its help. */
#ifndef CLI_REPL_DIRECTIVE_H
#define CLI_REPL_DIRECTIVE_H

#include "cli/repl/workspace.h"

typedef enum { OPERAND_NONE, OPERAND_TOPIC, OPERAND_FILE, OPERAND_ENTRY } OperandKind;

typedef struct {
    const char *name; /* with its colon */
    OperandKind operand;
    const char *summary;

    /* NULL for the two that steer the loop itself. */
    bool (*run)(Workspace *workspace, const char *operand, Error *error);
} Directive;

extern const Directive quit_directive;
extern const Directive time_directive;

/* One after another, then NULL. */
const Directive *directive_at(size_t index);

/* As in ":load FILE". */
void directive_append_usage(Buffer *text, const Directive *directive);

#endif
