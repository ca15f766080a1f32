/* The player: one self-contained HTML page that animates reductions. */
#ifndef VIEW_PLAYER_PLAYER_H
#define VIEW_PLAYER_PLAYER_H

#include "base/memory.h"
#include "view/viewer.h"

/* It writes nothing until it finishes, so a reduction that fails leaves no half of a page. */
Viewer *player_open(const Canvas *canvas);

/* A reader's own way through one reduction. */
typedef struct {
    const char *start; /* the text of its first state */
    bool is_addition;
    StringList paths; /* of the redexes that fire before the rules take over */
} Detour;

/* Appends the film of that reduction, which a player can show in place of its own. */
bool detour_append_film(Buffer *json, const Detour *detour, const Rules *rules, Error *error);

#endif
