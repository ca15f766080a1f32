#include "course/sheets/stems.h"

#include "course/sheets/names.h"

#include <ctype.h>
#include <string.h>

/* File systems take 255 bytes, and a number and an extension are yet to come. */
enum { MOST_STEM_BYTES = 200 };

static void append_words(Buffer *stem, const char *name)
{
    bool owes_dash = false;
    while (*name && stem->length < MOST_STEM_BYTES) {
        size_t length = name_prefix_length(name, 1);
        bool is_readable = strncmp(name, NAME_UNREADABLE, length) != 0;
        if (length == 1 ? isalnum((unsigned char)*name) : is_readable) {
            buffer_append(stem, owes_dash ? "-" : "");
            buffer_append_bytes(stem, name, length);
            owes_dash = false;
        } else {
            owes_dash = stem->length > 0;
        }
        name += length;
    }
    buffer_append(stem, stem->length == 0 ? "student" : "");
}

/* Counts one more use of the stem, and returns how many there are now. */
static size_t count_use(Stems *stems, const Buffer *stem)
{
    wchar_t *folded = name_fold(buffer_text(stem));
    uint64_t hash = hash_bytes(folded, wcslen(folded) * sizeof *folded);
    HashSearch search = hash_index_search(&stems->index, hash);
    for (size_t position; hash_search_next(&search, &position);) {
        Stem *taken = &stems->taken.items[position];
        if (wcscmp(taken->folded, folded) == 0) {
            free(folded);
            return ++taken->uses;
        }
    }
    hash_index_add(&stems->index, hash, stems->taken.count);
    Stem fresh = {folded, 1};
    ARRAY_PUSH(&stems->taken, fresh);
    return 1;
}

char *stems_take(Stems *stems, const char *name)
{
    Buffer stem = {0};
    append_words(&stem, name);
    for (size_t uses = count_use(stems, &stem); uses > 1; uses = count_use(stems, &stem)) {
        buffer_printf(&stem, "-%zu", uses);
    }
    return buffer_take(&stem);
}

void stems_free(Stems *stems)
{
    for (size_t i = 0; i < stems->taken.count; i++) {
        free(stems->taken.items[i].folded);
    }
    free(stems->taken.items);
    hash_index_free(&stems->index);
}
