/* Putting the files of page/ and a recording together as one document. */
#ifndef VIEW_PLAYER_PAGE_H
#define VIEW_PLAYER_PAGE_H

#include "view/player/recording.h"

void page_write(const Recording *recording, FILE *out);

#endif
