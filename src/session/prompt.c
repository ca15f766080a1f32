/* The prompt as a state machine: lines gather into an entry, which runs once it is complete. */
#include "base/bounds.h"
#include "session/request.h"

/* The longest pause within a paste that the terminal does not mark as one. */
enum { PASTE_PAUSE_MILLISECONDS = 50 };

void session_cancel_entry(Session *session)
{
    entry_clear(&session->entry);
    buffer_truncate(&session->typed, 0);
    session->is_timed = false;
    session->is_gathering_homework = false;
}

void session_remember(const Session *session, const Buffer *entry)
{
    if (!session->frontend->remember) {
        return;
    }
    size_t length = entry->length;
    while (length > 0 && entry->text[length - 1] == '\n') {
        length--;
    }
    char *text = memory_copy_text(buffer_text(entry), length);
    session->frontend->remember(session->frontend, text);
    free(text);
}

/* The history comes first, so that it has the entry even if the program is killed. */
static double begin_work(const Session *session)
{
    session_remember(session, &session->typed);
    return session->is_timed ? platform_seconds() : 0;
}

/* A front end sees for itself that its output has failed. */
static void flush_quietly(Writer *out)
{
    Error ignored = {0};
    writer_flush(out, &ignored);
    error_clear(&ignored);
}

static void end_work(Session *session, double started, Error *error)
{
    double seconds = session->is_timed ? platform_seconds() - started : 0;
    if (error->class != ERROR_NONE) {
        flush_quietly(session->out);
        session->frontend->report(session->frontend, error);
        error_clear(error);
    }
    if (session->is_timed && seconds < 1) {
        session_remark(session, "time: %.3f ms", seconds * 1000);
    } else if (session->is_timed) {
        session_remark(session, "time: %.2f s", seconds);
    }
    flush_quietly(session->out);
    session_cancel_entry(session);
}

/* An incomplete entry is left to wait for more lines, if more can come. */
static void run_entry(Session *session, bool can_wait)
{
    Entry *entry = &session->entry;
    Source source = source_from_string(ENTRY_NAME, buffer_text(&entry->text));
    Program *program = NULL;
    Error error = {0};
    ParseStatus status = interpreter_parse(session->interpreter, &source, &program, &error);
    if (status == PARSE_INCOMPLETE && can_wait && source.length <= MAX_TEXT_BYTES) {
        entry->parsed_length = source.length;
        error_clear(&error);
        return;
    }
    double started = begin_work(session);
    if (entry->has_tokens) {
        buffer_truncate(&session->last_entry, 0);
        buffer_append(&session->last_entry, source.text);
    }
    Buffer name = {0};
    bool is_homework =
        program && !entry->has_code && session_take_homework(session, &source, &name);
    if (program && !is_homework) {
        session_run_entry(session, program, &error);
    }
    buffer_free(&name);
    program_release(program);
    end_work(session, started, &error);
}

static void take_line(Session *session, const Source *line);

static void take_request(Session *session, const Source *line)
{
    Request request = {0};
    Error error = {0};
    bool is_valid = request_read(line, session->frontend, &request, &error);
    if (is_valid && request.directive->operand == OPERAND_ENTRY && !session->is_timed) {
        session->is_timed = true;
        Source rest = source_from_string("", request.operand);
        take_line(session, &rest);
    } else {
        double started = begin_work(session);
        if (is_valid) {
            request.directive->run(session, request.operand, &error);
        }
        end_work(session, started, &error);
    }
    free(request.operand);
}

static void take_line(Session *session, const Source *line)
{
    if (session->entry.lines == 0 && request_is_made_by(line, session)) {
        take_request(session, line);
    } else {
        entry_add_line(&session->entry, line);
    }
}

/* A word like `help` may be a name that the entry goes on with, but `:help` cannot. */
static void finish_entry_before(Session *session, const Source *line)
{
    if (request_directive(line)) {
        run_entry(session, false);
    } else if (request_is_made_by(line, session) && entry_is_worth_parsing(&session->entry)) {
        run_entry(session, true);
    }
}

/* A paste is one entry, except that a command among its lines stands alone. */
static void take_lines(Session *session, Source rest)
{
    Source line = rest; /* no text at all is one empty line */
    source_take_line(&rest, &line);
    do {
        if (session->entry.lines > 0) {
            finish_entry_before(session, &line);
        }
        if (interrupt_is_raised()) {
            return;
        }
        buffer_printf(&session->typed, "%.*s\n", (int)line.length, line.text);
        take_line(session, &line);
    } while (!session->is_over && source_take_line(&rest, &line));
}

static bool has_more_input(const Session *session, int milliseconds)
{
    Frontend *frontend = session->frontend;
    return frontend->has_more_input && frontend->has_more_input(frontend, milliseconds);
}

void session_feed(Session *session, const char *lines)
{
    const Entry *entry = &session->entry;
    Source text = source_from_string("", lines);
    session->is_over = false;
    if (session->is_gathering_homework && !entry_looks_like_homework(&text)) {
        run_entry(session, true);
    }
    take_lines(session, text);
    if (entry->lines == 0 || interrupt_is_raised()) {
        return;
    }
    /* Pairs on lines that come faster than anyone types are a paste, and belong together. */
    bool is_typed = !session->frontend->is_piped;
    session->is_gathering_homework =
        is_typed && !entry->has_code &&
        has_more_input(session, entry->lines > 1 ? PASTE_PAUSE_MILLISECONDS : 0);
    bool is_user_waiting = is_typed && !has_more_input(session, 0);
    if (!session->is_gathering_homework && (is_user_waiting || entry_is_worth_parsing(entry))) {
        run_entry(session, true);
    }
}

void session_end_entry(Session *session)
{
    if (session->entry.lines > 0) {
        run_entry(session, false);
    }
}

const char *session_prompt(Session *session)
{
    const Rules *rules = session_rules(session);
    if (session->entry.lines > 0) {
        return "... ";
    }
    if (rules_are_puzzle(rules)) {
        return "sf> ";
    }
    buffer_truncate(&session->prompt, 0);
    buffer_append(&session->prompt, "sf (");
    rules_append_changes(&session->prompt, rules);
    buffer_append(&session->prompt, ")> ");
    return session->prompt.text;
}

bool session_is_over(const Session *session)
{
    return session->is_over;
}
