#include "cli/repl/repl.h"

#include "base/bounds.h"
#include "base/interrupt.h"
#include "cli/repl/completion.h"
#include "cli/repl/entry.h"
#include "cli/repl/history.h"
#include "cli/repl/line_reader.h"
#include "cli/repl/request.h"

/* The longest pause within a paste that the terminal does not mark as one. */
enum { PASTE_PAUSE_MILLISECONDS = 50 };

typedef struct {
    Workspace workspace;
    Entry entry;
    Buffer typed; /* for the history: the entry, with any `:time` before it */
    Error error;
    bool has_terminal;
    bool is_timed;
    bool is_gathering_homework;
    bool is_over;
} Repl;

static void discard_entry(Repl *repl)
{
    entry_clear(&repl->entry);
    buffer_truncate(&repl->typed, 0);
    repl->is_timed = false;
    repl->is_gathering_homework = false;
}

static void report_any_error(Repl *repl)
{
    if (repl->error.class == ERROR_INTERRUPTED && repl->has_terminal) {
        fflush(stdout);
        fputc('\n', stderr); /* after the ^C that the terminal has echoed */
    }
    if (repl->error.class != ERROR_NONE) {
        session_report(&repl->workspace.session, &repl->error);
    }
}

/* The history is written first, so that it has the entry even if the program is killed. */
static double begin_work(Repl *repl)
{
    while (repl->typed.length > 0 && repl->typed.text[repl->typed.length - 1] == '\n') {
        buffer_truncate(&repl->typed, repl->typed.length - 1);
    }
    if (repl->has_terminal) {
        history_remember(buffer_text(&repl->typed));
    }
    return terminal_seconds();
}

static void end_work(Repl *repl, double started)
{
    double seconds = terminal_seconds() - started;
    report_any_error(repl);
    if (repl->is_timed && seconds < 1) {
        workspace_remark(&repl->workspace, "time: %.3f ms", seconds * 1000);
    } else if (repl->is_timed) {
        workspace_remark(&repl->workspace, "time: %.2f s", seconds);
    }
    discard_entry(repl);
}

/* An incomplete entry is left to wait for more lines, if more can come. */
static void run_entry(Repl *repl, bool can_wait)
{
    Workspace *workspace = &repl->workspace;
    Source source = source_from_string("<entry>", buffer_text(&repl->entry.text));
    Program *program = NULL;
    ParseStatus status =
        interpreter_parse(workspace->session.interpreter, &source, &program, &repl->error);
    if (status == PARSE_INCOMPLETE && can_wait && source.length <= MAX_TEXT_BYTES) {
        repl->entry.parsed_length = source.length;
        error_clear(&repl->error);
        return;
    }
    double started = begin_work(repl);
    if (program && (repl->entry.has_code || !workspace_take_homework(workspace, &source))) {
        workspace_run_entry(workspace, program, &repl->error);
    }
    program_release(program);
    end_work(repl, started);
}

static void take_code(Repl *repl, const Source *line);

static void take_request(Repl *repl, const Source *line)
{
    Request request = {0};
    bool is_valid = request_read(line, &request, &repl->error);
    if (is_valid && request.directive == &quit_directive) {
        repl->is_over = true;
    } else if (is_valid && request.directive == &time_directive && !repl->is_timed) {
        repl->is_timed = true;
        Source rest = source_from_string("", request.operand);
        take_code(repl, &rest);
    } else {
        double started = begin_work(repl);
        if (is_valid && request.directive->run) {
            request.directive->run(&repl->workspace, request.operand, &repl->error);
        } else if (is_valid) {
            error_set(&repl->error, ERROR_USAGE, "this entry is being timed already");
        }
        end_work(repl, started);
    }
    free(request.operand);
}

static void take_code(Repl *repl, const Source *line)
{
    if (repl->entry.lines == 0 && request_is_made_by(line, &repl->workspace)) {
        take_request(repl, line);
    } else {
        entry_add_line(&repl->entry, line);
    }
}

