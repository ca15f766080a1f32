#include "cli/repl/workspace.h"

#include "base/display.h"
#include "base/wrap.h"
#include "cli/repl/preview.h"
#include "lang/value/list.h"
#include "text/homework.h"
#include "view/terminal/ink.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_SHOWN_CHARACTERS = 2000 };

Style workspace_style(const Workspace *workspace)
{
    return terminal_style(stdout, workspace->session.system.colour);
}

const Rules *workspace_rules(const Workspace *workspace)
{
    return &interpreter_settings(workspace->session.interpreter)->reducer.rules;
}

const Symbol *workspace_find(const Workspace *workspace, const char *name)
{
    static const Symbol unbound = {0};
    const Symbols *symbols = interpreter_symbols(workspace->session.interpreter);
    for (size_t i = 0; i < symbols->all.count; i++) {
        if (strcmp(symbols->all.items[i]->name, name) == 0) {
            return symbols->all.items[i];
        }
    }
    return &unbound;
}

void workspace_remark(const Workspace *workspace, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    Buffer harmless = {0};
    display_append(&harmless, buffer_text(&text), text.length);

    Style style = workspace_style(workspace);
    buffer_truncate(&text, 0);
    ink_switch(&text, INK_FAINT, &style);
    wrap_append(&text, buffer_text(&harmless), 0, (size_t)style.columns);
    buffer_truncate(&text, text.length - 1);
    ink_switch(&text, INK_PLAIN, &style);
    puts(buffer_text(&text));
    buffer_free(&harmless);
    buffer_free(&text);
}

static bool show(Host *host, const Shown *shown, Error *error)
{
    Workspace *workspace = (Workspace *)host;
    const Rules *rules = workspace_rules(workspace);
    Buffer text = {0};
    Preview preview = {&text, rules, workspace_style(workspace), MOST_SHOWN_CHARACTERS};
    preview_append(&preview, shown->value, isatty(STDOUT_FILENO));
    puts(buffer_text(&text));
    buffer_free(&text);

    buffer_truncate(&workspace->note, 0);
    if (shown->given_a_sum) {
        buffer_printf(&workspace->note, "a + b is already reduced; %s([a,b]) takes it unreduced",
                      shown->given_a_sum);
    } else if (shown->value.type == VALUE_PAIR && redex_exists(shown->value.pair, rules)) {
        buffer_append(&workspace->note,
                      "not reduced; reduce(_) reduces it, and `trace _` shows how");
    }
    return output_check(stdout, error);
}

static void note_outcome(Host *host, const Outcome *outcome)
{
    Workspace *workspace = (Workspace *)host;
    journal_note_outcome(&workspace->journal, workspace->session.interpreter, outcome);
    if (outcome->has_succeeded && workspace->note.length > 0) {
        workspace_remark(workspace, "note: %s", buffer_text(&workspace->note));
    }
    buffer_truncate(&workspace->note, 0);
}

/* What came from a pipe or the keyboard cannot be read again. */
static bool open_input(Host *host, const char *path, Input *input, Error *error)
{
    Workspace *workspace = (Workspace *)host;
    struct stat status;
    if (strcmp(path, "-") == 0 || stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        workspace->journal.is_unrepeatable = true;
    }
    return workspace->plain.open_input(host, path, input, error);
}

static Writer *open_output(Host *host, const char *path, Overwrite overwrite, Error *error)
{
    Workspace *workspace = (Workspace *)host;
    workspace->journal.is_unrepeatable = true;
    return workspace->plain.open_output(host, path, overwrite, error);
}

static Viewer *open_stepper(Host *host, const Canvas *canvas, Number **shown)
{
    Workspace *workspace = (Workspace *)host;
    workspace->journal.is_unrepeatable = true;
    return workspace->plain.open_stepper(host, canvas, shown);
}

bool workspace_open(Workspace *workspace, const Session *model, Error *error)
{
    *workspace = (Workspace){.session = {.arguments = model->arguments,
                                         .first_script_argument = model->first_script_argument}};
    system_host_init(&workspace->session.system, model->system.colour);
    Host *host = &workspace->session.system.host;
    workspace->plain = *host;
    host->open_input = open_input;
    host->open_output = open_output;
    host->open_stepper = open_stepper;
    host->note_outcome = note_outcome;
    return workspace_reset(workspace, error);
}

void workspace_close(Workspace *workspace)
{
    session_end(&workspace->session);
    journal_free(&workspace->journal);
    buffer_free(&workspace->note);
}

bool workspace_reset(Workspace *workspace, Error *error)
{
    bool has_started = session_start(&workspace->session, error);
    journal_start(&workspace->journal, workspace->session.interpreter);
    return has_started;
}

bool workspace_run_entry(Workspace *workspace, const Program *program, Error *error)
{
    Host *host = &workspace->session.system.host;
    host->out->style = workspace_style(workspace);
    host->show = show;
    bool has_run = interpreter_run(workspace->session.interpreter, program, error);
    host->show = NULL;
    return has_run;
}

/* "lines", or else "lines2" and so on, so that nothing of the user's is replaced. */
static void choose_free_name(Buffer *name, const Workspace *workspace)
{
    buffer_append(name, "lines");
    for (int suffix = 2; value_exists(workspace_find(workspace, name->text)->value); suffix++) {
        buffer_truncate(name, 0);
        buffer_printf(name, "lines%d", suffix);
    }
}

bool workspace_take_homework(Workspace *workspace, const Source *source)
{
    Homework homework;
    if (!homework_recognise(source, &homework)) {
        return false;
    }
    Buffer count = {0};
    buffer_append_count(&count, number_list_count(homework.numbers), "line");
    Buffer chosen = {0};
    choose_free_name(&chosen, workspace);
    const char *name = buffer_text(&chosen);

    Value list = list_finish(list_from_numbers(homework_take_numbers(&homework)), true);
    journal_note_paste(&workspace->journal, name, list);
    interpreter_bind(workspace->session.interpreter, name, value_retain(list));
    interpreter_bind(workspace->session.interpreter, "_", list);

    workspace_remark(workspace, "This homework's %s are now the list `%s`.", buffer_text(&count),
                     name);
    workspace_remark(workspace, "part 1: mag(sum(%s))", name);
    workspace_remark(workspace, "part 2: mag(best(%s))", name);
    buffer_free(&count);
    buffer_free(&chosen);
    return true;
}
