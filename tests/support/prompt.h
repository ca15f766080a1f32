/* Talking to the REPL on a pseudo-terminal. */
#ifndef SUPPORT_PROMPT_H
#define SUPPORT_PROMPT_H

#include "support/pty.h"
#include "support/testing.h"

#define CTRL_C "\003"
#define CTRL_D "\004"
#define UP "\033[A"
#define PASTED(text) "\033[200~" text "\033[201~"

/* Runs a shell command that starts the REPL, and waits for its first prompt. */
void prompt_start_with(Pty *pty, const char *command);

/* The REPL without colour, and with no history but its own. */
void prompt_start(Pty *pty);

/* Types `keys` and Enter, then waits for `reply` and for the next prompt. */
void prompt_enter(Pty *pty, const char *keys, const char *reply);

/* Presses Ctrl-D, checks that all ended well, and closes the terminal. */
void prompt_leave(Pty *pty);

void file_write(const char *path, const char *text);

/* The text of a file, which the caller frees. */
char *file_read(const char *path);

#endif
