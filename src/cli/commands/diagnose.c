/* snailfish diagnose: the mistakes that give a rejected answer. */
#include "debug/diagnosis/diagnose.h"
#include "cli/commands/debugging.h"
#include "cli/streams.h"
#include "cli/terminal.h"

static ExitStatus run_diagnose(const Arguments *arguments, Error *error)
{
    if (!arguments_has(arguments, "part") || !arguments_has(arguments, "answer")) {
        error_set(error, ERROR_USAGE, "diagnose needs both --part and --answer");
        error_hint(error, "for example: snailfish diagnose input.txt --part 1 --answer 4266");
        return error_status(error);
    }
    Input homework;
    if (!input_open(&homework, arguments->operands.items[0], error)) {
        return error_status(error);
    }
    ProgressLine line = terminal_progress_line();
    DiagnosisRequest request = {
        .homework = &homework,
        .part = arguments_text(arguments, "part"),
        .answer = arguments_text(arguments, "answer"),
        .reveals = arguments_has(arguments, "reveal"),
        .progress = &line.progress,
    };
    Writer out = debugging_open_report(arguments);
    ExitStatus status = diagnose(&request, &out, error);
    debugging_close_report(&out);
    input_close(&homework);
    return status;
}

static const Option options[] = {
    {"part", "1|2", "the part that the answer is for", 0},
    {"answer", "N", "the answer that your program gave", 0},
    {"reveal", NULL, "show the right answer too", 0},
    {0},
};

const Command diagnose_command = {
    .name = "diagnose",
    .usage = "FILE --part 1|2 --answer N [--reveal]",
    .summary = "name the mistakes that give a rejected answer",
    .description =
        "Says whether an answer to the homework in FILE is right, too high or too low, without "
        "giving the right one away. It names each known mistake, or else each two together, that "
        "gives exactly that answer, with a tiny input on which to confirm it. The status is 0 for "
        "a right answer and 1 for a wrong one.",
    .options = options,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_diagnose,
};
