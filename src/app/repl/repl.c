#include "app/repl/repl.h"

#include "base/interrupt.h"

#include <readline/readline.h>
#include <unistd.h>

static char *read_line(bool continues)
{
    if (isatty(STDIN_FILENO)) {
        return readline(continues ? "... " : "sf> ");
    }
    char *line = NULL;
    size_t capacity = 0;
    if (getline(&line, &capacity, stdin) < 0) {
        free(line);
        return NULL;
    }
    return line;
}

bool repl_run(Session *session, Preamble *preamble, Error *error)
{
    if (!preamble(session, error)) {
        session_report(session, error);
    }
    Buffer entry = {0};
    for (char *line; (line = read_line(entry.length > 0)); free(line)) {
        buffer_printf(&entry, "%s\n", line);
        interrupt_clear();
        Source source = source_from_string("<entry>", buffer_text(&entry));
        Program *program = NULL;
        if (interpreter_parse(session->interpreter, &source, &program, error) == PARSE_INCOMPLETE) {
            error_clear(error);
            continue;
        }
        if (!program || !interpreter_run(session->interpreter, program, error)) {
            session_report(session, error);
        }
        program_release(program);
        buffer_truncate(&entry, 0);
    }
    buffer_free(&entry);
    return true;
}
