#include "cli/terminal.h"

#include "base/diagnostic.h"
#include "base/platform.h"
#include "cli/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

ColourMode terminal_colour_mode(const Arguments *arguments)
{
    static const char *const names[] = {"auto", "always", "never"};
    const char *given = arguments_text(arguments, "color");
    ColourMode mode = COLOUR_AUTO;
    while (given && mode < COLOUR_INVALID && strcmp(given, names[mode]) != 0) {
        mode++;
    }
    return mode;
}

bool terminal_is_capable(FILE *stream)
{
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(kind && strcmp(kind, "dumb") == 0);
}

Style terminal_style(FILE *stream, ColourMode mode)
{
    const char *no_colour = getenv("NO_COLOR");
    bool wants_colour = terminal_is_capable(stream) && !(no_colour && *no_colour);
    struct winsize size = {0};
    ioctl(fileno(stream), TIOCGWINSZ, &size);
    return (Style){
        .colour = mode == COLOUR_ALWAYS || (mode == COLOUR_AUTO && wants_colour),
        .unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0,
        .columns = size.ws_col > 0 ? size.ws_col : STYLE_DEFAULT_COLUMNS,
        .is_screen = isatty(fileno(stream)),
    };
}

void terminal_report(const Error *error, ColourMode mode)
{
    Writer out = {.style = terminal_style(stderr, mode)};
    diagnostic_write(&out, error);
    fflush(stdout);
    fputs(buffer_text(&out.text), stderr);
    buffer_free(&out.text);
}

int terminal_read_byte(int milliseconds)
{
    if (!signal_await_input(milliseconds)) {
        return NO_BYTE;
    }
    /* Ctrl-C empties the terminal's queue, so a byte that was there may be gone: never wait. */
    unsigned char byte = 0;
    int flags = fcntl(STDIN_FILENO, F_GETFL);
    fcntl(STDIN_FILENO, F_SETFL, flags | O_NONBLOCK);
    ssize_t count = read(STDIN_FILENO, &byte, 1);
    bool is_gone = count < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(STDIN_FILENO, F_SETFL, flags);
    if (count > 0) {
        return byte;
    }
    return is_gone ? NO_BYTE : NO_MORE_BYTES;
}

static void report_on_line(Progress *progress, const char *task, size_t done, size_t total)
{
    ProgressLine *line = (ProgressLine *)progress;
    if (done >= total) {
        fputs(line->is_drawn ? "\r\033[K" : "", stderr);
        *line = terminal_progress_line();
        return;
    }
    double now = platform_seconds();
    if (line->next_draw == 0) {
        line->next_draw = now + 1;
    } else if (now >= line->next_draw) {
        line->next_draw = now + 0.1;
        line->is_drawn = terminal_is_capable(stderr);
        if (line->is_drawn) {
            fprintf(stderr, "\r%s: %d%%\033[K", task, (int)(100 * (double)done / (double)total));
        }
    }
}

ProgressLine terminal_progress_line(void)
{
    return (ProgressLine){.progress = {report_on_line}};
}
