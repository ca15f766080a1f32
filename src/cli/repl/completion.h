/* What Tab offers. */
#ifndef CLI_REPL_COMPLETION_H
#define CLI_REPL_COMPLETION_H

#include "cli/session.h"

/* Has Readline complete from the session's names, until completion_stop(). */
void completion_start(const Session *session);
void completion_stop(void);

#endif
