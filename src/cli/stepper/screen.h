/* The whole terminal, borrowed for a while and given back as it was found.
 *
 * While it is borrowed, the signals that end or stop a process are held back. When one is due,
 * the terminal is restored and the signal is let through, to do whatever it would have done.
 * That takes no handler and no global.
 */
#ifndef CLI_STEPPER_SCREEN_H
#define CLI_STEPPER_SCREEN_H

#include "base/error.h"

#include <signal.h>
#include <termios.h>

/* A key is its byte, or one of these. */
typedef enum {
    KEY_NONE = 0, /* the time ran out */
    KEY_CONTROL_D = 4,
    KEY_ESCAPE = 27,
    KEY_DELETE = 127,
    KEY_LEFT = 256,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_BACK_TAB,
    KEY_UNKNOWN,
    KEY_REDRAW,   /* the window has a new size, or the process was stopped and resumed */
    KEY_INTERRUPT /* a signal asked the process to end, or the terminal is gone */
} Key;

typedef struct {
    FILE *out;
    int rows;
    int columns;
    struct termios found_modes;
    sigset_t found_mask;
} Screen;

/* Keys come from standard input. */
bool screen_open(Screen *screen, FILE *out, Error *error);
void screen_close(const Screen *screen);

/* Waits for a key, but only for a moment. */
Key screen_read_key(Screen *screen);

/* Replaces what is on the screen with lines that each end in a newline. */
void screen_show(const Screen *screen, const char *lines);

#endif
