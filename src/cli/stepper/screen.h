/* The whole terminal, borrowed for a while and given back as it was found. Signals are held
 * meanwhile. */
#ifndef CLI_STEPPER_SCREEN_H
#define CLI_STEPPER_SCREEN_H

#include "base/error.h"
#include "cli/signals.h"

#include <stdio.h>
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
    SignalHold hold;
} Screen;

/* Keys come from standard input. */
bool screen_open(Screen *screen, FILE *out, Error *error);
void screen_close(const Screen *screen);

/* Waits for a key: for that long at most, unless the time is negative. */
Key screen_read_key(Screen *screen, int milliseconds);

/* Replaces what is on the screen with lines that each end in a newline. */
void screen_show(const Screen *screen, const char *lines);

#endif
