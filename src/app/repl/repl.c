#include "app/repl/repl.h"

#include "app/repl/line_reader.h"
#include "base/interrupt.h"

bool repl_run(Session *session, Preamble *preamble, Error *error)
{
    if (!preamble(session, error)) {
        session_report(session, error);
    }
    Buffer entry = {0};
    Buffer line = {0};
    while (line_read(entry.length > 0 ? "... " : "sf> ", &line, error) == LINE_READ) {
        buffer_printf(&entry, "%s\n", buffer_text(&line));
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
        interrupt_clear();
    }
    buffer_free(&entry);
    buffer_free(&line);
    return error->class == ERROR_NONE;
}
