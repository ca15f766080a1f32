/* snailfish diagnose: the mistakes that give a rejected answer. */
#include "cli/commands/debugging.h"
#include "cli/terminal.h"
#include "debug/diagnosis/diagnosis.h"

#include <inttypes.h>

enum { MAX_LINES_FOR_PAIRS = 200 };

typedef struct {
    Lines lines;
    int part;
    int64_t answer;
    int64_t right;
} Case;

/* Part 2 is quadratic, and there are over a hundred pairs of mistakes to work it out for. */
static bool tries_pairs(const Case *given)
{
    return given->part == 1 || given->lines.count <= MAX_LINES_FOR_PAIRS;
}

static Theories find_theories(const Case *given)
{
    ProgressLine line = terminal_progress_line();
    Theories theories = theories_of_one(given->part);
    theories_narrow(&theories, &given->lines, given->part, given->answer, &line.progress);
    if (theories.count == 0 && tries_pairs(given)) {
        free(theories.items);
        theories = theories_of_two(given->part);
        theories_narrow(&theories, &given->lines, given->part, given->answer, &line.progress);
    }
    return theories;
}

static void report_theory(Report *report, const Theories *theories, size_t index, int part)
{
    Buffer names = {0};
    mistakes_append_names(&names, theories->items[index], " together with ");
    report_say(report, "\n%s gives exactly this answer.", buffer_text(&names));
    mistakes_append_explanations(&report->text, theories->items[index],
                                 (size_t)report->style.columns);
    buffer_free(&names);

    Lines example = theory_example(theories, index, part);
    int64_t answers[2];
    if (example.count > 0 && mistakes_answer(0, &example, part, &answers[0]) &&
        mistakes_answer(theories->items[index], &example, part, &answers[1])) {
        report_say(report, "A match can be chance. To confirm it, run your program on:");
        report_lines(report, &example);
        report_say(report, "Part %d should be %" PRId64 ". This bug makes it %" PRId64 ".", part,
                   answers[0], answers[1]);
    }
    lines_free(&example);
}

static bool answers_other_part(const Case *given)
{
    int64_t other = 0;
    Error ignored = {0};
    bool is_solved =
        given->lines.count > 1 && lines_solve(&given->lines, 3 - given->part, &other, &ignored);
    error_clear(&ignored);
    return is_solved && other == given->answer;
}

static void report_causes(Report *report, const Case *given)
{
    if (answers_other_part(given)) {
        report_say(report, "It is the right answer to part %d, though.", 3 - given->part);
    }
    Theories theories = find_theories(given);
    for (size_t i = 0; i < theories.count; i++) {
        report_theory(report, &theories, i, given->part);
    }
    if (theories.count == 0) {
        report_say(report,
                   tries_pairs(given)
                       ? "No known mistake gives it on this file, alone or with one other."
                       : "No known mistake gives it on this file. Two together are tried on up to "
                         "%d lines.",
                   MAX_LINES_FOR_PAIRS);
        report_other_causes(report, given->part);
        report_say(report, "`snailfish test -- COMMAND` looks for a small input that goes wrong, "
                           "and `snailfish check LOG` for the first wrong step.");
    }
    free(theories.items);
}

static bool read_case(const Arguments *arguments, Case *given, Error *error)
{
    if (!arguments_has(arguments, "part") || !arguments_has(arguments, "answer")) {
        error_set(error, ERROR_USAGE, "diagnose needs both --part and --answer");
        error_hint(error, "for example: snailfish diagnose input.txt --part 1 --answer 4266");
        return false;
    }
    int64_t part = 0;
    if (!arguments_integer(arguments, "part", 1, 2, &part, error) ||
        !arguments_integer(arguments, "answer", 0, INT64_MAX, &given->answer, error) ||
        !debugging_load_lines(arguments->operands.items[0], &given->lines, error)) {
        return false;
    }
    given->part = (int)part;
    if (given->lines.count < (size_t)part) {
        error_set(error, ERROR_RUNTIME, "there is no part 2: this homework has only one line");
        return false;
    }
    return lines_solve(&given->lines, given->part, &given->right, error);
}

static ExitStatus run_diagnose(const Arguments *arguments, Error *error)
{
    Case given = {0};
    if (!read_case(arguments, &given, error)) {
        lines_free(&given.lines);
        return error_status(error);
    }
    Report report = report_open(arguments);
    bool is_right = given.answer == given.right;
    const char *miss = given.answer > given.right ? "too high" : "too low";
    report_say(&report, "%" PRId64 " is %s for part %d.", given.answer, is_right ? "right" : miss,
               given.part);
    if (!is_right && arguments_has(arguments, "reveal")) {
        report_say(&report, "The right answer is %" PRId64 ".", given.right);
    }
    if (!is_right) {
        report_causes(&report, &given);
    }
    report_close(&report);
    lines_free(&given.lines);
    return is_right ? STATUS_OK : STATUS_CHECK_FAILED;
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
