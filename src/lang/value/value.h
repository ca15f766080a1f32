/* The language's values. All are immutable, and those on the heap count their references.
 *
 * A function that returns a Value hands over a reference, which the caller releases. A function
 * that takes a Value borrows it, unless its comment says that it takes it over. With no closures
 * and no mutation there are no cycles, so counting frees everything.
 */
#ifndef LANG_VALUE_VALUE_H
#define LANG_VALUE_VALUE_H

#include "core/number.h"

typedef struct List List;

typedef struct {
    size_t references;
    size_t length;
    char text[]; /* NUL-terminated, with no NUL inside */
} String;

/* One of the constants below. It is a whole word, not an enum, so that a Value travels in two
 * registers with no padding to look after, which saves the evaluator a sixth of its work. */
typedef uint64_t ValueType;

enum {
    VALUE_NONE, /* what a failed computation returns, and what an unbound name holds */
    VALUE_BOOLEAN,
    VALUE_INTEGER,
    VALUE_PAIR, /* this and those below are on the heap */
    VALUE_STRING,
    VALUE_LIST
};

typedef struct {
    ValueType type;
    union {
        int64_t boolean; /* 0 or 1 */
        int64_t integer;
        Number *pair;
        String *string;
        List *list;
    };
} Value;

#define NO_VALUE ((Value){.type = VALUE_NONE})

static inline bool value_exists(Value value)
{
    return value.type != VALUE_NONE;
}

static inline Value value_boolean(bool boolean)
{
    return (Value){.type = VALUE_BOOLEAN, .boolean = boolean};
}

static inline Value value_integer(int64_t integer)
{
    return (Value){.type = VALUE_INTEGER, .integer = integer};
}

/* A pair, or the integer of a leaf. NULL, the core's failure, gives NO_VALUE. */
Value value_from_number(Number *number);

/* The same for a borrowed number. */
static inline Value value_of_number(const Number *number)
{
    if (number_is_pair(number)) {
        return (Value){.type = VALUE_PAIR, .pair = number_retain(number)};
    }
    return value_integer(number_value(number));
}

/* The number that a pair or an integer of 0 or more stands for; otherwise NULL. */
Number *value_to_number(Value value);

/* These fail past the limit on a string's length. */
Value value_string(const char *text, size_t length, Error *error);
Value value_join_strings(const String *first, const String *second, Error *error);

void value_retain_on_heap(Value value);
void value_release_on_heap(Value value);

static inline Value value_retain(Value value)
{
    if (value.type >= VALUE_PAIR) {
        value_retain_on_heap(value);
    }
    return value;
}

static inline void value_release(Value value)
{
    if (value.type >= VALUE_PAIR) {
        value_release_on_heap(value);
    }
}

/* Structural equality; false across types. */
bool value_equal(Value a, Value b);

/* With its article, for messages: "an integer", "a pair". */
const char *value_type_name(ValueType type);

#endif
