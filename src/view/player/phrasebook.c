#include "view/player/phrasebook.h"

#include "view/escape.h"

#include <string.h>

size_t phrasebook_enter(Phrasebook *book, const char *phrase)
{
    size_t length = strlen(phrase);
    HashSearch search = hash_index_search(&book->index, hash_bytes(phrase, length));
    for (size_t position = 0; hash_search_next(&search, &position);) {
        if (strcmp(book->phrases.items[position], phrase) == 0) {
            return position;
        }
    }
    size_t position = book->phrases.count;
    hash_index_add(&book->index, search.hash, position);
    ARRAY_PUSH(&book->phrases, memory_copy_text(phrase, length));
    buffer_append(&book->json, position > 0 ? ",\n" : "");
    json_append_string(&book->json, phrase);
    return position;
}

void phrasebook_free(Phrasebook *book)
{
    for (size_t i = 0; i < book->phrases.count; i++) {
        free(book->phrases.items[i]);
    }
    free(book->phrases.items);
    hash_index_free(&book->index);
    buffer_free(&book->json);
    *book = (Phrasebook){0};
}
