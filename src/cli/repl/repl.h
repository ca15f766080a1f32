/* The read-eval-print loop. */
#ifndef CLI_REPL_REPL_H
#define CLI_REPL_REPL_H

#include "cli/session.h"

/* What runs before the first prompt. Its error is reported, and the loop starts all the same. */
typedef bool Preamble(Session *session, Error *error);

/* Takes entries from standard input until it ends or the user leaves. */
bool repl_run(Session *session, Preamble *preamble, Error *error);

#endif
