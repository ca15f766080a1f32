/* `help` at the prompt. */
#ifndef SESSION_MANUAL_H
#define SESSION_MANUAL_H

#include "lang/help_entry.h"
#include "session/session.h"

/* The overview for "", the rules for "rules", or all that a name or a term means. */
bool manual_show(Session *session, const char *topic, Error *error);

/* The terms of rewriting, one after another, then NULL. */
const HelpEntry *manual_term(size_t index);

#endif