/* A word like `help` may be a name that the entry goes on with, but `:help` cannot. */
static void finish_entry_before(Repl *repl, const Source *line)
{
    if (request_starts_with_colon(line)) {
        run_entry(repl, false);
    } else if (request_is_made_by(line, &repl->workspace) && entry_is_worth_parsing(&repl->entry)) {
        run_entry(repl, true);
    }
}

/* A paste is one entry, except that a command among its lines stands alone. */
static void take_lines(Repl *repl, Source rest)
{
    for (Source line; !repl->is_over && source_take_line(&rest, &line);) {
        if (repl->entry.lines > 0) {
            finish_entry_before(repl, &line);
        }
        if (interrupt_is_raised()) {
            return;
        }
        buffer_printf(&repl->typed, "%.*s\n", (int)line.length, line.text);
        take_code(repl, &line);
    }
}

/* Pairs on lines that come faster than anyone types are a paste, and belong together. */
static bool expects_more_homework(const Repl *repl)
{
    return repl->has_terminal && !repl->entry.has_code &&
           line_reader_has_more(repl->entry.lines > 1 ? PASTE_PAUSE_MILLISECONDS : 0);
}

static void take_input(Repl *repl, const Buffer *input)
{
    Source text = source_from_string("", buffer_text(input));
    if (repl->is_gathering_homework && !entry_looks_like_homework(&text)) {
        run_entry(repl, true);
    }
    take_lines(repl, text);
    if (repl->entry.lines == 0 || interrupt_is_raised()) {
        return;
    }
    repl->is_gathering_homework = expects_more_homework(repl);
    bool is_user_waiting = repl->has_terminal && !line_reader_has_more(0);
    if (!repl->is_gathering_homework && (is_user_waiting || entry_is_worth_parsing(&repl->entry))) {
        run_entry(repl, true);
    }
}

static LineStatus read_input(const Repl *repl, Buffer *input, Error *error)
{
    const Rules *rules = workspace_rules(&repl->workspace);
    Buffer prompt = {0};
    if (repl->entry.lines > 0) {
        buffer_append(&prompt, "... ");
    } else if (rules_are_puzzle(rules)) {
        buffer_append(&prompt, "sf> ");
    } else {
        buffer_append(&prompt, "sf (");
        rules_append_changes(&prompt, rules);
        buffer_append(&prompt, ")> ");
    }
    LineStatus status = line_read(buffer_text(&prompt), input, error);
    buffer_free(&prompt);
    return status;
}

static bool take_entries(Repl *repl, Error *error)
{
    Buffer input = {0};
    LineStatus status = LINE_READ;
    while (!repl->is_over && !ferror(stdout)) {
        status = read_input(repl, &input, error);
        if (status == LINE_READ) {
            buffer_append_char(&input, '\n');
            take_input(repl, &input);
            if (interrupt_is_raised()) {
                clearerr(stdout); /* Ctrl-C may have cut a write short */
            }
        } else if (status == LINE_CANCELLED) {
            discard_entry(repl);
        } else {
            repl->is_over = true;
        }
    }
    if (status == LINE_END && repl->entry.lines > 0) {
        run_entry(repl, false);
    }
    buffer_free(&input);
    return status != LINE_FAILED;
}

bool repl_run(Session *session, Preamble *preamble, Error *error)
{
    Repl repl = {.has_terminal = line_reader_has_terminal()};
    if (workspace_open(&repl.workspace, session, &repl.error)) {
        preamble(&repl.workspace.session, &repl.error);
    }
    report_any_error(&repl);
    if (repl.has_terminal) {
        history_load();
        completion_start(&repl.workspace.session);
        puts("Try: trace [[[[9,8],7],6],5] + [1,2]\nType help for help, or Ctrl-D to leave.");
    }
    bool has_ended_well = take_entries(&repl, error);
    completion_stop();
    entry_clear(&repl.entry);
    buffer_free(&repl.typed);
    workspace_close(&repl.workspace);
    return has_ended_well;
}
