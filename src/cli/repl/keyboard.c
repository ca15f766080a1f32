#include "cli/repl/keyboard.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

enum { GLANCE_MILLISECONDS = 50 };

static const int watched[] = {SIGHUP, SIGTERM, SIGQUIT, SIGINT, SIGTSTP, SIGWINCH};

/* Signals belong to the whole process, and so do these. */
static volatile sig_atomic_t is_caught[COUNT_OF(watched)];
static struct sigaction usual_actions[COUNT_OF(watched)];

static void on_signal(int number)
{
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        if (watched[i] == number) {
            is_caught[i] = true;
        }
    }
}

static bool has_caught_any(void)
{
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        if (is_caught[i]) {
            return true;
        }
    }
    return false;
}

static bool is_asked_to_give_up(void)
{
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        if (is_caught[i] && watched[i] != SIGWINCH && watched[i] != SIGTSTP) {
            return true;
        }
    }
    return false;
}

void keyboard_begin(void)
{
    struct sigaction action = {.sa_handler = on_signal};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        sigaction(watched[i], &action, &usual_actions[i]);
    }
}

void keyboard_end(void)
{
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        sigaction(watched[i], &usual_actions[i], NULL);
    }
    for (int number; (number = keyboard_take_signal());) {
        raise(number);
    }
}

int keyboard_take_signal(void)
{
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        if (is_caught[i]) {
            is_caught[i] = false;
            return watched[i];
        }
    }
    return 0;
}

void keyboard_pass_on(int number)
{
    keyboard_end();
    raise(number);
    keyboard_begin();
}

/* Waits for a key or a signal. Signals are held back from the look at their flags until the wait
 * begins, so none is slept through. */
static bool wait_for_key(void)
{
    sigset_t held;
    sigset_t usual;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        sigaddset(&held, watched[i]);
    }
    pthread_sigmask(SIG_BLOCK, &held, &usual);
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    bool has_key = !has_caught_any() && pselect(1, &input, NULL, NULL, NULL, &usual) > 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return has_key && !has_caught_any();
}

/* Ctrl-C empties the terminal's queue, so a key that was there may be gone: never wait for it. */
static int read_key(void)
{
    unsigned char key = 0;
    int flags = fcntl(STDIN_FILENO, F_GETFL);
    fcntl(STDIN_FILENO, F_SETFL, flags | O_NONBLOCK);
    ssize_t count = read(STDIN_FILENO, &key, 1);
    bool is_gone = count < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(STDIN_FILENO, F_SETFL, flags);
    if (count > 0) {
        return key;
    }
    return is_gone ? NO_KEY : NO_MORE_KEYS;
}

int keyboard_await_key(void)
{
    return wait_for_key() ? read_key() : NO_KEY;
}

int keyboard_read_pasted(FILE *stream)
{
    static const char closing_mark[] = "\033[201~";
    static size_t next;
    int key = NO_KEY;
    while (!is_asked_to_give_up() && (key = read_key()) == NO_KEY) {
        poll(&(struct pollfd){.fd = fileno(stream), .events = POLLIN}, 1, GLANCE_MILLISECONDS);
    }
    if (key >= 0) {
        return key;
    }
    return closing_mark[next++ % strlen(closing_mark)];
}
