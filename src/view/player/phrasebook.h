/* Each distinct phrase once. A long reduction says the same things over and over. */
#ifndef VIEW_PLAYER_PHRASEBOOK_H
#define VIEW_PLAYER_PHRASEBOOK_H

#include "base/buffer.h"
#include "base/hash_index.h"
#include "base/memory.h"

/* Starts as {0}. */
typedef struct {
    ARRAY(char *) phrases;
    HashIndex index;
    Buffer json; /* the phrases as strings, with commas between them */
} Phrasebook;

/* The position of `phrase`, which is added if it is new. */
size_t phrasebook_enter(Phrasebook *book, const char *phrase);

void phrasebook_free(Phrasebook *book);

#endif
