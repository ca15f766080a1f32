#include "view/player/phrasebook.h"

#include <string.h>

size_t phrasebook_enter(Phrasebook *book, const char *sentence)
{
    size_t length = strlen(sentence);
    HashSearch search = hash_index_search(&book->index, hash_bytes(sentence, length));
    for (size_t position = 0; hash_search_next(&search, &position);) {
        if (strcmp(book->sentences.items[position], sentence) == 0) {
            return position;
        }
    }
    size_t position = book->sentences.count;
    hash_index_add(&book->index, search.hash, position);
    ARRAY_PUSH(&book->sentences, memory_copy_text(sentence, length));
    book->bytes += length;
    return position;
}

void phrasebook_free(Phrasebook *book)
{
    for (size_t i = 0; i < book->sentences.count; i++) {
        free(book->sentences.items[i]);
    }
    free(book->sentences.items);
    hash_index_free(&book->index);
    *book = (Phrasebook){0};
}
