/* snailfish with no command: runs a program, or opens the REPL. */
#include "cli/command.h"
#include "cli/repl/repl.h"
#include "cli/signals.h"

#include <string.h>
#include <unistd.h>

static bool run_inline_code(Session *session, const Arguments *arguments, Error *error)
{
    StringList lines = arguments_all(arguments, "eval");
    Buffer code = {0};
    for (size_t i = 0; i < lines.count; i++) {
        buffer_printf(&code, "%s\n", lines.items[i]);
    }
    Source source = source_from_string("-e", buffer_text(&code));
    bool has_run = session_run(session, &source, error);
    buffer_free(&code);
    free(lines.items);
    return has_run;
}

/* The program that the command line names, if it names one. */
static bool run_named_program(Session *session, const Arguments *arguments, Error *error)
{
    if (arguments_has(arguments, "eval")) {
        return run_inline_code(session, arguments, error);
    }
    if (arguments->operands.count == 0) {
        return true;
    }
    const char *path = arguments->operands.items[0];
    bool has_run = session_run_file(session, path, error);
    const char *meant = strcmp(path, "help") == 0 ? "--help" : command_suggest(path);
    if (!has_run && access(path, F_OK) != 0 && meant) {
        error_hint(error, "did you mean `snailfish %s`?", meant);
    }
    return has_run;
}

static bool run_session(SystemFrontend *system, const Arguments *arguments, Error *error)
{
    Frontend *frontend = &system->frontend;
    bool names_program = arguments_has(arguments, "eval") || arguments->operands.count > 0;
    bool opens_repl =
        arguments_has(arguments, "interactive") || (!names_program && !frontend->is_piped);
    bool reads_pipe = !names_program && !opens_repl;
    if (arguments_has(arguments, "sealed")) {
        static const char *standard_input = "-";
        static const StringList only_pipe = {&standard_input, 1, 1};
        system->readable = reads_pipe ? &only_pipe : &arguments->operands;
    }
    bool has_run = reads_pipe ? session_run_file(frontend->session, "-", error)
                              : run_named_program(frontend->session, arguments, error);
    if (!opens_repl) {
        return has_run;
    }
    if (!has_run) {
        frontend->report(frontend, error);
        error_clear(error);
    }
    return repl_run(system, error);
}

static ExitStatus run_program(const Arguments *arguments, Error *error)
{
    if (arguments_has(arguments, "version")) {
        puts("snailfish " SNAILFISH_VERSION);
        return STATUS_OK;
    }
    SessionOptions options = {arguments_all(arguments, "set"), arguments->operands};
    if (!arguments_has(arguments, "eval") && options.arguments.count > 0) {
        options.arguments.items++; /* past the script's own name */
        options.arguments.count--;
    }
    SystemFrontend system;
    system_frontend_init(&system, terminal_colour_mode(arguments));
    signals_catch_interrupt();
    Session *session = session_new(&system.frontend, &options, error);
    bool has_run = session && run_session(&system, arguments, error);
    session_free(session);
    system_frontend_free(&system);
    free(options.settings.items);
    return has_run ? STATUS_OK : error_status(error);
}

static const Option program_options[] = {
    {"eval", "CODE", "run CODE in place of a file; several are the lines of one program", 'e'},
    {"interactive", NULL, "open the REPL after the program", 'i'},
    {"sealed", NULL, "write no file, and read only those named on the command line", 0},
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
    .options = program_options,
    .run = run_program,
};
