#include "cli/signals.h"

#include "base/interrupt.h"

#include <sys/select.h>
#include <unistd.h>

/* Those that end a program come first. */
enum { ENDING_SIGNALS = 5 };
static const int held[MOST_HELD_SIGNALS] = {SIGHUP, SIGTERM, SIGQUIT, SIGPIPE,
                                            SIGINT, SIGTSTP, SIGCONT, SIGWINCH};

static volatile sig_atomic_t is_noted[MOST_HELD_SIGNALS];

static size_t index_of(int number)
{
    size_t index = 0;
    while (held[index] != number) {
        index++;
    }
    return index;
}

static void note(int number)
{
    is_noted[index_of(number)] = true;
    if (index_of(number) < ENDING_SIGNALS) {
        interrupt_raise();
    }
}

static void handle(int number, void (*handler)(int))
{
    /* A new size of window is no reason for a write to fail. */
    int flags = index_of(number) < ENDING_SIGNALS ? 0 : SA_RESTART;
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static SignalHold hold_first(size_t count)
{
    SignalHold hold = {.count = count};
    for (size_t i = 0; i < count; i++) {
        sigaction(held[i], NULL, &hold.usual[i]);
        if (hold.usual[i].sa_handler != SIG_IGN) { /* as under nohup */
            handle(held[i], note);
        }
    }
    return hold;
}

SignalHold signal_hold_begin(void)
{
    return hold_first(ENDING_SIGNALS);
}

SignalHold signal_hold_begin_on_terminal(void)
{
    return hold_first(MOST_HELD_SIGNALS);
}

void signal_hold_end(const SignalHold *hold)
{
    for (size_t i = 0; i < hold->count; i++) {
        sigaction(held[i], &hold->usual[i], NULL);
        if (signal_take(held[i])) {
            raise(held[i]);
        }
    }
}

bool signal_has_come(int number)
{
    return is_noted[index_of(number)];
}

bool signal_take(int number)
{
    if (!signal_has_come(number)) {
        return false;
    }
    is_noted[index_of(number)] = false;
    return true;
}

static bool has_any_come(void)
{
    bool has_come = interrupt_is_raised();
    for (size_t i = 0; i < MOST_HELD_SIGNALS; i++) {
        has_come = has_come || is_noted[i];
    }
    return has_come;
}

bool signal_await_input(int milliseconds)
{
    /* Signals are blocked from the look at the notes until the wait, so none is slept through. */
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    struct timespec time = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    bool is_readable = !has_any_come() && pselect(STDIN_FILENO + 1, &input, NULL, NULL,
                                                  milliseconds < 0 ? NULL : &time, &usual) > 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return is_readable && !has_any_come();
}

static void only_interrupt(int number)
{
    (void)number;
    interrupt_raise();
}

void signals_catch_interrupt(void)
{
    handle(SIGINT, only_interrupt);
}
