#include "explore/graph/graph_view.h"

#include "base/wrap.h"
#include "view/terminal/number_style.h"

#include <inttypes.h>
#include <string.h>

static void append_size(Buffer *report, const Graph *graph)
{
    if (!rules_are_puzzle(&graph->rules)) {
        buffer_append(report, "not the puzzle's rules: ");
        rules_append_changes(report, &graph->rules);
        buffer_append_char(report, '\n');
    }
    buffer_append(report, graph->is_whole ? "" : "stopped at ");
    buffer_append_count(report, graph->states.count, "state");
    if (graph->is_whole) {
        buffer_append(report, ", ");
        buffer_append_count(report, graph->normal_forms.count, "normal form");
    } else {
        buffer_append(report, "; the rest is unknown (`set states = N` looks further)");
    }
    buffer_append_char(report, '\n');
}

static bool append_form(Buffer *report, const Graph *graph, const Number *form, const Style *style,
                        Error *error)
{
    int64_t magnitude = 0;
    if (!rules_magnitude(&graph->rules, form, &magnitude, error)) {
        return false;
    }
    Buffer prose = {0};
    buffer_printf(&prose, "magnitude %" PRId64, magnitude);
    bool fits =
        strlen("normal form , ") + number_text_width(form) + prose.length <= (size_t)style->columns;
    buffer_append(report, "\nnormal form ");
    number_append_styled(report, form, &graph->rules, style);
    buffer_append(report, fits ? ", " : "\n  ");
    if (number_equal(form, graph->route_end)) {
        buffer_printf(&prose, "\nthe %s strategy reaches it in ", graph->rules.strategy->name);
        buffer_append_count(&prose, graph->route_steps, "step");
    }
    wrap_append(report, buffer_text(&prose), 2, (size_t)style->columns);
    buffer_free(&prose);
    return true;
}

static void append_shortest_path(Buffer *report, const Graph *graph, StateId end,
                                 const Style *style)
{
    ARRAY(StateId) backwards = {0};
    for (StateId id = end; id != 0; id = graph->states.items[id].parent) {
        ARRAY_PUSH(&backwards, id);
    }
    Buffer text = {0};
    buffer_append(&text, "shortest path, ");
    buffer_append_count(&text, backwards.count, "step");
    for (size_t i = backwards.count; i > 0; i--) {
        StateId to = backwards.items[i - 1];
        Edge edge = {.from = graph->states.items[to].parent};
        while (graph_next_edge(graph, &edge) && edge.to != to) {
        }
        buffer_append(&text, i == backwards.count ? ": " : ", ");
        graph_append_move(&text, &edge.redex);
    }
    buffer_append(report, "  ");
    wrap_append(report, buffer_text(&text), 2, (size_t)style->columns);
    buffer_free(&text);
    free(backwards.items);
}

/* Two normal forms settle the question even in part of a graph. One does not. */
static const char *verdict(const Graph *graph, size_t known_forms)
{
    if (known_forms > 1) {
        return "not confluent: the result depends on the order of the steps";
    }
    return graph->is_whole ? "confluent: every order of steps ends in the same number"
                           : "unknown whether another order of steps ends in another number";
}

static bool write_forms(Buffer *report, const Graph *graph, const Canvas *canvas, Error *error)
{
    size_t known_forms = graph->normal_forms.count;
    bool has_route_end = false;
    for (size_t i = 0; i < graph->normal_forms.count; i++) {
        StateId id = graph->normal_forms.items[i];
        has_route_end |= graph->states.items[id].is_on_route;
        if (!append_form(report, graph, graph->states.items[id].number, &canvas->out->style,
                         error)) {
            return false;
        }
        append_shortest_path(report, graph, id, &canvas->out->style);
        if (!writer_flush(canvas->out, error)) {
            return false;
        }
    }
    if (!has_route_end &&
        !append_form(report, graph, graph->route_end, &canvas->out->style, error)) {
        return false;
    }
    buffer_append_char(report, '\n');
    wrap_append(report, verdict(graph, known_forms + !has_route_end), 0,
                (size_t)canvas->out->style.columns);
    return writer_flush(canvas->out, error);
}

bool graph_write_report(const Graph *graph, const Canvas *canvas, Error *error)
{
    Buffer *report = &canvas->out->text;
    append_size(report, graph);
    graph_append_drawing(report, graph, &canvas->out->style);
    return write_forms(report, graph, canvas, error);
}
