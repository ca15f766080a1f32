/* The read-eval-print loop: a session's prompt, on standard input. */
#ifndef CLI_REPL_REPL_H
#define CLI_REPL_REPL_H

#include "cli/frontend.h"

/* Feeds lines to the front end's session until the input ends or the user leaves. */
bool repl_run(SystemFrontend *system, Error *error);

#endif
