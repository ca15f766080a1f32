/* Each name once, with what it stands for at the top level. Compiled code points straight at these,
 * so running a program looks nothing up. */
#ifndef LANG_SYNTAX_SYMBOLS_H
#define LANG_SYNTAX_SYMBOLS_H

#include "base/hash_index.h"
#include "base/memory.h"
#include "lang/value/function.h"

/* Variables and functions have a namespace each. */
typedef struct {
    Value value;        /* NO_VALUE while unbound */
    Function *function; /* the built-in, or what `fn` has put in its place; or NULL */
    char *name;
} Symbol;

/* Starts as {0}. */
typedef struct {
    ARRAY(Symbol *) all; /* in order of first mention */
    HashIndex index;
} Symbols;

Symbol *symbols_intern(Symbols *symbols, const char *name, size_t length);
void symbols_free(Symbols *symbols);

/* Takes `function` over. */
void symbol_define(Symbol *symbol, Value function);

/* What `name(...)` calls: the variable if that holds a function, or else the function, or NULL. */
static inline Function *symbol_callee(const Symbol *symbol)
{
    return symbol->value.type == VALUE_FUNCTION ? symbol->value.function : symbol->function;
}

/* The built-in of this name, unless there is none or `name(...)` calls something else now. */
static inline const Builtin *symbol_builtin(const Symbol *symbol)
{
    bool is_hidden = symbol->value.type == VALUE_FUNCTION;
    return symbol->function && !is_hidden ? symbol->function->builtin : NULL;
}

/* The variable, or else the function, or else NO_VALUE. It is borrowed. */
static inline Value symbol_meaning(const Symbol *symbol)
{
    if (value_exists(symbol->value) || !symbol->function) {
        return symbol->value;
    }
    return (Value){.type = VALUE_FUNCTION, .function = symbol->function};
}

#endif
