/* The view statement: its clauses, and where it goes. */
#include "lang/machine/user_rule.h"
#include "lang/machine/view_run.h"
#include "lang/value/string.h"
#include "lang/value/value_text.h"

#include <string.h>

/* The operands of OP_VIEW, counted from 1: the subject, then each ViewClause. */
enum { SUBJECT_OPERAND = 1, FIRST_CLAUSE_OPERAND };

enum { MAX_NOTE_BYTES = 10000 };

Number *view_evaluate_number(const ViewRun *run)
{
    Value value = machine_call(run->machine, run->subject, NULL, 0);
    if (!value_exists(value)) {
        return NULL;
    }
    Buffer role = {0};
    buffer_printf(&role, "what `%s` shows", view_name(run->form->kind));
    Number *number = require_number(run->operation, SUBJECT_OPERAND, value, buffer_text(&role));
    buffer_free(&role);
    value_release(value);
    return number;
}

bool view_fail_at(const ViewRun *run, ViewClause clause)
{
    return fail_at_operand(run->operation, FIRST_CLAUSE_OPERAND + (size_t)clause);
}

static bool annotate(Annotator *annotator, const Number *state, Buffer *text, Error *error)
{
    const ViewRun *run = (const ViewRun *)annotator;
    Error *outer = run->machine->error;
    run->machine->error = error;
    Value argument = value_of_number(state);
    Value note =
        machine_call_aside(run->machine, run->clauses[CLAUSE_SHOWING], &argument, 1, false);
    if (value_exists(note) &&
        (!value_append(text, note, MAX_NOTE_BYTES) || text->length > MAX_NOTE_BYTES)) {
        error_set_limit(error, "what `showing` adds to a state has", MAX_NOTE_BYTES, "byte");
    }
    bool is_noted = error->class == ERROR_NONE || view_fail_at(run, CLAUSE_SHOWING);
    run->machine->error = outer;
    value_release(note);
    value_release(argument);
    return is_noted;
}

static bool show(const ViewRun *run)
{
    ViewKind kind = run->form->kind;
    bool has_steps = kind == VIEW_TRACE || kind == VIEW_EXPLAIN || kind == VIEW_STEP;
    return has_steps ? view_show_steps(run) : view_show_number(run);
}

static bool show_in_file(ViewRun *run, const char *path)
{
    Host *host = run->machine->host;
    Error *error = run->machine->error;
    Writer *file = host->open_output(host, path, run->form->overwrite, error);
    bool is_written = false;
    if (file) {
        run->canvas.out = file;
        bool is_shown = show(run);
        format_append_signature(&file->text, run->format);
        is_written = host->close_output(host, file, is_shown, error);
    }
    if (!is_written && error->class == ERROR_FILE) {
        view_fail_at(run, CLAUSE_TO);
    }
    return is_written;
}

static void lend(Machine *machine, Value value)
{
    if (value.type == VALUE_FUNCTION) {
        ARRAY_PUSH(&machine->lent, value_retain(value));
    }
}

static bool show_as_figure(ViewRun *run)
{
    Host *host = run->machine->host;
    ViewKind kind = run->form->kind;
    Writer figure = {.style = {.unicode = true, .columns = STYLE_DEFAULT_COLUMNS}};
    bool is_still = kind == VIEW_DRAW || kind == VIEW_GRAPH || kind == VIEW_COMPARE;
    run->format = is_still ? FORMAT_SVG : FORMAT_HTML;
    run->canvas.out = &figure;
    run->is_figure = true;
    bool is_shown = show(run) && writer_flush(host->out, run->machine->error);
    if (is_shown && figure.text.length > 0) {
        for (SettingId id = 0; id < SETTING_COUNT; id++) {
            lend(run->machine, run->settings.values[id]);
        }
        lend(run->machine, run->clauses[CLAUSE_BY]);
        is_shown = host->show_figure(host, run->format, &run->canvas, run->machine->error);
    }
    buffer_free(&figure.text);
    run->canvas.out = host->out;
    return is_shown;
}

static bool show_at(ViewRun *run, const char *path)
{
    const ViewForm *form = run->form;
    const Host *host = run->machine->host;
    Error *error = run->machine->error;
    if (!path && !form->format && host->show_figure && run->canvas.out == host->out) {
        return show_as_figure(run);
    }
    if (!format_choose(form->kind, form->format ? form->format->name : NULL, path, &run->format,
                       error)) {
        if (form->format) {
            error_locate(error, &run->operation->code->script->source, form->format_span);
        }
        return false;
    }
    if (path && strcmp(path, "-") != 0) {
        return show_in_file(run, path);
    }
    return show(run) && writer_flush(run->canvas.out, error);
}

static bool check_type(const ViewRun *run, ViewClause clause, ValueType type, const char *role,
                       const char *wanted)
{
    Value value = run->clauses[clause];
    if (!value_exists(value) || value.type == type) {
        return true;
    }
    fail_wrong_type(run->machine->error, value, role, wanted);
    return view_fail_at(run, clause);
}

bool perform_view(Operation *operation)
{
    Machine *machine = operation->machine;
    const Value *operands = operand_a(operation);
    ViewRun run = {{annotate},
                   operation,
                   machine,
                   operation->at->view,
                   .subject = operands[0],
                   .clauses = operands + 1};
    if (!check_type(&run, CLAUSE_BY, VALUE_FUNCTION, "what follows `by`", "a function") ||
        !check_type(&run, CLAUSE_SHOWING, VALUE_FUNCTION, "what follows `showing`", "a function") ||
        !check_type(&run, CLAUSE_TO, VALUE_STRING, "a file's name", "a string")) {
        return false;
    }
    run.settings = settings_copy(machine_settings(machine));
    run.showing = value_exists(run.clauses[CLAUSE_SHOWING]) ? &run.annotator : NULL;
    run.canvas = (Canvas){machine_out(machine), run.settings.reducer.rules};
    if (value_exists(run.clauses[CLAUSE_BY])) {
        run.canvas.rules.system = &user_rule(machine, run.clauses[CLAUSE_BY])->system;
    }
    Value file = run.clauses[CLAUSE_TO];
    char *path = value_exists(file) ? string_copy_text(file.string) : NULL;
    bool is_shown = show_at(&run, path);
    free(path);
    settings_free(&run.settings);
    return is_shown;
}
