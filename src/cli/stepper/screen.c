#include "cli/stepper/screen.h"

#include "base/buffer.h"
#include "base/interrupt.h"
#include "base/memory.h"
#include "cli/terminal.h"

#include <string.h>
#include <sys/ioctl.h>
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

static void measure(Screen *screen)
{
    struct winsize size = {0};
    ioctl(fileno(screen->out), TIOCGWINSZ, &size);
    screen->rows = size.ws_row > 0 ? size.ws_row : USUAL_ROWS;
    screen->columns = size.ws_col > 0 ? size.ws_col : USUAL_COLUMNS;
}

static void borrow(Screen *screen)
{
    /* In the background, this stops the process until it is brought back. */
    tcdrain(STDIN_FILENO);
    screen->hold = signal_hold_begin_on_terminal();

    struct termios modes = screen->found_modes;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    fputs(ENTER, screen->out);
    measure(screen);
}

bool screen_open(Screen *screen, FILE *out, Error *error)
{
    *screen = (Screen){.out = out};
    if (tcgetattr(STDIN_FILENO, &screen->found_modes) != 0) {
        error_set_errno(error, "read keys from", "standard input");
        return false;
    }
    borrow(screen);
    return true;
}

void screen_close(const Screen *screen)
{
    fputs(LEAVE, screen->out);
    fflush(screen->out);
    tcsetattr(STDIN_FILENO, TCSANOW, &screen->found_modes);
    signal_hold_end(&screen->hold);
}

/* One byte at a time, so that what is typed after `q` is left for the prompt. */
static Key read_byte(int milliseconds)
{
    int byte = terminal_read_byte(milliseconds);
    if (byte == NO_MORE_BYTES || interrupt_is_raised()) {
        return KEY_INTERRUPT;
    }
    return byte == NO_BYTE ? KEY_NONE : (Key)byte;
}

static Key read_sequence(void)
{
    Key opener = read_byte(SEQUENCE_MILLISECONDS);
    if (opener != '[' && opener != 'O') {
        return opener == KEY_NONE ? KEY_ESCAPE : opener;
    }
    char tail[LONGEST_SEQUENCE + 1] = "";
    for (size_t length = 0; length < LONGEST_SEQUENCE; length++) {
        tail[length] = (char)read_byte(SEQUENCE_MILLISECONDS);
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

Key screen_read_key(Screen *screen, int milliseconds)
{
    if (signal_has_come(SIGTSTP) || signal_has_come(SIGCONT)) {
        screen_close(screen);
        borrow(screen);
        return KEY_REDRAW;
    }
    if (signal_take(SIGWINCH)) {
        measure(screen);
        return KEY_REDRAW;
    }
    Key key = read_byte(milliseconds);
    return key == KEY_ESCAPE ? read_sequence() : key;
}

void screen_show(const Screen *screen, const char *lines)
{
    /* Written at once and without clearing the screen, so that nothing flickers. */
    Buffer bytes = {0};
    Source rest = source_from_string("screen", lines);
    for (int row = 1; row <= screen->rows; row++) {
        Source line;
        buffer_printf(&bytes, "\033[%d;1H\033[K", row);
        if (source_take_line(&rest, &line)) {
            buffer_append_bytes(&bytes, line.text, line.length);
        }
    }
    buffer_write(&bytes, screen->out);
    fflush(screen->out);
    buffer_free(&bytes);
}
