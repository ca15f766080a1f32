#include "lang/value/string.h"

#include "base/bounds.h"
#include "base/display.h"
#include "base/hash_index.h"
#include "base/spares.h"

#include <string.h>

struct TextStore {
    size_t references;
    uint32_t used;
    uint32_t capacity;
    char bytes[];
};

static bool check_length(uint64_t length, Error *error)
{
    if (length > MAX_STRING_BYTES) {
        error_set_limit(error, "the string's length is", MAX_STRING_BYTES, "byte");
        return false;
    }
    return true;
}

static TextStore *new_store(size_t capacity)
{
    TextStore *store = spares_take(sizeof *store + capacity);
    *store = (TextStore){.capacity = (uint32_t)capacity};
    return store;
}

static void append(TextStore *store, const char *text, size_t length)
{
    memcpy(store->bytes + store->used, text, length);
    store->used += (uint32_t)length;
}

static Value new_view(TextStore *store, const char *text, size_t length, size_t characters)
{
    String *string = spares_take(sizeof *string);
    *string = (String){1, text, length, characters, .store = store};
    store->references++;
    return (Value){.type = VALUE_STRING, .string = string};
}

void string_free(String *string)
{
    TextStore *store = string->store;
    if (--store->references == 0) {
        spares_give(store, sizeof *store + store->capacity);
    }
    spares_give(string, sizeof *string);
}

Value value_string(const char *text, size_t length, Error *error)
{
    if (!check_length(length, error)) {
        return NO_VALUE;
    }
    TextStore *store = new_store(length);
    append(store, text, length);
    return new_view(store, store->bytes, length, display_character_count(text, length));
}

Value string_from_buffer(Buffer *text, Error *error)
{
    Value string = value_string(buffer_text(text), text->length, error);
    buffer_free(text);
    return string;
}

/* Whether `extra` bytes can follow the string in its store. */
static bool can_grow(const String *string, size_t extra)
{
    TextStore *store = string->store;
    uint32_t end = (uint32_t)(string->text + string->length - store->bytes);
    if (store->references == 1) {
        store->used = end; /* no view is left of what lies beyond */
    }
    return end == store->used && extra <= store->capacity - end;
}

Value string_join(const String *first, const String *second, Error *error)
{
    size_t length = first->length + second->length;
    if (!check_length(length, error)) {
        return NO_VALUE;
    }
    TextStore *store = first->store;
    const char *text = first->text;
    if (!can_grow(first, second->length)) {
        store = new_store(length + first->length);
        text = store->bytes;
        append(store, first->text, first->length);
    }
    append(store, second->text, second->length);
    return new_view(store, text, length, first->characters + second->characters);
}

Value string_repeat(const String *string, uint64_t times, Error *error)
{
    /* Any more would be past the limit too, or add nothing. */
    uint64_t most = string->length > 0 ? MAX_STRING_BYTES + 1 : 0;
    times = times < most ? times : most;
    if (!check_length(times * string->length, error)) {
        return NO_VALUE;
    }
    TextStore *store = new_store((size_t)times * string->length);
    for (uint64_t i = 0; i < times; i++) {
        append(store, string->text, string->length);
    }
    return new_view(store, store->bytes, store->used, (size_t)times * string->characters);
}

static bool starts_character(const String *string, size_t offset)
{
    return display_character_count(string->text + offset, 1) == 1;
}

static size_t offset_of(const String *string, size_t index)
{
    if (index == 0 || string->characters == string->length) {
        return index;
    }
    if (index == string->characters) {
        return string->length;
    }
    /* The bookmark is no part of the value that `const` protects. Its index counts the characters
     * that start before its offset. */
    Bookmark *at = &((String *)string)->bookmark;
    size_t distance = at->index > index ? at->index - index : index - at->index;
    if (index < distance) {
        *at = (Bookmark){0};
    } else if (string->characters - index < distance) {
        *at = (Bookmark){(uint32_t)string->characters, (uint32_t)string->length};
    }
    while (at->index > index) {
        at->index -= starts_character(string, --at->offset);
    }
    while (at->index < index || !starts_character(string, at->offset)) {
        at->index += starts_character(string, at->offset++);
    }
    return at->offset;
}

Value string_slice(const String *string, size_t from, size_t to)
{
    size_t start = offset_of(string, from);
    return new_view(string->store, string->text + start, offset_of(string, to) - start, to - from);
}

uint64_t string_hash(const String *string)
{
    if (string->hash == 0) {
        ((String *)string)->hash = hash_bytes(string->text, string->length);
    }
    return string->hash;
}

bool string_is(const String *string, const char *text)
{
    return string->length == strlen(text) && memcmp(string->text, text, string->length) == 0;
}

bool string_contains(const String *string, const String *part)
{
    char *haystack = string_copy_text(string);
    char *needle = string_copy_text(part);
    bool is_found = strstr(haystack, needle) != NULL;
    free(haystack);
    free(needle);
    return is_found;
}

char *string_copy_text(const String *string)
{
    return memory_copy_text(string->text, string->length);
}
