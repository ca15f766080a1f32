/* Running a program on a pseudo-terminal, as a person at a keyboard would. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include "base/buffer.h"

#include <sys/types.h>

typedef struct {
    int master;
    int slave; /* kept open, so that a test can read the terminal's modes at any time */
    pid_t child;
    Buffer output; /* all that the program has written */
    size_t seen;   /* how much of it pty_expect() has passed */
} Pty;

/* Runs `command` with sh -c, on a new terminal that it controls. Start it with `exec`. */
void pty_start(Pty *pty, const char *command, int columns, int rows);

void pty_send(Pty *pty, const char *keys);
void pty_resize(const Pty *pty, int columns, int rows);

/* Waits for `text` to appear after whatever was last expected; fails the test if it does not. */
void pty_expect(Pty *pty, const char *text);

/* Waits for the program to end, and returns its wait status. The output can still be read. */
int pty_wait(Pty *pty);

void pty_close(Pty *pty);

#endif
