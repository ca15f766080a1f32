/* snailfish solve: both answers to a homework. */
#include "cli/command.h"
#include "cli/terminal.h"
#include "core/best.h"
#include "core/sum.h"
#include "lang/settings.h"
#include "text/homework.h"
#include "text/number_text.h"

#include <inttypes.h>

typedef struct {
    Homework homework;
    Reducer reducer;
    bool is_bare; /* print the answer alone */
} Job;

static void print_number(const Number *number)
{
    Buffer text = {0};
    number_append_text(&text, number);
    puts(buffer_text(&text));
    buffer_free(&text);
}

static bool solve_part_1(const Job *job, Error *error)
{
    Number *sum = sum_in_order(&job->reducer, job->homework.numbers, error);
    int64_t magnitude = 0;
    bool is_solved = sum && rules_magnitude(&job->reducer.rules, sum, &magnitude, error);
    if (is_solved && job->is_bare) {
        printf("%" PRId64 "\n", magnitude);
    } else if (is_solved) {
        printf("part 1: %" PRId64 "\n  the final sum is ", magnitude);
        print_number(sum);
    }
    number_release(sum);
    return is_solved;
}

static void print_winner(const Homework *homework, const Best *best, const Number *sum)
{
    printf("part 2: %" PRId64 "\n  line %zu + line %zu is ", best->magnitude,
           homework_line(homework, best->first), homework_line(homework, best->second));
    print_number(sum);
}

static bool solve_part_2(const Job *job, Error *error)
{
    if (number_list_count(job->homework.numbers) < 2) {
        const char *reason = "it adds two different lines, and this homework has only one";
        if (job->is_bare) {
            error_set(error, ERROR_RUNTIME, "there is no part 2: %s", reason);
            return false;
        }
        printf("no part 2: %s\n", reason);
        return true;
    }
    Best best;
    Number *sum = best_sum(&job->reducer, job->homework.numbers, &best, error);
    if (!sum) {
        return false;
    }
    if (job->is_bare) {
        printf("%" PRId64 "\n", best.magnitude);
    } else {
        print_winner(&job->homework, &best, sum);
    }
    number_release(sum);
    return true;
}

/* A bare answer keeps standard output to itself. */
static void note_changed_rules(const Job *job)
{
    if (!rules_are_puzzle(&job->reducer.rules)) {
        Buffer changes = {0};
        rules_append_changes(&changes, &job->reducer.rules);
        fprintf(job->is_bare ? stderr : stdout, "not the puzzle's rules: %s\n",
                buffer_text(&changes));
        buffer_free(&changes);
    }
}

static bool apply_settings(const Arguments *arguments, Settings *settings, Error *error)
{
    StringList assignments = arguments_all(arguments, "set");
    bool is_set = true;
    for (size_t i = 0; is_set && i < assignments.count; i++) {
        is_set = settings_assign(settings, assignments.items[i], error);
    }
    free(assignments.items);
    return is_set;
}

static bool solve_file(const char *path, const Settings *settings, int64_t part, Error *error)
{
    Job job = {.reducer = settings->reducer, .is_bare = part != 0};
    if (!homework_load(path, &job.homework, error)) {
        return false;
    }
    note_changed_rules(&job);
    bool is_solved =
        (part == 2 || solve_part_1(&job, error)) && (part == 1 || solve_part_2(&job, error));
    homework_free(&job.homework);
    return is_solved;
}

static ExitStatus run_solve(const Arguments *arguments, Error *error)
{
    ProgressLine line = terminal_progress_line();
    Settings settings = settings_default(&line.progress);
    int64_t part = 0;
    bool is_solved = arguments_integer(arguments, "part", 1, 2, &part, error) &&
                     apply_settings(arguments, &settings, error) &&
                     solve_file(arguments->operands.items[0], &settings, part, error);
    settings_free(&settings);
    return is_solved ? STATUS_OK : error_status(error);
}

static const Option options[] = {
    {"part", "1|2", "print that part's answer alone", 0},
    {"set", "NAME=VALUE", "change the rules, as in depth=2, split=5 or strategy=leftmost", 0},
    {0},
};

static const Command solve_command = {
    .name = "solve",
    .usage = "[--part 1|2] FILE",
    .summary = "print both answers to a homework",
    .description =
        "Solves a homework: a file with one pair on each line, or - for standard input. "
        "Part 1 is the magnitude of the sum of the lines, in order. Part 2 is the largest "
        "magnitude of the sum of two different lines.",
    .options = options,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_solve,
};

const CommandGroup solving_commands = {"Solve the puzzle",
                                       (const Command *const[]){&solve_command, NULL}};
