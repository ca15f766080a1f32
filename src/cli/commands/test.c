/* snailfish test: runs someone's own solver until it fails. */
#include "base/random.h"
#include "cli/signal_hold.h"
#include "cli/terminal.h"
#include "cli/tester/failure_report.h"

#include <inttypes.h>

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

/* Signals wait until the scratch directory is gone. */
static bool hunt_with(const SolverCommand *command, Hunt *hunt, Error *error)
{
    SignalHold hold = signal_hold_begin();
    Solver solver;
    bool has_run = solver_open(&solver, command, error) && hunt_run(hunt, &solver, error);
    solver_close(&solver);
    signal_hold_end(&hold);
    return has_run;
}

static ExitStatus run_test(const Arguments *arguments, Error *error)
{
    ProgressLine line = terminal_progress_line();
    Hunt hunt = {.progress = &line.progress};
    int64_t part = 0;
    int64_t seed = (int64_t)random_fresh_seed();
    if (!arguments_integer(arguments, "part", 1, 2, &part, error) ||
        !arguments_integer(arguments, "seed", 0, INT64_MAX, &seed, error) ||
        !read_timeout(arguments, &hunt.timeout, error)) {
        return error_status(error);
    }
    hunt.seed = (uint64_t)seed;
    SolverCommand command = {arguments->operands.items, arguments->operands.count,
                             arguments_text(arguments, "input"), (int)part};
    if (!hunt_with(&command, &hunt, error)) {
        hunt_free(&hunt);
        return error_status(error);
    }
    Report report = report_open(arguments);
    bool is_right = hunt.failure.kind == OUTCOME_RIGHT;
    if (is_right) {
        const char *const parts[] = {"both parts", "part 1", "part 2"};
        report_say(&report, "Your solver got %s right on all %zu inputs (--seed %" PRId64 ").",
                   parts[part], hunt.passed, seed);
    } else {
        report_failure(&report, &hunt);
    }
    report_close(&report);
    hunt_free(&hunt);
    return is_right ? STATUS_OK : STATUS_CHECK_FAILED;
}

static const Option options[] = {
    {"input", "NAME", "the file that it opens; it runs in a scratch copy of this directory", 0},
    {"part", "1|2", "the only part that it solves", 0},
    {"timeout", "S", "the seconds that one run may take (default: 10)", 0},
    {"seed", "N", "repeat the random inputs of an earlier run", 0},
    {0},
};

const Command test_command = {
    .name = "test",
    .usage = "[OPTION...] -- COMMAND...",
    .summary = "run your solver until it fails, and shrink the failure",
    .description =
        "Runs your solver, with no shell, on the puzzle's samples, on an input for each known "
        "mistake, and on random homework. The input goes to standard input, or to a file whose "
        "path replaces {} in the command, or to the file that --input names. The first failure "
        "is shrunk to a few short lines and shown with its likely cause. The status is 0 if it "
        "passes, 1 if it fails, and 2 if it cannot be started.",
    .options = options,
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .passes_on_the_rest = true,
    .run = run_test,
};
