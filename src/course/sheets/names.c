#include "course/sheets/names.h"

#include "text/character.h"

#include <ctype.h>
#include <string.h>

/* File systems take 255 bytes, and a number and an extension are yet to come. */
enum { MOST_STEM_BYTES = 200 };

static NameEntry *find(const NameIndex *names, const char *name, uint64_t hash)
{
    HashSearch search = hash_index_search(&names->index, hash);
    for (size_t position; hash_search_next(&search, &position);) {
        if (characters_match(names->entries.items[position].name, name)) {
            return &names->entries.items[position];
        }
    }
    return NULL;
}

const NameEntry *name_index_find(const NameIndex *names, const char *name)
{
    return find(names, name, characters_hash(name));
}

const NameEntry *name_index_add(NameIndex *names, const char *name, size_t position)
{
    uint64_t hash = characters_hash(name);
    NameEntry *entry = find(names, name, hash);
    if (!entry) {
        hash_index_add(&names->index, hash, names->entries.count);
        NameEntry fresh = {memory_copy_text(name, strlen(name)), position, 0};
        ARRAY_PUSH(&names->entries, fresh);
        entry = &names->entries.items[names->entries.count - 1];
    }
    entry->count++;
    return entry;
}

void name_index_free(NameIndex *names)
{
    for (size_t i = 0; i < names->entries.count; i++) {
        free(names->entries.items[i].name);
    }
    free(names->entries.items);
    hash_index_free(&names->index);
}

/* Moves past the next word, and returns a copy of it; or NULL at the end. */
static char *take_word(const char **text)
{
    static const char between[] = " ,;.-";
    const char *start = *text + strspn(*text, between);
    size_t length = strcspn(start, between);
    *text = start + length;
    return length > 0 ? memory_copy_text(start, length) : NULL;
}

bool name_has_words_of(const char *name, const char *part)
{
    NameIndex words = {0};
    for (char *word; (word = take_word(&name)); free(word)) {
        name_index_add(&words, word, 0);
    }
    bool has_all = true;
    for (char *word; (word = take_word(&part)); free(word)) {
        has_all &= name_index_find(&words, word) != NULL;
    }
    name_index_free(&words);
    return has_all;
}

static void append_stem(Buffer *stem, const char *name)
{
    bool owes_dash = false;
    for (const char *end = name + strlen(name); name < end && stem->length < MOST_STEM_BYTES;) {
        size_t length = character_at(name, (size_t)(end - name)).length;
        bool is_readable = strncmp(name, UNREADABLE_CHARACTER, length) != 0;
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

char *name_stem(const char *name)
{
    Buffer stem = {0};
    append_stem(&stem, name);
    return buffer_take(&stem);
}

char *name_unique_stem(NameIndex *taken, const char *name, char separator)
{
    Buffer stem = {0};
    append_stem(&stem, name);
    for (size_t uses; (uses = name_index_add(taken, buffer_text(&stem), 0)->count) > 1;) {
        buffer_printf(&stem, "%c%zu", separator, uses);
    }
    return buffer_take(&stem);
}

void named_text_free(NamedText *file)
{
    free(file->name);
    buffer_free(&file->text);
}
