/* `help` at the prompt. */
#ifndef APP_REPL_MANUAL_H
#define APP_REPL_MANUAL_H

#include "app/repl/workspace.h"

/* The overview for "", the rules for "rules", or all that a name means. */
bool manual_show(Workspace *workspace, const char *topic, Error *error);

#endif
