/* solve_in_process FILE   prints the time, in ms, to read a homework from memory and solve both
 * parts: the mean of the fastest round. */
#include "base/platform.h"
#include "cli/streams.h"
#include "core/best.h"
#include "core/sum.h"
#include "text/homework.h"

enum { ROUNDS = 9, RUNS_PER_ROUND = 200 };

static bool solve(const Source *text)
{
    Reducer reducer = {.rules = puzzle_rules};
    Homework homework;
    if (!homework_recognise(text, &homework)) {
        return false;
    }
    Best best;
    number_release(sum_in_order(&reducer, homework.numbers, &(Error){0}));
    number_release(best_sum(&reducer, homework.numbers, &best, &(Error){0}));
    homework_free(&homework);
    return true;
}

int main(int argc, char **argv)
{
    Input input;
    Source text;
    Error error = {0};
    if (argc != 2 || !input_open(&input, argv[1], &error) ||
        !input_read_all(&input, &text, &error) || !solve(&text)) {
        fputs("usage: solve_in_process HOMEWORK\n", stderr);
        return 2;
    }
    double least = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        double started = platform_seconds();
        for (int run = 0; run < RUNS_PER_ROUND; run++) {
            solve(&text);
        }
        double seconds = (platform_seconds() - started) / RUNS_PER_ROUND;
        least = seconds < least ? seconds : least;
    }
    printf("%.3f\n", least * 1e3);
    input_close(&input);
    return 0;
}
