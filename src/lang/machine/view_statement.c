/* The views: deciding what to show, and where it goes. */
#include "explore/graph/graph_view.h"
#include "lang/machine/stack.h"
#include "lang/value/string.h"

#include <string.h>

/* The operands of OP_VIEW, counted from 1: the subject, then each ViewClause. */
enum { SUBJECT_OPERAND = 1, FIRST_CLAUSE_OPERAND };

/* A view statement that is running. */
typedef struct {
    const Operation *operation;
    Machine *machine;
    const ViewForm *form;
    Value subject;        /* a function of no arguments */
    const Value *clauses; /* indexed by ViewClause; NO_VALUE if one is not written */
    FormatKind format;
    Canvas canvas;
} ViewRun;

static Number *evaluate_number(const ViewRun *run, const char *role)
{
    Value value = machine_call(run->machine, run->subject, NULL, 0);
    Number *number =
        value_exists(value) ? require_number(run->operation, SUBJECT_OPERAND, value, role) : NULL;
    value_release(value);
    return number;
}

/* A pair is reduced if it is unreduced, or if nothing else was shown. An integer is reduced unless
 * something was shown, or it is a magnitude. */
static bool is_to_reduce(const ViewRun *run, Value value, bool has_shown)
{
    if (value.type == VALUE_PAIR) {
        return !has_shown || redex_exists(value.pair, &run->canvas.rules);
    }
    return value_is_number(value) && !has_shown && !run->form->is_magnitude;
}

static bool watch_subject(const ViewRun *run, EventRelay *relay)
{
    Machine *machine = run->machine;
    Reducer *reducer = &machine_settings(machine)->reducer;
    Observer *outer = reducer->observer;
    reducer->observer = &relay->observer;
    Value value = machine_call(machine, run->subject, NULL, 0);
    bool has_succeeded = value_exists(value);
    if (has_succeeded && is_to_reduce(run, value, relay->last != NULL)) {
        Number *number = value_to_number(value);
        Number *reduced = reduce(reducer, number, machine->error);
        has_succeeded = reduced != NULL;
        number_release(reduced);
        number_release(number);
    }
    reducer->observer = outer;
    value_release(value);
    return has_succeeded;
}

/* With nothing to show, a file is better left as it is, and an empty trace needs a word. */
static bool accept_nothing(const ViewRun *run)
{
    Host *host = run->machine->host;
    if (value_exists(run->clauses[CLAUSE_TO])) {
        error_set(run->machine->error, ERROR_RUNTIME,
                  "this reduces nothing, so no file was written");
        error_hint(run->machine->error, "give it a sum of pairs, or an unreduced number");
        return false;
    }
    if (run->form->kind == VIEW_TRACE && host->note && run->canvas.out == host->out) {
        host->note(host, "this reduces nothing, so there is nothing to trace");
    }
    return true;
}

/* Evaluates with the viewer watching, then finishes and frees the viewer. */
static bool watch(const ViewRun *run, Viewer *viewer)
{
    Machine *machine = run->machine;
    EventRelay relay = relay_start(&viewer->observer, NULL, &run->canvas.rules);
    bool has_succeeded = watch_subject(run, &relay);
    Number *measured = machine->measured;
    machine->measured = NULL;
    if (has_succeeded && !relay.last && (!measured || run->form->kind == VIEW_TRACE)) {
        has_succeeded = accept_nothing(run);
    }
    has_succeeded = has_succeeded && viewer->finish(viewer, measured, machine->error);
    viewer->free(viewer);
    relay_free(&relay);
    number_release(measured);
    return has_succeeded;
}

static bool show_reductions(const ViewRun *run)
{
    Host *host = run->machine->host;
    Number *shown = NULL;
    Viewer *viewer = NULL;
    if (run->form->kind == VIEW_STEP && run->canvas.out == host->out) {
        viewer = host->open_step_viewer(host, &run->canvas, &shown);
    }
    bool is_shown =
        watch(run, viewer ? viewer : viewer_open(run->form->kind, run->format, &run->canvas));
    if (shown) {
        value_store(&machine_module(run->machine)->last_value->value, value_from_number(shown));
    }
    return is_shown;
}

static bool write_graph(const ViewRun *run, const Graph *graph)
{
    Host *host = run->machine->host;
    Error *error = run->machine->error;
    Writer *out = run->canvas.out;
    if (run->format == FORMAT_TEXT) {
        return graph_write_text(out, graph, NULL, error);
    }
    Buffer text = {0};
    bool is_written = graph_append_diagram(&text, graph, run->format, NULL, error);
    if (is_written && run->format == FORMAT_SVG) {
        is_written = host->render_dot(host, &text, &out->text, error);
    } else if (is_written) {
        buffer_append(&out->text, buffer_text(&text));
    }
    buffer_free(&text);
    return is_written;
}

static bool show_graph(const ViewRun *run)
{
    const Settings *settings = machine_settings(run->machine);
    Error *error = run->machine->error;
    Number *start = evaluate_number(run, "what `graph` explores");
    Graph graph;
    bool is_shown =
        start && graph_explore(&graph, start, &settings->reducer,
                               (size_t)settings_integer(settings, SETTING_STATES), error);
    if (is_shown) {
        is_shown = graph_follow_strategy(&graph, error) && write_graph(run, &graph);
        graph_free(&graph);
    }
    number_release(start);
    return is_shown;
}

static bool show(const ViewRun *run)
{
    if (run->form->kind == VIEW_GRAPH) {
        return show_graph(run);
    }
    if (run->form->kind != VIEW_DRAW) {
        return show_reductions(run);
    }
    Number *number = evaluate_number(run, "what `draw` shows");
    bool is_shown = number && view_draw_tree(run->format, &run->canvas, number, NULL, NULL,
                                             run->machine->error);
    number_release(number);
    return is_shown;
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
        fail_at_operand(run->operation, FIRST_CLAUSE_OPERAND + CLAUSE_TO);
    }
    return is_written;
}

static bool show_at(ViewRun *run, const char *path)
{
    const ViewForm *form = run->form;
    Error *error = run->machine->error;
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

bool perform_view(Operation *operation)
{
    Machine *machine = operation->machine;
    const Value *operands = operand_a(operation);
    ViewRun run = {operation, machine, operation->at->view, .subject = operands[0],
                   .clauses = operands + 1};
    Value file = run.clauses[CLAUSE_TO];
    if (value_exists(file) && file.type != VALUE_STRING) {
        fail_wrong_type(machine->error, file, "a file's name", "a string");
        return fail_at_operand(operation, FIRST_CLAUSE_OPERAND + CLAUSE_TO);
    }

    /* The subject may change the settings, but the canvas's rules must outlast it. */
    Settings settings = settings_copy(machine_settings(machine));
    run.canvas = (Canvas){machine_out(machine), settings.reducer.rules};
    char *path = value_exists(file) ? string_copy_text(file.string) : NULL;
    bool is_shown = show_at(&run, path);
    free(path);
    settings_free(&settings);
    return is_shown;
}
