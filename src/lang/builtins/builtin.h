/* The built-in functions. Each is one row of a table, with its parameters and its help. */
#ifndef LANG_BUILTINS_BUILTIN_H
#define LANG_BUILTINS_BUILTIN_H

#include "lang/host.h"
#include "lang/settings.h"
#include "lang/syntax/symbols.h"

typedef enum {
    TAKES_NOTHING,
    TAKES_ANY,
    TAKES_NUMBER, /* a pair, or an integer of 0 or more */
    TAKES_PAIR,
    TAKES_INTEGER,
    TAKES_STRING,
    TAKES_LIST
} Parameter;

/* The arguments have been checked against the parameters, and are borrowed. */
typedef struct {
    const Value *arguments;
    size_t count;
    const Number *number; /* the first argument, if the built-in takes a number or a pair */
    Settings *settings;
    Host *host;
    Error *error;
} Call;

typedef enum { ARITY_EXACT, ARITY_LAST_OPTIONAL, ARITY_LAST_REPEATS } Arity;

/* What the views and the notes need to know of a built-in. */
typedef enum {
    TRAIT_NONE,
    TRAIT_WANTS_UNREDUCED, /* it has nothing to do on a sum */
    TRAIT_MEASURES,        /* it gives the magnitude */
    TRAIT_GIVES_NUMBER     /* an integer from it is a regular number, not a count */
} Trait;

struct Builtin {
    HelpEntry help;
    Value (*run)(const Call *call);
    Parameter parameters[2];
    Arity arity;
    Trait trait;
};

/* Each ends with a row that has nothing to run. */
extern const Builtin number_builtins[];
extern const Builtin path_builtins[];
extern const Builtin list_builtins[];
extern const Builtin text_builtins[];

/* One built-in after another, then NULL. */
const Builtin *builtin_at(size_t index);

/* On failure, `*culprit` is the index of the wrong argument, or `call->count` if none is. */
Value builtin_call(const Builtin *builtin, Call *call, size_t *culprit);

#endif
