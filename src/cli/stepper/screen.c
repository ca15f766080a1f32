#include "cli/stepper/screen.h"

#include "base/buffer.h"
#include "base/memory.h"

#include <errno.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

/* The second screen, no cursor and no wrapping; and the reverse. */
#define ENTER "\033[?1049h\033[?25l\033[?7l"
#define LEAVE "\033[?7h\033[?25h\033[?1049l"

enum { MOMENT_MICROSECONDS = 25000, USUAL_ROWS = 24, USUAL_COLUMNS = 80, LONGEST_SEQUENCE = 16 };

static const struct {
    int number;
    Key key;
} held_signals[] = {
    {SIGINT, KEY_INTERRUPT},  {SIGTERM, KEY_INTERRUPT}, {SIGHUP, KEY_INTERRUPT},
    {SIGQUIT, KEY_INTERRUPT}, {SIGTSTP, KEY_REDRAW},    {SIGCONT, KEY_REDRAW},
};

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

/* True if the size has changed. */
static bool measure(Screen *screen)
{
    struct winsize size = {0};
    ioctl(fileno(screen->out), TIOCGWINSZ, &size);
    int rows = size.ws_row > 0 ? size.ws_row : USUAL_ROWS;
    int columns = size.ws_col > 0 ? size.ws_col : USUAL_COLUMNS;
    bool has_changed = rows != screen->rows || columns != screen->columns;
    screen->rows = rows;
    screen->columns = columns;
    return has_changed;
}

static void borrow(Screen *screen)
{
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(held_signals); i++) {
        sigaddset(&held, held_signals[i].number);
    }
    /* In the background, this stops the process until it is brought back. */
    tcdrain(STDIN_FILENO);
    pthread_sigmask(SIG_BLOCK, &held, &screen->found_mask);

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
    pthread_sigmask(SIG_SETMASK, &screen->found_mask, NULL);
}

static Key let_signals_through(Screen *screen)
{
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT_OF(held_signals); i++) {
        int number = held_signals[i].number;
        if (sigismember(&pending, number) && !sigismember(&screen->found_mask, number)) {
            screen_close(screen);
            borrow(screen);
            return held_signals[i].key;
        }
    }
    return KEY_NONE;
}

/* One byte at a time, so that what is typed after `q` is left for the prompt. */
static Key read_byte(void)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    struct timeval moment = {.tv_usec = MOMENT_MICROSECONDS};
    if (select(STDIN_FILENO + 1, &readable, NULL, NULL, &moment) <= 0) {
        return KEY_NONE;
    }
    unsigned char byte = 0;
    ssize_t count = read(STDIN_FILENO, &byte, 1);
    return count == 1 || (count < 0 && errno == EINTR) ? (Key)byte : KEY_INTERRUPT;
}

static Key read_sequence(void)
{
    Key opener = read_byte();
    if (opener != '[' && opener != 'O') {
        return opener == KEY_NONE ? KEY_ESCAPE : opener;
    }
    char tail[LONGEST_SEQUENCE + 1] = "";
    for (size_t length = 0; length < LONGEST_SEQUENCE; length++) {
        tail[length] = (char)read_byte();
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

Key screen_read_key(Screen *screen)
{
    Key key = let_signals_through(screen);
    if (key != KEY_NONE) {
        return key;
    }
    if (measure(screen)) {
        return KEY_REDRAW;
    }
    key = read_byte();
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
