/* draw, trace, explain, step and graph: deciding what to show, and where it goes. */
#include "lang/run/machine.h"

#include "explore/graph/graph_view.h"

#include <string.h>

/* Passes events on to a viewer, and remembers whether there were any. */
typedef struct {
    Observer observer;
    Viewer *viewer;
    bool has_seen_any;
} Relay;

static bool relay_event(Observer *observer, const Event *event, Error *error)
{
    Relay *relay = (Relay *)observer;
    relay->has_seen_any = true;
    return relay->viewer->observer.observe(&relay->viewer->observer, event, error);
}

static bool is_number_to_reduce(const Expr *expr, Value value)
{
    return value.type == VALUE_PAIR || (value.type == VALUE_INTEGER && !is_computed(expr));
}

static bool watch_value(Interpreter *interpreter, const Expr *expr, const Relay *relay)
{
    const Reducer *reducer = &interpreter->settings.reducer;
    Value value = evaluate(interpreter, expr);
    bool has_succeeded = value_exists(value);
    Number *number = is_number_to_reduce(expr, value) ? value_to_number(value) : NULL;
    if (number && (!relay->has_seen_any || redex_exists(number, &reducer->rules))) {
        Number *reduced = reduce(reducer, number, interpreter->error);
        has_succeeded = reduced != NULL;
        number_release(reduced);
    }
    number_release(number);
    value_release(value);
    return has_succeeded;
}

/* With nothing to show, a file is better left as it is, and an empty trace needs a word. */
static bool accept_nothing(Interpreter *interpreter, const Statement *statement)
{
    if (statement->exprs->next) {
        error_set(interpreter->error, ERROR_RUNTIME,
                  "this reduces nothing, so no file was written");
        error_hint(interpreter->error, "give it a sum of pairs, or an unreduced number");
        return false;
    }
    if (statement->view.kind == VIEW_TRACE && interpreter->host->note) {
        interpreter->host->note(interpreter->host,
                                "this reduces nothing, so there is nothing to trace");
    }
    return true;
}

/* Evaluates with the viewer watching, then finishes and frees the viewer. */
static bool watch(Interpreter *interpreter, const Statement *statement, Viewer *viewer)
{
    const Expr *expr = statement->exprs;
    Relay relay = {{relay_event}, viewer, false};
    Number *measured = NULL;
    bool has_succeeded = false;
    interpreter->settings.reducer.observer = &relay.observer;
    if (measured_operand(expr)) {
        measured = evaluate_number(interpreter, measured_operand(expr), "what mag measures");
        has_succeeded = measured != NULL;
    } else {
        has_succeeded = watch_value(interpreter, expr, &relay);
    }
    interpreter->settings.reducer.observer = NULL;
    if (has_succeeded && !relay.has_seen_any && (!measured || statement->view.kind == VIEW_TRACE)) {
        has_succeeded = accept_nothing(interpreter, statement);
    }
    has_succeeded = has_succeeded && viewer->finish(viewer, measured, interpreter->error);
    viewer->free(viewer);
    number_release(measured);
    return has_succeeded;
}

static bool show_reductions(Interpreter *interpreter, const Statement *statement, FormatKind format,
                            const Canvas *canvas)
{
    Host *host = interpreter->host;
    Number *shown = NULL;
    Viewer *viewer = NULL;
    if (statement->view.kind == VIEW_STEP && canvas->out == host->out) {
        viewer = host->open_stepper(host, canvas, &shown);
    }
    if (!viewer) {
        viewer = viewer_open(statement->view.kind, format, canvas);
    }
    bool is_shown = watch(interpreter, statement, viewer);
    if (shown) {
        bind_global(interpreter, interpreter->last_value, value_from_number(shown));
    }
    return is_shown;
}

