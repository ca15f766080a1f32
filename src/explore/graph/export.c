/* A reduction graph for Graphviz or Mermaid. The strategy's path is bold, a normal form has a
 * double border, and a state that the bound left unexplored has a dashed one. */
#include "explore/graph/graph_view.h"

#include "base/interrupt.h"
#include "text/number_writer.h"

#include <inttypes.h>

enum { MOST_STATES_LAID_OUT = 500, MOST_EXPORTED_BYTES = 200000000 };

typedef enum { KIND_INNER, KIND_NORMAL, KIND_UNEXPLORED, KIND_COUNT } Kind;

/* The formats take a state's id and its label, or an edge's origin, label and target. */
typedef struct {
    const char *opening;
    const char *line_break;
    const char *state[KIND_COUNT];
    const char *route_mark;
    const char *edge;
    const char *route_edge;
    const char *closing;
} Dialect;

static const Dialect dot = {
    .opening = "digraph reductions {\n"
               "    node [shape=box, style=rounded, fontname=\"monospace\", fontsize=12];\n"
               "    edge [fontname=\"sans-serif\", fontsize=10, color=\"#666666\"];\n",
    .line_break = "\\n",
    .state = {"    s%zu [label=\"%s\"];\n", "    s%zu [label=\"%s\", peripheries=2];\n",
              "    s%zu [label=\"%s\", style=\"rounded,dashed\"];\n"},
    .route_mark = "    s%zu [color=\"#0b5fa5\", penwidth=2];\n",
    .edge = "    s%1$zu -> s%3$zu [label=\" %2$s\"];\n",
    .route_edge = "    s%1$zu -> s%3$zu [label=\" %2$s\", color=\"#0b5fa5\", penwidth=3];\n",
    .closing = "}\n",
};

static const Dialect mermaid = {
    .opening = "flowchart TD\n",
    .line_break = "<br>",
    .state = {"    s%zu(\"%s\")\n", "    s%zu[[\"%s\"]]\n", "    s%zu(\"%s\"):::unexplored\n"},
    .route_mark = "    class s%zu route\n",
    .edge = "    s%zu -->|%s| s%zu\n",
    .route_edge = "    s%zu ==>|%s| s%zu\n",
    .closing = "    classDef route stroke:#0b5fa5,stroke-width:3px\n"
               "    classDef unexplored stroke-dasharray:4 4\n",
};

static Kind kind_of(const Graph *graph, const State *state)
{
    if (state->edge_count > 0) {
        return KIND_INNER;
    }
    return redex_exists(state->number, &graph->rules) ? KIND_UNEXPLORED : KIND_NORMAL;
}

static bool append_state(Buffer *buffer, const Dialect *dialect, const Graph *graph, size_t id,
                         Error *error)
{
    const State *state = &graph->states.items[id];
    Kind kind = kind_of(graph, state);
    int64_t magnitude = 0;
    if (kind == KIND_NORMAL && !rules_magnitude(&graph->rules, state->number, &magnitude, error)) {
        return false;
    }
    Buffer label = {0};
    number_append_text(&label, state->number);
    if (kind == KIND_NORMAL) {
        buffer_printf(&label, "%smagnitude %" PRId64, dialect->line_break, magnitude);
    }
    buffer_printf(buffer, dialect->state[kind], id, buffer_text(&label));
    if (state->is_on_route) {
        buffer_printf(buffer, dialect->route_mark, id);
    }
    buffer_free(&label);
    return true;
}

static void append_edges(Buffer *buffer, const Dialect *dialect, const Graph *graph, StateId id)
{
    Buffer label = {0};
    for (Edge edge = {.from = id}; graph_next_edge(graph, &edge);) {
        bool is_on_route = graph->states.items[id].route_next == edge.to;
        buffer_truncate(&label, 0);
        graph_append_move(&label, &edge.redex);
        buffer_printf(buffer, is_on_route ? dialect->route_edge : dialect->edge, (size_t)id,
                      buffer_text(&label), (size_t)edge.to);
    }
    buffer_free(&label);
}

bool graph_append_export(Buffer *buffer, const Graph *graph, FormatKind format, Error *error)
{
    if (format == FORMAT_SVG && graph->states.count > MOST_STATES_LAID_OUT) {
        error_set_limit(error, "this figure would have", MOST_STATES_LAID_OUT, "state");
        error_hint(
            error,
            "`set states = 100` draws the start of the graph, and `as dot` exports all of it");
        return false;
    }
    const Dialect *dialect = format == FORMAT_MERMAID ? &mermaid : &dot;
    buffer_append(buffer, dialect->opening);
    for (StateId id = 0; id < graph->states.count; id++) {
        if (!interrupt_check(error) || !append_state(buffer, dialect, graph, id, error)) {
            return false;
        }
        append_edges(buffer, dialect, graph, id);
        if (buffer->length > MOST_EXPORTED_BYTES) {
            error_set_limit(error, "the exported graph has", MOST_EXPORTED_BYTES, "byte");
            return false;
        }
    }
    buffer_append(buffer, dialect->closing);
    return true;
}
