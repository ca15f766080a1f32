#include "cli/screen.h"

#include "cli/signals.h"
#include "cli/terminal.h"

#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* The second screen, no cursor and no wrapping; and the reverse. */
#define ENTER "\033[?1049h\033[?25l\033[?7l"
#define LEAVE "\033[?7h\033[?25h\033[?1049l"

enum { SEQUENCE_MILLISECONDS = 25, USUAL_ROWS = 24, USUAL_COLUMNS = 80, LONGEST_SEQUENCE = 16 };

/* What follows "ESC [" or "ESC O". */
static const struct {
    const char *tail;
    Key key;
} sequences[] = {
    {"A", KEY_UP},       {"B", KEY_DOWN},  {"C", KEY_RIGHT},    {"D", KEY_LEFT},
    {"H", KEY_HOME},     {"1~", KEY_HOME}, {"7~", KEY_HOME},    {"F", KEY_END},
    {"4~", KEY_END},     {"8~", KEY_END},  {"5~", KEY_PAGE_UP}, {"6~", KEY_PAGE_DOWN},
    {"Z", KEY_BACK_TAB},
};

static SignalHold borrow_terminal(struct termios modes)
{
    /* In the background, this stops the process until it is brought back. */
    tcdrain(STDIN_FILENO);
    SignalHold hold = signal_hold_begin_on_terminal();
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    fputs(ENTER, stdout);
    return hold;
}

static void return_terminal(const struct termios *modes, const SignalHold *hold)
{
    fputs(LEAVE, stdout);
    fflush(stdout);
    tcsetattr(STDIN_FILENO, TCSANOW, modes);
    signal_hold_end(hold);
}

/* One byte at a time, so that what is typed after `q` is left for the prompt. */
static Key read_more(void)
{
    int byte = terminal_read_byte(SEQUENCE_MILLISECONDS);
    return byte > 0 ? (Key)byte : KEY_NONE;
}

static Key read_sequence(void)
{
    Key opener = read_more();
    if (opener != '[' && opener != 'O') {
        return opener == KEY_NONE ? KEY_ESCAPE : opener;
    }
    char tail[LONGEST_SEQUENCE + 1] = "";
    for (size_t length = 0; length < LONGEST_SEQUENCE; length++) {
        tail[length] = (char)read_more();
        if (tail[length] < ' ' || tail[length] >= '@') {
            break;
        }
    }
    for (size_t i = 0; i < COUNT_OF(sequences); i++) {
        if (strcmp(tail, sequences[i].tail) == 0) {
            return sequences[i].key;
        }
    }
    return KEY_UNKNOWN;
}

/* Written at once and without clearing the screen, so that nothing flickers. */
static void redraw(const StepViewer *viewer, Style style)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    style.columns = size.ws_col > 0 ? size.ws_col : USUAL_COLUMNS;
    Writer page = {.style = style};
    step_viewer_draw(viewer, &page, size.ws_row > 0 ? size.ws_row : USUAL_ROWS);

    Buffer bytes = {0};
    Source rest = source_from_string("screen", buffer_text(&page.text));
    for (Source line; source_take_line(&rest, &line);) {
        buffer_printf(&bytes, "\033[%zu;1H\033[K%.*s", line.first_line, (int)line.length,
                      line.text);
    }
    fputs(buffer_text(&bytes), stdout);
    fflush(stdout);
    buffer_free(&bytes);
    buffer_free(&page.text);
}

static bool must_give_way(void)
{
    return interrupt_is_raised() || signal_has_come(SIGTSTP) || signal_has_come(SIGCONT);
}

static void feed_keys(StepViewer *viewer, Style style)
{
    while (!step_viewer_is_over(viewer) && !must_give_way()) {
        redraw(viewer, style);
        int byte = terminal_read_byte(step_viewer_delay(viewer));
        if (byte == NO_MORE_BYTES) {
            interrupt_raise();
        } else if (byte != NO_BYTE) {
            step_viewer_press(viewer, byte == KEY_ESCAPE ? read_sequence() : (Key)byte);
        } else if (!signal_take(SIGWINCH) && !must_give_way()) {
            step_viewer_press(viewer, KEY_NONE);
        }
    }
}

bool screen_walk(StepViewer *viewer, Style style, Error *error)
{
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) != 0) {
        error_set_errno(error, "read keys from", "standard input");
        return false;
    }
    /* After Ctrl-Z, it goes round again. */
    while (!step_viewer_is_over(viewer) && !interrupt_is_raised()) {
        SignalHold hold = borrow_terminal(modes);
        feed_keys(viewer, style);
        return_terminal(&modes, &hold);
    }
    return interrupt_check(error);
}
