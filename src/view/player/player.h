/* The player: one self-contained HTML page that animates reductions. */
#ifndef VIEW_PLAYER_PLAYER_H
#define VIEW_PLAYER_PLAYER_H

#include "view/viewer.h"

/* It writes nothing until it finishes, so a reduction that fails leaves no half of a page. */
Viewer *player_open(const Canvas *canvas);

#endif
