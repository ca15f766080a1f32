#include "app/command.h"

const CommandGroup debugging_commands = {"Find the bug in your own solver",
                                         (const Command *const[]){NULL}};
