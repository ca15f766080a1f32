/* snailfish test: finds the rules that someone's own solver breaks. */
#include "base/random.h"
#include "cli/commands/debugging.h"
#include "cli/signals.h"
#include "cli/terminal.h"
#include "cli/tester/command_solver.h"
#include "cli/tester/pattern.h"

enum { DEFAULT_TIMEOUT = 10, LONGEST_TIMEOUT = 86400 };

static bool read_timeout(const Arguments *arguments, double *seconds, Error *error)
{
    const char *text = arguments_text(arguments, "timeout");
    char *end = NULL;
    *seconds = text ? strtod(text, &end) : DEFAULT_TIMEOUT;
    if (text && (*end || !(*seconds > 0 && *seconds <= LONGEST_TIMEOUT))) {
        error_set(error, ERROR_USAGE, "--timeout takes seconds, above 0 and up to %d, not '%s'",
                  LONGEST_TIMEOUT, text);
        return false;
    }
    return true;
}

static bool read_options(const Arguments *arguments, Trial *trial, Error *error)
{
    int64_t part = 0;
    int64_t seed = (int64_t)random_fresh_seed();
    bool is_read = arguments_integer(arguments, "part", 1, 2, &part, error) &&
                   arguments_integer(arguments, "seed", 0, INT64_MAX, &seed, error) &&
                   read_timeout(arguments, &trial->timeout, error);
    trial->part = (int)part;
    trial->seed = (uint64_t)seed;
    return is_read;
}

/* Signals wait until the scratch directory is gone. */
static ExitStatus try_command(const Arguments *arguments, Trial trial, Writer *out, Error *error)
{
    SolverCommand command = {arguments->operands.items, arguments->operands.count,
                             arguments_text(arguments, "input")};
    SignalHold hold = signal_hold_begin();
    CommandSolver solver;
    trial.solver = &solver.solver;
    ExitStatus status = command_solver_open(&solver, &command, error)
                            ? trial_run(&trial, out, error)
                            : error_status(error);
    command_solver_close(&solver);
    signal_hold_end(&hold);
    return status;
}

static ExitStatus run_test(const Arguments *arguments, Error *error)
{
    ProgressLine line = terminal_progress_line();
    Trial trial = {.progress = &line.progress};
    const char *regex = arguments_text(arguments, "pattern");
    RegexPattern pattern;
    if (!read_options(arguments, &trial, error) ||
        (regex && !regex_pattern_compile(&pattern, regex, trial.part, error))) {
        return error_status(error);
    }
    trial.pattern = regex ? &pattern.pattern : NULL;
    Writer out = debugging_open_report(arguments);
    ExitStatus status = try_command(arguments, trial, &out, error);
    debugging_close_report(&out);
    if (regex) {
        regex_pattern_free(&pattern);
    }
    return status;
}

static const Option options[] = {
    {"input", "NAME", "the file that it opens; it runs in a scratch copy of this directory", 0},
    {"part", "1|2", "the only part that it solves", 0},
    {"pattern", "REGEX", "where its answers are: POSIX extended, with a group for each part", 0},
    {"timeout", "S", "the seconds that one run may take (default: 10)", 0},
    {"seed", "N", "repeat the random inputs of an earlier run", 0},
    {0},
};

const Command test_command = {
    .name = "test",
    .usage = "[OPTION...] -- COMMAND...",
    .summary = "run your solver, and find the rules that it breaks",
    .description =
        "Runs your solver, with no shell, on tiny inputs that each need one more piece of the "
        "rules, and then on random homework. It prints a checklist, and for each failure the "
        "smallest input, the step that matters and the likely mistake. The input goes to standard "
        "input, or to a file whose path replaces {} in the command, or to the file that --input "
        "names. The status is 0 if it passes, 1 if it fails, and 2 if there is no verdict.",
    .options = options,
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .passes_on_the_rest = true,
    .run = run_test,
};
