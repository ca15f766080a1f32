#include "cli/commands/teaching.h"

const CommandGroup teaching_commands = {
    "Learn and teach",
    (const Command *const[]){&learn_command, &worksheet_command, &mark_command, NULL}};
