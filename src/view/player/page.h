/* Putting the files of page/ and a film together as one document. */
#ifndef VIEW_PLAYER_PAGE_H
#define VIEW_PLAYER_PAGE_H

#include "view/player/film.h"

void page_write(const Film *film, Buffer *out);

#endif
