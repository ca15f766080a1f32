/* snailfish with no command: runs a program, or opens the REPL. */
#include "cli/command.h"
#include "cli/repl/repl.h"
#include "cli/signals.h"

#include <string.h>
#include <unistd.h>

static bool run_inline_code(Session *session, Error *error)
{
    const Arguments *arguments = session->arguments;
    Buffer code = {0};
    for (size_t i = 0; i < arguments->given.count; i++) {
        if (strcmp(arguments->given.items[i].option->name, "eval") == 0) {
            buffer_printf(&code, "%s\n", arguments->given.items[i].value);
        }
    }
    Source source = source_from_string("-e", buffer_text(&code));
    bool has_run = interpreter_run_source(session->interpreter, &source, error);
    buffer_free(&code);
    return has_run;
}

/* The program that the command line names, if it names one. */
static bool run_named_program(Session *session, Error *error)
{
    const Arguments *arguments = session->arguments;
    if (arguments_has(arguments, "eval")) {
        return run_inline_code(session, error);
    }
    return arguments->operands.count == 0 ||
           session_run_file(session, arguments->operands.items[0], error);
}

static bool run_session(Session *session, Error *error)
{
    const Arguments *arguments = session->arguments;
    bool names_program = arguments_has(arguments, "eval") || arguments->operands.count > 0;
    if (arguments_has(arguments, "interactive") || (!names_program && isatty(STDIN_FILENO))) {
        return repl_run(session, run_named_program, error);
    }
    return names_program ? run_named_program(session, error)
                         : session_run_file(session, "-", error);
}

static ExitStatus run_program(const Arguments *arguments, Error *error)
{
    if (arguments_has(arguments, "version")) {
        puts("snailfish " SNAILFISH_VERSION);
        return STATUS_OK;
    }
    Session session = {.arguments = arguments,
                       .first_script_argument = arguments_has(arguments, "eval") ? 0 : 1};
    system_host_init(&session.system, terminal_colour_mode(arguments));
    signals_catch_interrupt();
    bool has_run = session_start(&session, error) && run_session(&session, error);
    session_end(&session);
    return has_run ? STATUS_OK : error_status(error);
}

static const Option options[] = {
    {"eval", "CODE", "run CODE in place of a file; several are the lines of one program", 'e'},
    {"interactive", NULL, "open the REPL after the program", 'i'},
    {"set", "NAME=VALUE", "change a setting, as the `set` statement does", 0},
    {"version", NULL, "show the version", 0},
    {0},
};

const Command program_command = {
    .usage = "[OPTION...] [FILE.sf [ARG...]]",
    .summary = "explore, teach and debug snailfish numbers",
    .description =
        "Runs a script in a small language for snailfish numbers: the nested pairs of Advent of "
        "Code 2021 day 18, which reduce by exploding and splitting. The ARGs become its "
        "list `args`. A FILE of - or a pipe is a script on standard input. With no script, on a "
        "terminal, it opens the REPL.",
    .options = options,
    .run = run_program,
};
