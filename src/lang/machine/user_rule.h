/* A function of the language as a piece of the rules, or as a system of its own. */
#ifndef LANG_MACHINE_USER_RULE_H
#define LANG_MACHINE_USER_RULE_H

#include "core/system.h"
#include "lang/value/function.h"

typedef struct Machine Machine;

/* Whichever of these the function is used as calls it, and checks what it gives. */
struct UserRule {
    Strategy strategy;
    Halves halves;
    Neighbour neighbour;
    System system;
    Machine *machine;
    Value function; /* which owns this */
};

/* It lasts as long as the function does. */
const UserRule *user_rule(Machine *machine, Value function);

#endif
