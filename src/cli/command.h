/* A command of the program: one row that carries its options, its help and its code. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/diagnostic.h"
#include "cli/arguments.h"
#include "cli/streams.h"

typedef struct {
    const char *name;        /* as typed after `snailfish` */
    const char *usage;       /* what follows the name */
    const char *summary;     /* one short line, in lower case */
    const char *description; /* sentences for --help and the man page, not wrapped */
    const Option *options;   /* ends with {0}; every command also takes --color and --help */
    size_t fewest_operands;
    size_t most_operands;
    bool passes_on_the_rest; /* the first operand ends the options */

    /* On an error, fills it in and returns error_status(); main() prints it. */
    ExitStatus (*run)(const Arguments *arguments, Error *error);
} Command;

/* The commands for one kind of user, under a heading of --help. */
typedef struct {
    const char *title;
    const Command *const *commands; /* ends with NULL */
} CommandGroup;

extern const CommandGroup solving_commands;
extern const CommandGroup debugging_commands;
extern const CommandGroup teaching_commands;

/* Every group, then NULL. */
extern const CommandGroup *const command_groups[];

/* What runs when no command is named: a script, or the REPL. */
extern const Command program_command;

/* One named command after another, then NULL. */
const Command *command_at(size_t index);

/* The command whose name `typed` nearly is, or NULL. */
const char *command_suggest(const char *typed);

/* Reads a command line. On failure, `command` still says whose help to point to. */
bool command_parse(int argc, char **argv, const Command **command, Arguments *arguments,
                   Error *error);

#endif