/* `graph a + b` starts from [a,b]: the sum itself would have nothing left to explore. */
static Number *evaluate_graph_start(Interpreter *interpreter, const Expr *expr)
{
    const Link *addition = expr_last_addition(expr);
    if (!addition) {
        return evaluate_number(interpreter, expr, "what `graph` explores");
    }
    Value left = evaluate_chain_until(interpreter, expr, addition);
    Value right = value_exists(left) ? evaluate(interpreter, addition->operand) : NO_VALUE;
    if (left.type == VALUE_PAIR && right.type == VALUE_PAIR) {
        return number_pair(left.pair, right.pair);
    }
    Value sum = apply_link(interpreter, expr, addition, left, right);
    return require_number(interpreter, expr, sum, "what `graph` explores");
}

static bool write_graph(Interpreter *interpreter, const Graph *graph, FormatKind format,
                        const Canvas *canvas)
{
    if (format == FORMAT_TEXT) {
        return graph_write_report(graph, canvas, interpreter->error);
    }
    Buffer text = {0};
    bool is_written = graph_append_export(&text, graph, format, interpreter->error);
    if (is_written && format == FORMAT_SVG) {
        is_written = interpreter->host->render_dot(interpreter->host, &text, &canvas->out->text,
                                                   interpreter->error);
    } else if (is_written) {
        buffer_append(&canvas->out->text, buffer_text(&text));
    }
    buffer_free(&text);
    return is_written;
}

static bool show_graph(Interpreter *interpreter, const Expr *expr, FormatKind format,
                       const Canvas *canvas)
{
    const Settings *settings = &interpreter->settings;
    Number *start = evaluate_graph_start(interpreter, expr);
    Graph graph;
    bool is_shown = start && graph_explore(&graph, start, &settings->reducer,
                                           (size_t)settings->state_limit, interpreter->error);
    if (is_shown) {
        is_shown = graph_follow_strategy(&graph, interpreter->error) &&
                   write_graph(interpreter, &graph, format, canvas);
        graph_free(&graph);
    }
    number_release(start);
    return is_shown;
}

static bool show(Interpreter *interpreter, const Statement *statement, FormatKind format,
                 const Canvas *canvas)
{
    if (statement->view.kind == VIEW_GRAPH) {
        return show_graph(interpreter, statement->exprs, format, canvas);
    }
    if (statement->view.kind != VIEW_DRAW) {
        return show_reductions(interpreter, statement, format, canvas);
    }
    Number *number = evaluate_number(interpreter, statement->exprs, "what `draw` shows");
    bool is_shown = number && view_draw(format, canvas, number, interpreter->error);
    number_release(number);
    return is_shown;
}

static bool show_in_file(Interpreter *interpreter, const Statement *statement, FormatKind format,
                         const char *path)
{
    Host *host = interpreter->host;
    Writer *file = host->open_output(host, path, statement->view.overwrite, interpreter->error);
    if (!file) {
        return false;
    }
    bool is_shown =
        show(interpreter, statement, format, &(Canvas){file, interpreter->settings.reducer.rules});
    format_append_signature(&file->text, format);
    return host->close_output(host, file, is_shown, interpreter->error);
}

static bool show_at(Interpreter *interpreter, const Statement *statement, const char *path)
{
    Host *host = interpreter->host;
    const Symbol *name = statement->view.format;
    FormatKind format = FORMAT_TEXT;
    if (!format_choose(statement->view.kind, name ? name->name : NULL, path, &format,
                       interpreter->error)) {
        fail_at(interpreter, name ? statement->view.format_span : statement->span);
        return false;
    }
    if (path && strcmp(path, "-") != 0) {
        return show_in_file(interpreter, statement, format, path);
    }
    return show(interpreter, statement, format,
                &(Canvas){host->out, interpreter->settings.reducer.rules});
}

bool execute_view(Interpreter *interpreter, const Statement *statement)
{
    const Expr *file = statement->exprs->next;
    if (!file) {
        return show_at(interpreter, statement, NULL);
    }
    Value path = evaluate_as(interpreter, file, VALUE_STRING, "a file's name");
    bool is_shown = value_exists(path) && show_at(interpreter, statement, path.string->text);
    value_release(path);
    return is_shown;
}
