/* draw, graph and compare: the views that start from one number. */
#include "explore/compare/comparison.h"
#include "explore/graph/graph_view.h"
#include "lang/builtins/builtin.h"
#include "lang/machine/view_run.h"
#include "lang/value/list.h"
#include "lang/value/string.h"
#include "view/layout.h"

enum { MAX_MARKED_PLACES = 2 * MAX_DRAWN_LEAVES }; /* more than any tree that is drawn has */

/* Whether a failure was only that of a figure too large for the host, and is now forgotten. */
static bool falls_back_to_text(const ViewRun *run)
{
    if (!run->is_figure || run->machine->error->class != ERROR_LIMIT) {
        return false;
    }
    error_clear(run->machine->error);
    return true;
}

static Canvas with_text_output(const ViewRun *run, Canvas canvas)
{
    canvas.out = run->machine->host->out;
    return canvas;
}

/* A clause takes a list, or one item by itself. */
static size_t count_items(Value items)
{
    return items.type == VALUE_LIST ? list_count(items.list) : 1;
}

static Value item_at(Value items, size_t index)
{
    return items.type == VALUE_LIST ? list_get(items.list, index) : value_retain(items);
}

static bool read_places(const ViewRun *run, const Number *number, Highlights *places)
{
    Value paths = run->clauses[CLAUSE_MARKING];
    if (count_items(paths) > MAX_MARKED_PLACES) {
        error_set_limit(run->machine->error, "`marking` has", MAX_MARKED_PLACES, "path");
        return view_fail_at(run, CLAUSE_MARKING);
    }
    for (size_t i = 0; i < count_items(paths); i++) {
        Value text = item_at(paths, i);
        Path path;
        bool is_path = value_to_path(text, number, &path, run->machine->error);
        value_release(text);
        if (!is_path) {
            return view_fail_at(run, CLAUSE_MARKING);
        }
        ARRAY_PUSH(places, highlight_place(number, &path, &run->canvas.rules));
    }
    return true;
}

static bool show_tree(const ViewRun *run, const Number *number)
{
    Error *error = run->machine->error;
    Highlights places = {0};
    const Highlights *chosen = value_exists(run->clauses[CLAUSE_MARKING]) ? &places : NULL;
    Canvas text = with_text_output(run, run->canvas);
    bool is_shown = (!chosen || read_places(run, number, &places)) &&
                    (view_draw(run->format, &run->canvas, number, chosen, run->showing, error) ||
                     (falls_back_to_text(run) &&
                      view_draw(FORMAT_TEXT, &text, number, chosen, run->showing, error)));
    free(places.items);
    return is_shown;
}

static bool append_svg(const ViewRun *run, const Graph *graph)
{
    Host *host = run->machine->host;
    Error *error = run->machine->error;
    Buffer dot = {0};
    Buffer svg = {0};
    bool is_drawn = graph_append_diagram(&dot, graph, FORMAT_SVG, run->showing, error) &&
                    host->render_dot(host, &dot, &svg, error) && graph_check_svg(&svg, error);
    buffer_append(&run->canvas.out->text, is_drawn ? buffer_text(&svg) : "");
    buffer_free(&dot);
    buffer_free(&svg);
    return is_drawn;
}

static bool write_graph(const ViewRun *run, const Graph *graph)
{
    Error *error = run->machine->error;
    if (run->is_figure) {
        return (append_svg(run, graph) || falls_back_to_text(run)) &&
               graph_write_summary(run->machine->host->out, graph, run->showing, error);
    }
    if (run->format == FORMAT_TEXT) {
        return graph_write_text(run->canvas.out, graph, run->showing, error);
    }
    if (run->format == FORMAT_SVG) {
        return append_svg(run, graph);
    }
    return graph_append_diagram(&run->canvas.out->text, graph, run->format, run->showing, error);
}

