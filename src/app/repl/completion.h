/* What Tab offers. */
#ifndef APP_REPL_COMPLETION_H
#define APP_REPL_COMPLETION_H

#include "app/session.h"

/* Has Readline complete from the session's names, until completion_stop(). */
void completion_start(const Session *session);
void completion_stop(void);

#endif
