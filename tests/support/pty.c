#include "support/pty.h"

#include "support/testing.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Only a test that is failing waits this long. */
enum { PATIENCE_SECONDS = 60, POLL_MILLISECONDS = 5 };

static void become_program(const Pty *pty, const char *command)
{
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++) {
        dup2(pty->slave, standard);
    }
    close(pty->master);
    close(pty->slave);
    /* A suite that runs in the background, or under nohup, inherits these as ignored. */
    signal(SIGHUP, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    signal(SIGTSTP, SIG_DFL);
    execlp("sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

void pty_start(Pty *pty, const char *command, int columns, int rows)
{
    *pty = (Pty){.master = posix_openpt(O_RDWR | O_NOCTTY)};
    assert_true(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY);
    assert_true(pty->slave >= 0);
    pty_resize(pty, columns, rows);
    pty->child = fork();
    assert_true(pty->child >= 0);
    if (pty->child == 0) {
        become_program(pty, command);
    }
}

void pty_resize(const Pty *pty, int columns, int rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    assert_int_equal(ioctl(pty->slave, TIOCSWINSZ, &size), 0);
}

/* False if the program wrote nothing in that time. */
static bool collect_output(Pty *pty, int milliseconds)
{
    struct pollfd readable = {.fd = pty->master, .events = POLLIN};
    char bytes[4096];
    ssize_t count =
        poll(&readable, 1, milliseconds) > 0 ? read(pty->master, bytes, sizeof bytes) : 0;
    if (count > 0) {
        buffer_append_bytes(&pty->output, bytes, (size_t)count);
    }
    return count > 0;
}

void pty_send(Pty *pty, const char *keys)
{
    /* Small pieces, with the echo read in between, so that neither side's buffer fills. */
    for (size_t left = strlen(keys); left > 0;) {
        ssize_t count = write(pty->master, keys, left < 256 ? left : 256);
        assert_true(count > 0);
        keys += count;
        left -= (size_t)count;
        collect_output(pty, 0);
    }
}

static void wait_a_moment(Pty *pty, time_t started, const char *awaited)
{
    if (time(NULL) - started > PATIENCE_SECONDS) {
        kill(pty->child, SIGKILL);
        fail_msg("waited in vain for \"%s\" in:\n%.900s", awaited,
                 buffer_text(&pty->output) + pty->seen);
    }
    collect_output(pty, POLL_MILLISECONDS);
}

void pty_expect(Pty *pty, const char *text)
{
    time_t started = time(NULL);
    const char *found = NULL;
    while (!(found = strstr(buffer_text(&pty->output) + pty->seen, text))) {
        wait_a_moment(pty, started, text);
    }
    pty->seen = (size_t)(found - buffer_text(&pty->output)) + strlen(text);
}

int pty_wait(Pty *pty)
{
    time_t started = time(NULL);
    int status = 0;
    while (waitpid(pty->child, &status, WNOHANG) == 0) {
        wait_a_moment(pty, started, "the program's end");
    }
    while (collect_output(pty, 0)) {
    }
    return status;
}

void pty_close(Pty *pty)
{
    close(pty->master);
    close(pty->slave);
    buffer_free(&pty->output);
}
