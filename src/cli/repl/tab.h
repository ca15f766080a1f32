/* The Tab key: a session's completions, in the form that Readline takes. */
#ifndef CLI_REPL_TAB_H
#define CLI_REPL_TAB_H

#include "snailfish.h"

/* The session must outlast the last line that is read. */
void tab_complete_from(const Session *session);

#endif
