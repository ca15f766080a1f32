/* What `:save` writes: a script with the functions, the values and the settings as they are now.
 * It repeats no entry, so it depends on no other file, and cannot give other values later. */
#ifndef SESSION_SNAPSHOT_H
#define SESSION_SNAPSHOT_H

#include "session/session.h"

/* Fails if no script could bring it all back. */
bool snapshot_take(const Session *session, Buffer *script, Error *error);

#endif
