/* The machine that runs compiled code, as the built-ins and the statements see it.
 *
 * Calls between functions of the language keep their frames on the heap. Only a call from C, as
 * when `sort` calls its key, nests on the C stack, and has a lower limit.
 */
#ifndef LANG_MACHINE_MACHINE_H
#define LANG_MACHINE_MACHINE_H

#include "lang/compile/code.h"
#include "lang/host.h"
#include "lang/value/function.h"

typedef struct Stack Stack;

enum { MAX_CALLBACK_DEPTH = 200 };

/* The settings that a module is to get back. */
typedef struct {
    Module *module;
    Settings settings;
} SavedSettings;

struct Machine {
    Host *host;
    Error *error;
    ARRAY(Module *) modules; /* the first is the user's own; `run` adds the others */
    ARRAY(SavedSettings) saved;
    Writer silence; /* where a foreign module prints */

    /* The calls and the rounds of loops that are left, and how many `try` allowed. */
    int64_t budget;
    int64_t whole_budget;

    ARRAY(Value) lent; /* the functions behind the rules that Host.show_figure was given */
    Number *measured;  /* what the mag(...) that a view shows was given, or NULL */

    Stack *stacks[MAX_CALLBACK_DEPTH]; /* one for each call from C; NULL until it is needed */
    size_t depth;                      /* how many are in use */
};

void machine_init(Machine *machine, Host *host);
void machine_free(Machine *machine);

/* Calls any function value. On NO_VALUE, `machine->error` is set. The arguments are borrowed. */
Value machine_call(Machine *machine, Value function, const Value *arguments, size_t count);

/* Runs what compile_program() gave. */
bool machine_run(Machine *machine, Value program);

/* That of the code which is running. */
Module *machine_module(const Machine *machine);
Writer *machine_out(Machine *machine);

static inline Settings *machine_settings(const Machine *machine)
{
    return &machine_module(machine)->settings;
}

/* Each save is undone by a restore, or by an error that ends the call from C around it.
 * The stream of random() goes on, unless it was given a new seed in between. */
void machine_save_settings(Machine *machine, Module *module);
void machine_restore_settings(Machine *machine);

/* As machine_call(), in the middle of a reduction: no view sees what the function reduces, and
 * what it sets is undone. With `has_puzzle_pieces`, it can itself be a piece of the rules. */
Value machine_call_aside(Machine *machine, Value function, const Value *arguments, size_t count,
                         bool has_puzzle_pieces);

/* modules.c */

/* Runs a file in the running module, unless it has run there before. `name` is relative to the
 * folder of `importer`. */
bool machine_import(Machine *machine, const char *importer, const char *name);

/* Runs a file in a new, foreign module, and gives a map of its names. */
Value machine_run_foreign(Machine *machine, const char *path);

/* Runs a program, which counts as imported from now on. */
bool machine_run_script(Machine *machine, Value program);

#endif
