/* snailfish with no command: runs a program, or opens the REPL. */
#include "app/command.h"
#include "app/usage.h"

static ExitStatus run_program(const Arguments *arguments, Error *error)
{
    (void)error;
    if (arguments_has(arguments, "version")) {
        puts("snailfish " SNAILFISH_VERSION);
    } else {
        usage_print(&program_command, stdout);
    }
    return STATUS_OK;
}

static const Option options[] = {
    {"version", NULL, "show the version", 0},
    {0},
};

const Command program_command = {
    .usage = "[OPTION...]",
    .description = "Snailfish numbers: nested pairs that reduce by exploding and splitting.",
    .options = options,
    .run = run_program,
};
