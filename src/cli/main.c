#include "cli/command.h"
#include "cli/terminal.h"
#include "cli/usage.h"

#include <locale.h>
#include <signal.h>

static ExitStatus run_command_line(int argc, char **argv, Arguments *arguments, Error *error)
{
    const Command *command = NULL;
    if (!command_parse(argc, argv, &command, arguments, error)) {
        error_hint(error, "see `snailfish %s%s--help`", command->name ? command->name : "",
                   command->name ? " " : "");
        return error_status(error);
    }
    if (terminal_colour_mode(arguments) == COLOUR_INVALID) {
        error_set(error, ERROR_USAGE, "--color takes auto, always or never");
        return error_status(error);
    }
    if (arguments_has(arguments, "help")) {
        usage_print(command, stdout);
        return STATUS_OK;
    }
    return command->run(arguments, error);
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");
    signal(SIGPIPE, SIG_DFL); /* a closed pipe ends the program quietly */
    signal(SIGXFSZ, SIG_IGN); /* a file past its size limit is a failed write */

    Arguments arguments = {0};
    Error error = {0};
    ExitStatus status = run_command_line(argc, argv, &arguments, &error);
    fflush(stdout);
    if (error.class == ERROR_NONE && !output_check(stdout, &error)) {
        status = error_status(&error);
    }
    if (error.class != ERROR_NONE) {
        terminal_report(&error, terminal_colour_mode(&arguments));
    }
    error_clear(&error);
    arguments_free(&arguments);

    if (status == STATUS_INTERRUPTED) {
        /* A shell stops its own loop only if its child dies of the signal. */
        signal(SIGINT, SIG_DFL);
        raise(SIGINT);
    }
    return (int)status;
}
