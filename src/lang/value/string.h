/* String values: UTF-8 text, counted and indexed by character.
 *
 * A string is a view of a store that it shares with its slices and its longer selves. One that ends
 * where its store's text does can grow in place, and the earlier views see no change.
 */
#ifndef LANG_VALUE_STRING_H
#define LANG_VALUE_STRING_H

#include "base/buffer.h"
#include "lang/value/value.h"

typedef struct TextStore TextStore;

/* A character's index, and its offset in bytes. */
typedef struct {
    uint32_t index;
    uint32_t offset;
} Bookmark;

struct String {
    size_t references;
    const char *text; /* not NUL-terminated, and with no NUL inside */
    size_t length;
    size_t characters;
    TextStore *store;
    uint64_t hash;     /* 0 until it is asked for */
    Bookmark bookmark; /* the last one looked for, so that going through the text is linear */
};

/* These fail past the limit on a string's length. */
Value value_string(const char *text, size_t length, Error *error);
Value string_join(const String *first, const String *second, Error *error);
Value string_repeat(const String *string, uint64_t times, Error *error);

/* The same for the buffer's text. It frees the buffer. */
Value string_from_buffer(Buffer *text, Error *error);

/* The characters from `from` up to, but without, `to`. Both lie within the string. */
Value string_slice(const String *string, size_t from, size_t to);

uint64_t string_hash(const String *string);
bool string_is(const String *string, const char *text);
bool string_contains(const String *string, const String *part);

/* A NUL-terminated copy to free(). */
char *string_copy_text(const String *string);

void string_free(String *string);

#endif
