/* Names of people and of their files. All of them come from characters_tidy(). */
#ifndef COURSE_SHEETS_NAMES_H
#define COURSE_SHEETS_NAMES_H

#include "base/buffer.h"
#include "base/hash_index.h"
#include "base/memory.h"

enum { MAX_NAME_CHARACTERS = 100 };

/* Equal for names that differ only in case, or in how their accents are encoded. */
uint64_t name_key(const char *name);
bool names_match(const char *a, const char *b);

/* Equal too without the accents, and with the words in any order: "Díaz, Ana" and "ana diaz". */
uint64_t name_loose_key(const char *name);

/* Whether each word of `part` is loosely one of `name`, as "lee, Kim" and "Kim" are of "Kim Lee".
 */
bool name_has_words_of(const char *name, const char *part);

typedef struct {
    uint64_t key;
    size_t first; /* the position that came with it the first time */
    size_t count;
} CensusEntry;

/* Counts the keys of names, or seeds. It starts as {0}. */
typedef struct {
    ARRAY(CensusEntry) entries;
    HashIndex index;
} Census;

CensusEntry census_add(Census *census, uint64_t key, size_t position);

/* Its count is 0 if the key was never added. */
CensusEntry census_find(const Census *census, uint64_t key);

void census_free(Census *census);

/* A file name without its extension: "Ana Díaz" gives "Ana-Díaz". It holds no dot and no slash. */
char *name_stem(const char *name);

/* The same, but one that is `taken` gets the separator and a number, as in "Ana-Díaz-2". */
char *name_unique_stem(Census *taken, const char *name, char separator);

/* A file that the caller is to write or offer. */
typedef struct {
    char *name;
    Buffer text;
} NamedText;

void named_text_free(NamedText *file);

#endif
