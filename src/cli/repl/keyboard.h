/* The keys and the signals that arrive while a line is being edited. */
#ifndef CLI_REPL_KEYBOARD_H
#define CLI_REPL_KEYBOARD_H

#include <stdio.h>

enum { NO_KEY = -1, NO_MORE_KEYS = -2 };

/* Between these two, a signal from the terminal, or one that ends the program, is only noted.
 * One that has not been taken by the end has its usual effect then. */
void keyboard_begin(void);
void keyboard_end(void);

/* The number of a signal that has been noted, or 0. */
int keyboard_take_signal(void);

/* Lets such a signal end or stop the program, as it would have. */
void keyboard_pass_on(int number);

/* The next byte; NO_KEY if a signal comes first. */
int keyboard_await_key(void);

/* For Readline, which reads the body of a paste by itself, up to a closing mark. Ctrl-C can drop
 * that mark from the terminal's queue, so it is then made up, or the paste would never end. */
int keyboard_read_pasted(FILE *stream);

#endif
