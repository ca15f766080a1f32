/* The cards beside the player's tree, which state the rules in force. */
#ifndef VIEW_PLAYER_CARDS_H
#define VIEW_PLAYER_CARDS_H

#include "core/rules.h"

/* A JSON array. */
void cards_append_json(Buffer *json, const Rules *rules);

#endif
