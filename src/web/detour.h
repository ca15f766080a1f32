/* A reader may fire any redex in a player, long after the entry that showed it. */
#ifndef WEB_DETOUR_H
#define WEB_DETOUR_H

#include "core/rules.h"

/* Keeps the rules of a player, and returns the number by which web_detour() finds them. */
size_t detour_keep_rules(const Rules *rules);

/* Call this before the interpreter goes, since rules may hold its functions. */
void detour_forget_rules(void);

#endif
