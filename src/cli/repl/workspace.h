/* The session behind the prompt: it shows values for people, and keeps a journal for `:save`. */
#ifndef CLI_REPL_WORKSPACE_H
#define CLI_REPL_WORKSPACE_H

#include "cli/repl/journal.h"
#include "cli/session.h"

typedef struct {
    Session session; /* first, so that the host's hooks can find the rest */
    Host plain;      /* the hooks as a script has them */
    Journal journal;
    Buffer note; /* about the last value shown; it waits for the end of the statement */
} Workspace;

/* Takes the command line from `model`. The workspace points into itself, so it must stay put. */
bool workspace_open(Workspace *workspace, const Session *model, Error *error);
void workspace_close(Workspace *workspace);

/* Forgets every name, and goes back to the settings of the command line. */
bool workspace_reset(Workspace *workspace, Error *error);

/* Runs an entry whose values are to be shown, as those of a script are not. */
bool workspace_run_entry(Workspace *workspace, const Program *program, Error *error);

/* If the source is the lines of a homework, binds them as a list, and says so. */
bool workspace_take_homework(Workspace *workspace, const Source *source);

Style workspace_style(const Workspace *workspace);
const Rules *workspace_rules(const Workspace *workspace);

/* What a name stands for, which may be nothing. Never NULL. */
const Symbol *workspace_find(const Workspace *workspace, const char *name);

/* Prints a dim remark, wrapped to the screen. */
void workspace_remark(const Workspace *workspace, const char *format, ...);

#endif
