/* `help` at the prompt. */
#ifndef CLI_REPL_MANUAL_H
#define CLI_REPL_MANUAL_H

#include "cli/repl/workspace.h"

/* The overview for "", the rules for "rules", or all that a name means. */
bool manual_show(Workspace *workspace, const char *topic, Error *error);

#endif
