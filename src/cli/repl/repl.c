#include "cli/repl/repl.h"

#include "cli/repl/history.h"
#include "cli/repl/line_reader.h"
#include "cli/repl/tab.h"
#include "cli/signals.h"

#include <readline/tilde.h>

static void remember(Frontend *frontend, const char *entry)
{
    (void)frontend;
    history_remember(entry);
}

static bool has_more_input(Frontend *frontend, int milliseconds)
{
    (void)frontend;
    return signal_await_input(milliseconds);
}

static void greet(Frontend *frontend)
{
    frontend->remember = remember;
    frontend->has_more_input = has_more_input;
    history_load();
    tab_complete_from(frontend->session);
    puts(SESSION_SUGGESTION "\nType help for help, or Ctrl-D to leave.");
}

bool repl_run(SystemFrontend *system, Error *error)
{
    Session *session = system->frontend.session;
    system->frontend.expand_path = tilde_expand_word;
    if (!system->frontend.is_piped) {
        greet(&system->frontend);
    }
    Buffer line = {0};
    LineStatus status = LINE_READ;
    while (status != LINE_END && status != LINE_FAILED && !session_is_over(session) &&
           !ferror(stdout)) {
        status = line_read(session_prompt(session), &line, error);
        if (system->out.writer.style.is_screen) {
            system->out.writer.style = terminal_style(stdout, system->colour);
        }
        if (status == LINE_READ) {
            session_feed(session, buffer_text(&line));
        } else if (status == LINE_CANCELLED) {
            session_cancel_entry(session);
        } else if (status == LINE_END) {
            session_end_entry(session);
        }
        if (interrupt_is_raised()) {
            clearerr(stdout); /* Ctrl-C may have cut a write short */
        }
    }
    buffer_free(&line);
    return status != LINE_FAILED;
}
