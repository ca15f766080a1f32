/* Each distinct sentence once. A long reduction says the same things over and over. */
#ifndef VIEW_PLAYER_PHRASEBOOK_H
#define VIEW_PLAYER_PHRASEBOOK_H

#include "base/buffer.h"
#include "base/hash_index.h"
#include "base/memory.h"

/* Starts as {0}. */
typedef struct {
    ARRAY(char *) sentences;
    HashIndex index;
    size_t bytes; /* in all the sentences */
} Phrasebook;

/* The position of `sentence`, which is added if it is new. */
size_t phrasebook_enter(Phrasebook *book, const char *sentence);

void phrasebook_free(Phrasebook *book);

#endif
