/* Function values: a built-in, or compiled code with the values that it has captured. */
#ifndef LANG_VALUE_FUNCTION_H
#define LANG_VALUE_FUNCTION_H

#include "lang/value/value.h"

typedef struct Builtin Builtin;
typedef struct Code Code;
typedef struct Instruction Instruction;
typedef struct UserRule UserRule;

/* No call has this many arguments, so the machine's one check of the count finds a built-in too. */
enum { ARITY_OF_BUILTIN = UINT16_MAX };

struct Function {
    Holder holder;

    /* What a call needs of the code, kept here to save it a load. */
    const Instruction *entry;
    uint16_t arity;
    uint16_t register_count;

    uint16_t capture_count;
    Code *code; /* one of these two is NULL */
    const Builtin *builtin;
    UserRule *rule;   /* NULL until it is made a piece of the rules */
    Value captures[]; /* NO_VALUE for a local that was not yet bound */
};

Value function_from_builtin(const Builtin *builtin);

/* Retains the code, and as many captures as it has. */
Value function_from_code(Code *code, const Value *captures);

void function_free(Function *function);

static inline bool function_is_builtin(const Function *function)
{
    return function->builtin != NULL;
}

/* It is borrowed, as the function is. */
static inline Value function_as_value(const Function *function)
{
    return (Value){.type = VALUE_FUNCTION, .function = (Function *)function};
}

/* NULL if it has none. */
const char *function_name(const Function *function);

/* The definition, from `fn` on, of one that is no built-in. */
Source function_text(const Function *function);

#endif
