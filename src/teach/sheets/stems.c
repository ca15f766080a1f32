#include "teach/sheets/stems.h"

#include "base/utf8.h"

#include <ctype.h>
#include <string.h>
#include <wctype.h>

/* File systems take 255 bytes, and a number and an extension are yet to come. */
enum { MOST_STEM_BYTES = 200 };

static void append_words(Buffer *stem, const char *name)
{
    bool owes_dash = false;
    size_t length = strlen(name);
    for (size_t offset = 0; offset < length && stem->length < MOST_STEM_BYTES;) {
        uint32_t code = utf8_next(name, length, &offset);
        if (code < 0x80 ? isalnum((int)code) : code != UTF8_REPLACEMENT) {
            buffer_append(stem, owes_dash ? "-" : "");
            utf8_append(stem, code);
            owes_dash = false;
        } else {
            owes_dash = stem->length > 0;
        }
    }
    buffer_append(stem, stem->length == 0 ? "student" : "");
}

/* Counts one more use of the stem, and returns how many there are now. */
static size_t count_use(Stems *stems, const Buffer *stem)
{
    Buffer folded = {0};
    for (size_t offset = 0; offset < stem->length;) {
        uint32_t code = (uint32_t)towlower((wint_t)utf8_next(stem->text, stem->length, &offset));
        utf8_append(&folded, code);
    }
    uint64_t hash = hash_bytes(buffer_text(&folded), folded.length);
    HashSearch search = hash_index_search(&stems->index, hash);
    for (size_t position; hash_search_next(&search, &position);) {
        Stem *taken = &stems->taken.items[position];
        if (strcmp(taken->folded, buffer_text(&folded)) == 0) {
            buffer_free(&folded);
            return ++taken->uses;
        }
    }
    hash_index_add(&stems->index, hash, stems->taken.count);
    Stem fresh = {buffer_take(&folded), 1};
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
