#include "cli/signals.h"

#include "base/interrupt.h"

#include <signal.h>

static void on_interrupt(int signal_number)
{
    (void)signal_number;
    interrupt_raise();
}

void signals_catch_interrupt(void)
{
    struct sigaction action = {.sa_handler = on_interrupt};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
}
