/* snailfish check: the first wrong line of a log. */
#include "debug/check/check.h"
#include "cli/commands/debugging.h"
#include "cli/streams.h"

#include <string.h>

static ExitStatus run_check(const Arguments *arguments, Error *error)
{
    const char *path = arguments->operands.items[0];
    const char *homework = arguments_text(arguments, "homework");
    if (homework && strcmp(homework, "-") == 0 && strcmp(path, "-") == 0) {
        error_set(error, ERROR_USAGE, "the log and the homework cannot both be standard input");
        return error_status(error);
    }
    Lines lines = {0};
    Input log;
    if ((homework && !debugging_load_lines(homework, &lines, error)) ||
        !input_open(&log, path, error)) {
        lines_free(&lines);
        return error_status(error);
    }
    Writer out = debugging_open_report(arguments);
    ExitStatus status =
        check_log(&log, homework ? &lines : NULL, arguments_has(arguments, "strict"), &out, error);
    debugging_close_report(&out);
    input_close(&log);
    lines_free(&lines);
    return status;
}

static const Option options[] = {
    {"homework", "FILE", "check the operands too, and take a log of running sums", 0},
    {"strict", NULL, "want every step, with none skipped", 0},
    {0},
};

const Command check_command = {
    .name = "check",
    .usage = "[--strict] [--homework FILE] LOG",
    .summary = "find the first wrong step in a solver's log",
    .description =
        "Checks a program's debug output, or a derivation worked by hand: a file, or - for "
        "standard input. Labels, timestamps, colours and remarks around the numbers do no harm, "
        "and it reads token lists, lists of values and depths, and trees with constructor or field "
        "names. "
        "It shows the first wrong line, and names the known mistakes that give it. The status is "
        "0 if every step is right, 1 if one is wrong, and 2 if there "
        "is no verdict: nothing to check, a log that ends unreduced, or something that cannot be "
        "read or placed.",
    .options = options,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_check,
};
