/* first_prompt COMMAND...   prints the ms that a REPL takes to show "> " on a pseudo-terminal. */
#include "base/platform.h"

#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 20 };

static void run_on(const char *terminal, char **command)
{
    setsid();
    int device = open(terminal, O_RDWR);
    ioctl(device, TIOCSCTTY, 0);
    ioctl(device, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});
    dup2(device, STDIN_FILENO);
    dup2(device, STDOUT_FILENO);
    dup2(device, STDERR_FILENO);
    execvp(command[0], command);
    _exit(127);
}

static bool await_prompt(FILE *screen)
{
    int previous = 0;
    for (int byte; (byte = fgetc(screen)) != EOF; previous = byte) {
        if (previous == '>' && byte == ' ') {
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (argc < 2 || master < 0 || grantpt(master) != 0 || unlockpt(master) != 0) {
        fputs("usage: first_prompt COMMAND...\n", stderr);
        return 2;
    }
    FILE *screen = fdopen(master, "r");
    double started = platform_seconds();
    pid_t child = fork();
    if (child < 0) {
        perror("first_prompt");
        return 1;
    }
    if (child == 0) {
        run_on(ptsname(master), argv + 1);
    }
    alarm(PATIENCE_SECONDS);
    bool has_prompted = await_prompt(screen);
    printf("%.3f\n", (platform_seconds() - started) * 1e3);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    fclose(screen);
    return has_prompted ? 0 : 1;
}
