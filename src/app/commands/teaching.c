#include "app/command.h"

const CommandGroup teaching_commands = {"Learn and teach", (const Command *const[]){NULL}};
