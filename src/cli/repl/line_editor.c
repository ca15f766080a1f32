#include "cli/repl/line_editor.h"

#include "base/interrupt.h"
#include "cli/repl/keyboard.h"

#include <readline/readline.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Readline's callback takes no argument of ours. */
static struct {
    Buffer *line;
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
    rl_echo_signal_char(SIGINT);
    rl_crlf();
    finish(LINE_CANCELLED);
}

static void handle_signal(int number)
{
    if (number == SIGINT) {
        cancel();
    } else if (number == SIGWINCH) {
        rl_resize_terminal();
    } else {
        rl_cleanup_after_signal();
        keyboard_pass_on(number);
        rl_reset_after_signal();
        rl_reset_screen_size();
        rl_forced_update_display();
    }
}

static void handle_key(int key)
{
    if (key == NO_MORE_KEYS) {
        finish(LINE_END);
    } else if (key != NO_KEY) {
        rl_stuff_char(key);
        rl_callback_read_char();
    }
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
    rl_getc_function = keyboard_read_pasted;
    rl_completion_entry_function = complete_nothing;
    rl_variable_bind("blink-matching-paren", "on");
}

LineStatus line_edit(const char *prompt, Buffer *line)
{
    if (RL_ISSTATE(RL_STATE_INITIALIZED)) {
        rl_reset_screen_size();
    } else {
        configure();
    }
    keyboard_begin();
    editor.line = line;
    editor.is_editing = true;
    rl_callback_handler_install(prompt, on_line);
    while (editor.is_editing) {
        int number = interrupt_is_raised() ? SIGINT : keyboard_take_signal();
        if (number) {
            handle_signal(number);
        } else {
            handle_key(keyboard_await_key());
        }
    }
    keyboard_end();
    return editor.status;
}
