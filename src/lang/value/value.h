/* The language's values. All are immutable, and those on the heap count their references.
 *
 * A function that returns a Value hands over a reference, which the caller releases. A function
 * that takes a Value borrows it, unless its comment says that it takes it over. A closure copies
 * what it captures, so there are no cycles, and counting frees everything.
 */
#ifndef LANG_VALUE_VALUE_H
#define LANG_VALUE_VALUE_H

#include "base/attributes.h"
#include "base/bounds.h"
#include "core/number.h"

/* Each of these starts with its count of references, as a Number does. */
typedef struct String String;
typedef struct List List;
typedef struct Map Map;
typedef struct Function Function;

/* What a list, a map or a function knows of the values in it. */
typedef struct {
    size_t references;

    /* Higher than the rank of anything in it. Lists and maps share storage with their earlier
     * selves, and take in only what ranks lower, so no storage can come to hold itself. */
    uint64_t rank;

    /* These bound the work of printing, comparing and hashing, which never look into a function. */
    uint32_t size;    /* the items, with those of the lists and maps among them */
    uint32_t nesting; /* too high, perhaps, after an item has gone; see holder_is_deep() */
} Holder;

/* One of the constants below. It is a whole word, not an enum, so that a Value travels in two
 * registers with no padding to look after. */
typedef uint64_t ValueType;

enum {
    VALUE_NONE, /* what a failed computation returns, and what an unbound name holds */
    VALUE_BOOLEAN,
    VALUE_INTEGER,
    VALUE_PAIR, /* this and those below are on the heap */
    VALUE_STRING,
    VALUE_LIST, /* this and those below start with a Holder */
    VALUE_MAP,
    VALUE_FUNCTION,
    VALUE_TYPE_COUNT
};

typedef struct {
    ValueType type;
    union {
        int64_t boolean; /* 0 or 1 */
        int64_t integer;
        Number *pair;
        String *string;
        List *list;
        Map *map;
        Function *function;
        size_t *references;
        Holder *holder;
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

static inline Value value_retain(Value value)
{
    if (value.type >= VALUE_PAIR) {
        ++*value.references;
    }
    return value;
}

/* What value_release() does with the last reference. */
void value_free(Value value);

static inline void value_release(Value value)
{
    if (!USUALLY(value.type < VALUE_PAIR) && --*value.references == 0) {
        value_free(value);
    }
}

/* A value is read as it is written, a word at a time: a processor stalls on one wide read of two
 * writes that it has only just made. */
static inline Value value_load(const Value *place)
{
    return (Value){place->type, .integer = place->integer};
}

/* Puts `value`, which it takes over, in place of what `*place` holds. */
static inline void value_store(Value *place, Value value)
{
    Value old = value_load(place);
    place->type = value.type;
    place->integer = value.integer;
    value_release(old);
}

/* A pair, or the integer of a leaf. NULL, the core's failure, gives NO_VALUE. */
Value value_from_number(Number *number);

/* The same for a borrowed number. */
static inline Value value_of_number(const Number *number)
{
    if (number_is_pair(number)) {
        return value_retain((Value){.type = VALUE_PAIR, .pair = (Number *)number});
    }
    return value_integer(number_value(number));
}

static inline bool value_is_number(Value value)
{
    return value.type == VALUE_PAIR || (value.type == VALUE_INTEGER && value.integer >= 0);
}

/* The number that a pair or an integer of 0 or more stands for; otherwise NULL. */
Number *value_to_number(Value value);

/* All 0 for a value that holds no others. */
static inline Holder value_holder(Value value)
{
    return value.type >= VALUE_LIST ? *value.holder : (Holder){0};
}

/* Counts one more item, which need not fit the limits. It leaves the rank alone. */
static inline void holder_count(Holder *holder, Value item)
{
    Holder inner = value_holder(item);
    holder->size += inner.size + 1;
    holder->nesting = inner.nesting < holder->nesting ? holder->nesting : inner.nesting + 1;
}

/* Whether it is worth counting the items again when one has gone, lest the nesting only ever rise.
 */
static inline bool holder_is_deep(const Holder *holder)
{
    return holder->nesting > MAX_NESTING / 2;
}

/* Raises the rank, if need be, of new storage that is to hold something of rank `inner`. It gains
 * room to spare for each item that was `copied` into it, so that rising ranks copy seldom. */
static inline void holder_outrank(Holder *holder, uint64_t inner, size_t copied)
{
    holder->rank = inner < holder->rank ? holder->rank : inner + 1 + copied;
}

void holder_refuse(ValueType type, uint64_t size, Error *error);

/* Fails past a limit. `type` is that of the holder. */
static inline bool holder_check_limits(ValueType type, uint64_t size, uint32_t nesting,
                                       Error *error)
{
    bool fits = size <= MAX_LIST_ITEMS && nesting <= MAX_NESTING;
    if (!fits) {
        holder_refuse(type, size, error);
    }
    return fits;
}

/* As `type` gives it: "integer", "pair". */
const char *value_type_name(ValueType type);

/* With its article, for messages: "an integer", "a pair". */
const char *value_type_phrase(ValueType type);

#endif