static bool show_graph(const ViewRun *run, const Number *start)
{
    Reducer reducer = {.rules = run->canvas.rules, .progress = run->settings.reducer.progress};
    size_t state_limit = (size_t)settings_integer(&run->settings, SETTING_STATES);
    Graph graph;
    if (!graph_explore(&graph, start, &reducer, state_limit, run->machine->error)) {
        return false;
    }
    bool is_shown = graph_follow_strategy(&graph, run->machine->error) && write_graph(run, &graph);
    graph_free(&graph);
    return is_shown;
}

/* What follows `under`. The rules borrow from the items of the clause. */
typedef struct {
    NamedRules rivals[MAX_COMPARED_RULES];
    Buffer names[MAX_COMPARED_RULES];
    size_t count;
} Rivals;

static bool vary_rules(const ViewRun *run, Value variant, Rules *rules)
{
    Settings settings = settings_copy(&run->settings);
    bool is_varied = settings_vary(&settings, variant, run->machine->error);
    *rules = settings.reducer.rules;
    settings_free(&settings);
    return is_varied;
}

static bool add_rival(const ViewRun *run, Rivals *rivals, Value variant)
{
    NamedRules *rival = &rivals->rivals[rivals->count];
    Buffer *name = &rivals->names[rivals->count++];
    if (!vary_rules(run, variant, &rival->rules)) {
        return false;
    }
    if (variant.type == VALUE_STRING) {
        buffer_append_bytes(name, variant.string->text, variant.string->length);
    } else if (function_name(variant.function)) {
        buffer_append(name, function_name(variant.function));
    } else {
        buffer_printf(name, "function %zu", rivals->count);
    }
    rival->name = buffer_text(name);
    return true;
}

static bool add_rivals(const ViewRun *run, Rivals *rivals, Value variants)
{
    bool goes_on = true;
    for (size_t i = 0; goes_on && i < count_items(variants); i++) {
        if (rivals->count == MAX_COMPARED_RULES) {
            error_set_limit(run->machine->error, "the comparison has", MAX_COMPARED_RULES,
                            "reduction");
            return false;
        }
        Value variant = item_at(variants, i);
        goes_on = variant.type == VALUE_LIST ? add_rivals(run, rivals, variant)
                                             : add_rival(run, rivals, variant);
        value_release(variant);
    }
    return goes_on;
}

static bool read_rivals(const ViewRun *run, Rivals *rivals)
{
    Error *error = run->machine->error;
    if (add_rivals(run, rivals, run->clauses[CLAUSE_UNDER]) && rivals->count < 2) {
        error_set(error, ERROR_RUNTIME, "`compare` needs two strategies or mistakes, or more");
        error_hint(error, "as in `under \"puzzle\", \"leftmost\"`");
    }
    return error->class == ERROR_NONE || view_fail_at(run, CLAUSE_UNDER);
}

static bool show_comparison(const ViewRun *run, const Number *start)
{
    Error *error = run->machine->error;
    Rivals *rivals = memory_zeroed(1, sizeof *rivals); /* too large for a stack that may nest */

    /* Each rival has a strategy and a mistake of its own, so they share only the other settings. */
    Canvas canvas = run->canvas;
    Value no_mistake = value_string("none", sizeof "none" - 1, error);
    bool is_shown = vary_rules(run, no_mistake, &canvas.rules) && read_rivals(run, rivals);
    Canvas text = with_text_output(run, canvas);
    is_shown = is_shown &&
               (compare_write(run->format, &canvas, start, rivals->rivals, rivals->count,
                              run->showing, error) ||
                (falls_back_to_text(run) && compare_write(FORMAT_TEXT, &text, start, rivals->rivals,
                                                          rivals->count, run->showing, error)));
    for (size_t i = 0; i < rivals->count; i++) {
        buffer_free(&rivals->names[i]);
    }
    value_release(no_mistake);
    free(rivals);
    return is_shown;
}

bool view_show_number(const ViewRun *run)
{
    Number *number = view_evaluate_number(run);
    bool is_shown = false;
    if (number && run->form->kind == VIEW_DRAW) {
        is_shown = show_tree(run, number);
    } else if (number && run->form->kind == VIEW_GRAPH) {
        is_shown = show_graph(run, number);
    } else if (number) {
        is_shown = show_comparison(run, number);
    }
    number_release(number);
    return is_shown;
}
