#include "cli/signal_hold.h"

#include "base/interrupt.h"
#include "base/memory.h"

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

SignalHold signal_hold_begin(void)
{
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
        /* A signal that is ignored, as under nohup, would wait like any other if it were held. */
        struct sigaction action;
        if (sigaction(ending_signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaddset(&held, ending_signals[i]);
        }
    }
    SignalHold hold;
    pthread_sigmask(SIG_BLOCK, &held, &hold.previous);
    return hold;
}

void signal_hold_end(const SignalHold *hold)
{
    pthread_sigmask(SIG_SETMASK, &hold->previous, NULL);
}

bool signal_hold_check(Error *error)
{
    sigset_t waiting;
    sigpending(&waiting);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
        if (sigismember(&waiting, ending_signals[i])) {
            interrupt_raise();
        }
    }
    return interrupt_check(error);
}
