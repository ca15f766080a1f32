/* Putting off signals until the program has cleaned up.
 *
 * While a hold lasts, a signal is only noted. One that would have ended the program also raises
 * the interrupt flag and ends a blocked call with EINTR, so that work stops as it does for Ctrl-C.
 * When the hold ends, each noted signal has its usual effect. Holds may nest.
 */
#ifndef CLI_SIGNALS_H
#define CLI_SIGNALS_H

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

enum { MOST_HELD_SIGNALS = 8 };

typedef struct {
    size_t count;
    struct sigaction usual[MOST_HELD_SIGNALS];
} SignalHold;

/* Holds the signals that end a program. */
SignalHold signal_hold_begin(void);

/* The same, and SIGTSTP, SIGCONT and SIGWINCH, for whoever has changed the terminal's modes. */
SignalHold signal_hold_begin_on_terminal(void);

void signal_hold_end(const SignalHold *hold);

bool signal_has_come(int number);

/* The same, and the signal will have no further effect. */
bool signal_take(int number);

/* Waits for standard input to be readable. False if a signal has come, or comes first, or if the
 * time runs out; a negative time never does. */
bool signal_await_input(int milliseconds);

/* From now on the usual effect of SIGINT is to raise the interrupt flag. */
void signals_catch_interrupt(void);

#endif
