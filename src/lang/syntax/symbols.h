/* Each name once, with what it stands for at the top level. The syntax tree points straight at
 * these, so running a program looks nothing up. */
#ifndef LANG_SYNTAX_SYMBOLS_H
#define LANG_SYNTAX_SYMBOLS_H

#include "base/hash_index.h"
#include "base/memory.h"
#include "lang/value/value.h"

typedef struct UserFunction UserFunction;
typedef struct Builtin Builtin;

typedef struct {
    char *name;
    Value value;      /* NO_VALUE while unbound */
    size_t bound_by;  /* the serial number of the top-level statement that bound it */
    bool is_computed; /* its value was worked out, as a magnitude is, so no view splits it */
    const UserFunction *function; /* functions have a namespace of their own */
    const Builtin *builtin;
} Symbol;

/* Starts as {0}. */
typedef struct {
    ARRAY(Symbol *) all; /* in order of first mention */
    HashIndex index;
} Symbols;

Symbol *symbols_intern(Symbols *symbols, const char *name, size_t length);

/* Releases the values too. The functions belong to their programs. */
void symbols_free(Symbols *symbols);

#endif
