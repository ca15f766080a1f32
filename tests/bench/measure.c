/* measure INPUT COMMAND...   prints a command's median time in ms, and its peak memory in MB.
 *
 * The command reads the file INPUT, and its output is dropped. It runs at least three times, and
 * for at least half a second. A status above 1 is a failure: 1 is a check's ordinary verdict.
 */
#include "base/platform.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { FEWEST_RUNS = 3, MOST_RUNS = 301 };

/* Negative if the command failed. */
static double time_once(const char *input, char **command)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);

    double started = platform_seconds();
    pid_t child = 0;
    int status = 0;
    bool has_run = posix_spawnp(&child, command[0], &actions, NULL, command, environ) == 0 &&
                   waitpid(child, &status, 0) == child;
    double seconds = platform_seconds() - started;
    posix_spawn_file_actions_destroy(&actions);
    return has_run && WIFEXITED(status) && WEXITSTATUS(status) <= 1 ? seconds : -1;
}

static int compare_times(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: measure INPUT COMMAND...\n", stderr);
        return 2;
    }
    double times[MOST_RUNS];
    size_t runs = 0;
    for (double total = 0; runs < FEWEST_RUNS || (runs < MOST_RUNS && total < 0.5); runs++) {
        times[runs] = time_once(argv[1], argv + 2);
        if (times[runs] < 0) {
            fprintf(stderr, "measure: %s failed\n", argv[2]);
            return 1;
        }
        total += times[runs];
    }
    qsort(times, runs, sizeof times[0], compare_times);
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("%.3f %.0f\n", times[runs / 2] * 1e3, (double)usage.ru_maxrss / 1024);
    return 0;
}
