#include "course/sheets/names.h"

#include "base/random.h"
#include "course/sheets/letters.h"
#include "text/character.h"

#include <ctype.h>
#include <string.h>

/* File systems take 255 bytes, and a number and an extension are yet to come. */
enum { MOST_STEM_BYTES = 200 };

uint64_t name_key(const char *name)
{
    return letters_key(name, strlen(name), ACCENTS_COUNT);
}

bool names_match(const char *a, const char *b)
{
    return name_key(a) == name_key(b);
}

/* Moves past the next word, and gives its loose key. False at the end. */
static bool take_word(const char **text, uint64_t *key)
{
    static const char between[] = " ,;:.-()";
    const char *start = *text + strspn(*text, between);
    size_t length = strcspn(start, between);
    *text = start + length;
    *key = letters_key(start, length, ACCENTS_IGNORED);
    return length > 0;
}

uint64_t name_loose_key(const char *name)
{
    uint64_t sum = 0;
    for (uint64_t word; take_word(&name, &word);) {
        sum += word;
    }
    return sum;
}

bool name_has_words_of(const char *name, const char *part)
{
    Census words = {0};
    for (uint64_t word; take_word(&name, &word);) {
        census_add(&words, word, 0);
    }
    bool has_all = true;
    for (uint64_t word; has_all && take_word(&part, &word);) {
        has_all = census_find(&words, word).count > 0;
    }
    census_free(&words);
    return has_all;
}

static CensusEntry *find_entry(const Census *census, uint64_t key)
{
    HashSearch search = hash_index_search(&census->index, random_mix(key));
    for (size_t position; hash_search_next(&search, &position);) {
        if (census->entries.items[position].key == key) {
            return &census->entries.items[position];
        }
    }
    return NULL;
}

CensusEntry census_find(const Census *census, uint64_t key)
{
    const CensusEntry *entry = find_entry(census, key);
    return entry ? *entry : (CensusEntry){0};
}

CensusEntry census_add(Census *census, uint64_t key, size_t position)
{
    CensusEntry *entry = find_entry(census, key);
    if (entry) {
        entry->count++;
        return *entry;
    }
    hash_index_add(&census->index, random_mix(key), census->entries.count);
    CensusEntry fresh = {key, position, 1};
    ARRAY_PUSH(&census->entries, fresh);
    return fresh;
}

void census_free(Census *census)
{
    free(census->entries.items);
    hash_index_free(&census->index);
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

char *name_unique_stem(Census *taken, const char *name, char separator)
{
    Buffer stem = {0};
    append_stem(&stem, name);
    for (size_t uses; (uses = census_add(taken, name_key(buffer_text(&stem)), 0).count) > 1;) {
        buffer_printf(&stem, "%c%zu", separator, uses);
    }
    return buffer_take(&stem);
}

void named_text_free(NamedText *file)
{
    free(file->name);
    buffer_free(&file->text);
}
