/* Names of people and of their files. All of them come from characters_tidy(). */
#ifndef COURSE_SHEETS_NAMES_H
#define COURSE_SHEETS_NAMES_H

#include "base/buffer.h"
#include "base/hash_index.h"
#include "base/memory.h"

enum { MAX_NAME_CHARACTERS = 100 };

typedef struct {
    char *name;
    size_t first; /* the position that came with it the first time */
    size_t count;
} NameEntry;

/* Counts names, whatever their case. It starts as {0}. */
typedef struct {
    ARRAY(NameEntry) entries;
    HashIndex index;
} NameIndex;

/* An entry lasts until the next is added. */
const NameEntry *name_index_add(NameIndex *names, const char *name, size_t position);

/* NULL if it was never added. */
const NameEntry *name_index_find(const NameIndex *names, const char *name);

void name_index_free(NameIndex *names);

/* Whether each word of `part` is a word of `name`, as "lee, Kim" and "Kim" are of "Kim Lee". */
bool name_has_words_of(const char *name, const char *part);

/* A file name without its extension: "Ana Díaz" gives "Ana-Díaz". It holds no dot and no slash. */
char *name_stem(const char *name);

/* The same, but one that is `taken` gets the separator and a number, as in "Ana-Díaz-2". */
char *name_unique_stem(NameIndex *taken, const char *name, char separator);

/* A file that the caller is to write or offer. */
typedef struct {
    char *name;
    Buffer text;
} NamedText;

void named_text_free(NamedText *file);

#endif
