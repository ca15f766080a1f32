/* The built-in functions. Each is one row of a table, with its parameters and its help. */
#ifndef LANG_BUILTINS_BUILTIN_H
#define LANG_BUILTINS_BUILTIN_H

#include "base/interrupt.h"
#include "lang/compile/instruction.h"
#include "lang/help_entry.h"
#include "lang/machine/machine.h"
#include "lang/value/function.h"

/* A set of types, with a bit for each. */
typedef enum {
    TAKES_NOTHING = 0,
    TAKES_INTEGER = 1 << VALUE_INTEGER,
    TAKES_PAIR = 1 << VALUE_PAIR,
    TAKES_STRING = 1 << VALUE_STRING,
    TAKES_LIST = 1 << VALUE_LIST,
    TAKES_MAP = 1 << VALUE_MAP,
    TAKES_FUNCTION = 1 << VALUE_FUNCTION,
    TAKES_LEAF = 1 << VALUE_TYPE_COUNT, /* an integer of 0 or more, which is made into a Number */
    TAKES_NUMBER = TAKES_LEAF | TAKES_PAIR,
    TAKES_SEQUENCE = TAKES_STRING | TAKES_LIST | TAKES_MAP,
    TAKES_ANY = (1 << VALUE_TYPE_COUNT) - 1
} Parameter;

/* The arguments have been checked against the parameters, and are borrowed. */
typedef struct {
    const Value *arguments;
    size_t count;
    Use use;
    bool may_reuse; /* nobody will look at the first argument again */
    Machine *machine;
    Error *error;
    const Number *number; /* the first argument, if the built-in takes a number or a pair */
} Call;

typedef enum { ARITY_EXACT, ARITY_LAST_OPTIONAL, ARITY_LAST_REPEATS } Arity;

/* The machine does the usual case of a few built-ins itself. See OP_CALL_BUILTIN. */
typedef enum { SHORTCUT_NONE, SHORTCUT_LEN, SHORTCUT_GET, SHORTCUT_PUT } Shortcut;

enum { MOST_PARAMETERS = 3 };

struct Builtin {
    HelpEntry help;
    Value (*run)(const Call *call);
    Parameter parameters[MOST_PARAMETERS + 1]; /* then TAKES_NOTHING */
    Arity arity;
    Shortcut shortcut;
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

bool builtin_takes_count(const Builtin *builtin, size_t count);
Parameter builtin_parameter(const Builtin *builtin, size_t position);

/* If an argument is wrong, `*culprit` becomes its position, counted from 1. */
Value builtin_call(const Builtin *builtin, Call *call, size_t *culprit);

/* What builtin_run() does after Ctrl-C. */
Value builtin_abandon(const Call *call, Value result);

/* The same as builtin_call(), for arguments that are known to be right. */
static inline Value builtin_run(const Builtin *builtin, const Call *call)
{
    Value result = builtin->run(call);
    return interrupt_is_raised() ? builtin_abandon(call, result) : result;
}

static inline Settings *call_settings(const Call *call)
{
    return machine_settings(call->machine);
}

/* A string like "LLR". */
Value value_from_path(const Path *path);

/* Fails unless the value is such a string, and leads to some part of `number`. */
bool value_to_path(Value text, const Number *number, Path *path, Error *error);

#endif
