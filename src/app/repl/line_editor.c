#include "app/repl/line_editor.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <readline/readline.h>
#include <signal.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

static const int watched[] = {SIGHUP, SIGTERM, SIGQUIT, SIGINT, SIGTSTP, SIGWINCH};

/* Signal handlers and Readline's callbacks take no argument of ours, so they share these. */
static volatile sig_atomic_t is_caught[COUNT_OF(watched)];
static struct {
    Buffer *line;
    bool is_editing;
    LineStatus status;
} editor;

static void on_signal(int number)
{
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        if (watched[i] == number) {
            is_caught[i] = true;
        }
    }
}

static bool has_caught_any(void)
{
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        if (is_caught[i]) {
            return true;
        }
    }
    return false;
}

static void catch_signal(size_t index, struct sigaction *previous)
{
    struct sigaction action = {.sa_handler = on_signal};
    sigemptyset(&action.sa_mask);
    sigaction(watched[index], &action, previous);
}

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
    rl_free_line_state();
    rl_callback_sigcleanup();
    rl_point = rl_end;
    rl_redisplay();
    rl_echo_signal_char(SIGINT);
    rl_crlf();
    finish(LINE_CANCELLED);
}

/* Gives the terminal back, and lets the signal end or stop the program as it would have. */
static void pass_on(size_t index, const struct sigaction *previous)
{
    rl_cleanup_after_signal();
    sigaction(watched[index], previous, NULL);
    raise(watched[index]);
    catch_signal(index, NULL);
    rl_reset_after_signal();
    rl_reset_screen_size();
    rl_forced_update_display();
}

/* False if no signal has come. */
static bool handle_one_signal(const struct sigaction *previous)
{
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        if (!is_caught[i]) {
            continue;
        }
        is_caught[i] = false;
        if (watched[i] == SIGINT) {
            cancel();
        } else if (watched[i] == SIGWINCH) {
            rl_resize_terminal();
        } else {
            pass_on(i, &previous[i]);
        }
        return true;
    }
    return false;
}

/* Waits for a key or a signal. Signals are held back from the look at their flags until the wait
 * begins, so none is slept through. */
static bool wait_for_key(void)
{
    sigset_t held;
    sigset_t usual;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        sigaddset(&held, watched[i]);
    }
    pthread_sigmask(SIG_BLOCK, &held, &usual);
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    bool has_key = !has_caught_any() && pselect(1, &input, NULL, NULL, NULL, &usual) > 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return has_key && !has_caught_any();
}

/* Ctrl-C empties the terminal's queue, so a key that was there may be gone: never wait for it. */
static void take_key(void)
{
    unsigned char key = 0;
    int flags = fcntl(STDIN_FILENO, F_GETFL);
    fcntl(STDIN_FILENO, F_SETFL, flags | O_NONBLOCK);
    ssize_t count = read(STDIN_FILENO, &key, 1);
    bool is_gone = count < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(STDIN_FILENO, F_SETFL, flags);
    if (count > 0) {
        rl_stuff_char(key);
        rl_callback_read_char();
    } else if (!is_gone) {
        finish(LINE_END);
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
    struct sigaction previous[COUNT_OF(watched)];
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        catch_signal(i, &previous[i]);
    }
    editor.line = line;
    editor.is_editing = true;
    rl_callback_handler_install(prompt, on_line);
    while (editor.is_editing) {
        if (!handle_one_signal(previous) && wait_for_key()) {
            take_key();
        }
    }
    /* A signal that came with the last key is for whatever runs next. */
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        sigaction(watched[i], &previous[i], NULL);
        if (is_caught[i]) {
            is_caught[i] = false;
            raise(watched[i]);
        }
    }
    return editor.status;
}
