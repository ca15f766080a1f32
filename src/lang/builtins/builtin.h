/* The built-in functions. Each is one row of a table, with its parameters and its help. */
#ifndef LANG_BUILTINS_BUILTIN_H
#define LANG_BUILTINS_BUILTIN_H

#include "lang/compile/instruction.h"
#include "lang/help_entry.h"
#include "lang/settings.h"
#include "lang/value/function.h"

typedef enum {
    TAKES_NOTHING,
    TAKES_ANY,
    TAKES_NUMBER, /* a pair, or an integer of 0 or more */
    TAKES_PAIR,
    TAKES_INTEGER,
    TAKES_STRING,
    TAKES_LIST,
    TAKES_MAP,
    TAKES_SEQUENCE, /* a list, a string or a map */
    TAKES_FUNCTION
} Parameter;

/* The arguments have been checked against the parameters, and are borrowed. */
typedef struct {
    const Value *arguments;
    size_t count;
    Use use;
    Machine *machine;
    Settings *settings;

    /* builtin_call() fills these in. */
    Error *error;
    const Number *number; /* the first argument, if the built-in takes a number or a pair */
} Call;

typedef enum { ARITY_EXACT, ARITY_LAST_OPTIONAL, ARITY_LAST_REPEATS } Arity;

enum { MOST_PARAMETERS = 3 };

struct Builtin {
    HelpEntry help;
    Value (*run)(const Call *call);
    Parameter parameters[MOST_PARAMETERS];
    Arity arity;
    bool reuses_first;    /* for USE_REPLACE_FIRST */
    bool wants_unreduced; /* it has nothing to do on a sum */
};

/* Each ends with a row that has nothing to run. */
extern const Builtin number_builtins[];
extern const Builtin path_builtins[];
extern const Builtin collection_builtins[];
extern const Builtin order_builtins[];
extern const Builtin function_builtins[];
extern const Builtin text_builtins[];

/* One built-in after another, then NULL. */
const Builtin *builtin_at(size_t index);

/* If an argument is wrong, `*culprit` becomes its position, counted from 1. */
Value builtin_call(const Builtin *builtin, Call *call, size_t *culprit);

/* A string like "LLR". */
Value value_from_path(const Path *path);

/* Fails unless the value is such a string, and leads to some part of `number`. */
bool value_to_path(Value text, const Number *number, Path *path, Error *error);

#endif
