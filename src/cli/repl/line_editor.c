#include "cli/repl/line_editor.h"

#include "base/interrupt.h"
#include "cli/signals.h"
#include "cli/terminal.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <readline/readline.h> /* needs <stdio.h> first */

#define END_OF_PASTE "\033[201~"

/* Readline's callback takes no argument of ours. */
static struct {
    Buffer *line;
    SignalHold hold;
    const char *unsent_mark;
    bool is_editing;
    LineStatus status;
} editor;

static void finish(LineStatus status)
{
    rl_callback_handler_remove();
    editor.is_editing = false;
    editor.status = status;
}

/* Readline turns each CRLF of a paste into two line ends. */
static bool has_only_doubled_line_ends(const char *text)
{
    for (const char *end = strchr(text, '\n'); end; end = strchr(end + 2, '\n')) {
        if (end[1] != '\n') {
            return false;
        }
    }
    return true;
}

static void on_line(char *text)
{
    finish(text ? LINE_READ : LINE_END);
    if (!text) {
        return;
    }
    bool is_doubled = has_only_doubled_line_ends(text);
    for (const char *byte = text; *byte; byte += is_doubled && *byte == '\n' ? 2 : 1) {
        buffer_append_char(editor.line, *byte);
    }
    free(text);
}

static void cancel(void)
{
    if (RL_ISSTATE(RL_STATE_NUMERICARG)) {
        rl_restore_prompt(); /* the clean-up below forgets to */
    }
    rl_free_line_state();
    rl_callback_sigcleanup();
    rl_point = rl_end;
    rl_redisplay();
    if (signal_take(SIGINT)) {
        rl_echo_signal_char(SIGINT);
    }
    rl_crlf();
    finish(LINE_CANCELLED);
}

static void handle_window_signals(void)
{
    if (signal_has_come(SIGTSTP)) {
        rl_cleanup_after_signal();
        signal_hold_end(&editor.hold);
        editor.hold = signal_hold_begin_on_terminal();
        rl_reset_after_signal();
        rl_reset_screen_size();
        rl_forced_update_display();
    }
    if (signal_take(SIGWINCH)) {
        rl_resize_terminal();
    }
    signal_take(SIGCONT);
}

/* Some of Readline's commands read on by themselves. After a signal they are told that the input
 * has ended, but a paste must first get its closing mark, or Readline leaves its text unended. */
static int read_for_command(FILE *stream)
{
    (void)stream;
    int byte = NO_BYTE;
    while (byte == NO_BYTE && !interrupt_is_raised()) {
        handle_window_signals();
        byte = terminal_read_byte(-1);
    }
    if (byte >= 0) {
        return byte;
    }
    return *editor.unsent_mark ? *editor.unsent_mark++ : EOF;
}

static char *complete_nothing(const char *text, int state)
{
    (void)text;
    (void)state;
    return NULL;
}

/* This comes before Readline reads ~/.inputrc, so that the user's choices win. */
static void configure(void)
{
    rl_readline_name = "snailfish";
    rl_outstream = isatty(STDOUT_FILENO) ? stdout : stderr;
    rl_catch_signals = 0;
    rl_catch_sigwinch = 0;
    rl_change_environment = 0;
    rl_getc_function = read_for_command;
    rl_completion_entry_function = complete_nothing;
    rl_variable_bind("blink-matching-paren", "on");
    /* Before Readline 8.1 this is off. */
    rl_variable_bind("enable-bracketed-paste", terminal_is_capable(rl_outstream) ? "on" : "off");
}

LineStatus line_edit(const char *prompt, Buffer *line)
{
    if (RL_ISSTATE(RL_STATE_INITIALIZED)) {
        rl_reset_screen_size();
    } else {
        configure();
    }
    editor.hold = signal_hold_begin_on_terminal();
    editor.unsent_mark = END_OF_PASTE;
    editor.line = line;
    editor.is_editing = true;
    rl_callback_handler_install(prompt, on_line);
    while (editor.is_editing) {
        handle_window_signals();
        int byte = terminal_read_byte(-1);
        if (byte >= 0) {
            rl_stuff_char(byte);
            rl_callback_read_char();
        } else if (interrupt_is_raised()) {
            cancel();
        } else if (byte == NO_MORE_BYTES) {
            finish(LINE_END);
        }
    }
    signal_hold_end(&editor.hold);
    return editor.status;
}
