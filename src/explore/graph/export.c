/* A reduction graph for Graphviz or Mermaid. The strategy's path is bold, a normal form has a
 * double border, a state that the bound left unexplored has a dashed one, and a fork that never
 * rejoins is tinted. */
#include "explore/graph/graph_view.h"

#include "base/interrupt.h"
#include "explore/graph/survey.h"
#include "text/number_text.h"
#include "view/escape.h"
#include "view/figure/capacity.h"

#include <inttypes.h>

enum { MOST_STATES_LAID_OUT = 500, MOST_EDGES_LAID_OUT = 3000, MOST_EXPORTED_BYTES = 200000000 };

typedef enum { KIND_INNER, KIND_NORMAL, KIND_UNEXPLORED, KIND_COUNT } StateKind;

static const char advice[] =
    "`set states = 100` draws the start of the graph, and `as dot` exports all of it";

typedef struct {
    const char *opening;
    const char *line_break;
    void (*escape)(Buffer *buffer, const char *text);
    const char *state[KIND_COUNT][2]; /* what goes before and after the label */
    const char *route_state;          /* these two formats take the state's id */
    const char *fork_state;
    void (*append_edge)(Buffer *buffer, const GraphEdge *edge, const char *label, bool is_on_route);
    const char *closing;
} Dialect;

static void append_dot_edge(Buffer *buffer, const GraphEdge *edge, const char *label,
                            bool is_on_route)
{
    buffer_printf(buffer, "    s%" PRIu32 " -> s%" PRIu32 " [label=\" %s\"%s];\n", edge->from,
                  edge->to, label, is_on_route ? ", color=\"#0b5fa5\", penwidth=3" : "");
}

static void append_mermaid_edge(Buffer *buffer, const GraphEdge *edge, const char *label,
                                bool is_on_route)
{
    buffer_printf(buffer, "    s%" PRIu32 " %s|%s| s%" PRIu32 "\n", edge->from,
                  is_on_route ? "==>" : "-->", label, edge->to);
}

static const Dialect dot = {
    .opening = "digraph reductions {\n"
               "    node [shape=box, style=rounded, fontname=\"monospace\", fontsize=12];\n"
               "    edge [fontname=\"sans-serif\", fontsize=10, color=\"#666666\"];\n",
    .line_break = "\\n",
    .escape = escape_dot,
    .state = {[KIND_INNER] = {" [label=\"", "\"];"},
              [KIND_NORMAL] = {" [label=\"", "\", peripheries=2];"},
              [KIND_UNEXPLORED] = {" [label=\"", "\", style=\"rounded,dashed\"];"}},
    .route_state = "    s%zu [color=\"#0b5fa5\", penwidth=2];\n",
    .fork_state = "    s%zu [style=\"rounded,filled\", fillcolor=\"#ffdcc2\"];\n"
                  "    graph [fontname=\"sans-serif\", fontsize=11, "
                  "label=\"\\nThe tinted state is a fork that never rejoins.\"];\n",
    .append_edge = append_dot_edge,
    .closing = "}\n",
};

static const Dialect mermaid = {
    .opening = "flowchart TD\n",
    .line_break = "<br>",
    .escape = escape_mermaid,
    .state = {[KIND_INNER] = {"(\"", "\")"},
              [KIND_NORMAL] = {"[[\"", "\"]]"},
              [KIND_UNEXPLORED] = {"(\"", "\"):::unexplored"}},
    .route_state = "    class s%zu route\n",
    .fork_state = "    style s%zu fill:#ffdcc2,color:#1f2933\n",
    .append_edge = append_mermaid_edge,
    .closing = "    classDef route stroke:#0b5fa5,stroke-width:3px\n"
               "    classDef unexplored stroke-dasharray:4 4\n",
};

typedef struct {
    Buffer *buffer;
    const Dialect *dialect;
    const Graph *graph;
    Annotator *annotator;
    Buffer label;
    Buffer note;
} Exporter;

static StateKind kind_of(const GraphState *state)
{
    if (!state->is_explored) {
        return KIND_UNEXPLORED;
    }
    return state->edge_count > 0 ? KIND_INNER : KIND_NORMAL;
}

static bool label_state(Exporter *exporter, const GraphState *state, Error *error)
{
    const Rules *rules = &exporter->graph->rules;
    Buffer *label = &exporter->label;
    buffer_truncate(label, 0);
    number_append_text(label, state->number);
    if (kind_of(state) == KIND_NORMAL && !rules->system) {
        int64_t magnitude = 0;
        if (!rules_magnitude(rules, state->number, &magnitude, error)) {
            return false;
        }
        buffer_printf(label, "%smagnitude %" PRId64, exporter->dialect->line_break, magnitude);
    }
    if (!annotator_note(exporter->annotator, state->number, &exporter->note, error)) {
        return false;
    }
    buffer_append(label, exporter->note.length > 0 ? exporter->dialect->line_break : "");
    exporter->dialect->escape(label, buffer_text(&exporter->note));
    return true;
}

static void append_edges(Exporter *exporter, StateId id)
{
    const Dialect *dialect = exporter->dialect;
    for (GraphEdge edge = {.from = id}; graph_next_edge(exporter->graph, &edge);) {
        bool is_on_route = exporter->graph->states.items[id].route_next == edge.to;
        buffer_truncate(&exporter->label, 0);
        graph_append_move(&exporter->label, &edge.redex);
        dialect->append_edge(exporter->buffer, &edge, buffer_text(&exporter->label), is_on_route);
    }
}

static bool append_state(Exporter *exporter, StateId id, Error *error)
{
    const GraphState *state = &exporter->graph->states.items[id];
    if (!interrupt_check(error) || !label_state(exporter, state, error)) {
        return false;
    }
    buffer_printf(exporter->buffer, "    s%" PRIu32 "%s%s%s\n", id,
                  exporter->dialect->state[kind_of(state)][0], buffer_text(&exporter->label),
                  exporter->dialect->state[kind_of(state)][1]);
    if (state->is_on_route) {
        buffer_printf(exporter->buffer, exporter->dialect->route_state, (size_t)id);
    }
    append_edges(exporter, id);
    if (exporter->buffer->length > MOST_EXPORTED_BYTES) {
        error_set_limit(error, "the exported graph has", MOST_EXPORTED_BYTES, "byte");
        return false;
    }
    return true;
}

static bool append_graph(Exporter *exporter, Error *error)
{
    buffer_append(exporter->buffer, exporter->dialect->opening);
    for (StateId id = 0; id < exporter->graph->states.count; id++) {
        if (!append_state(exporter, id, error)) {
            return false;
        }
    }
    Survey survey = survey_graph(exporter->graph);
    if (survey.fork != NO_STATE) {
        buffer_printf(exporter->buffer, exporter->dialect->fork_state, (size_t)survey.fork);
    }
    survey_free(&survey);
    buffer_append(exporter->buffer, exporter->dialect->closing);
    return true;
}

static bool check_layout(size_t count, size_t most, const char *noun, Error *error)
{
    if (count > most) {
        error_set_limit(error, "this figure would have", most, noun);
        error_hint(error, "%s", advice);
    }
    return count <= most;
}

bool graph_append_diagram(Buffer *buffer, const Graph *graph, FormatKind format,
                          Annotator *annotator, Error *error)
{
    bool is_mermaid = format == FORMAT_MERMAID;
    if (format == FORMAT_SVG &&
        !(check_layout(graph->states.count, MOST_STATES_LAID_OUT, "state", error) &&
          check_layout(graph->edges.count, MOST_EDGES_LAID_OUT, "step", error))) {
        return false;
    }
    if (is_mermaid && !capacity_check_mermaid(graph->edges.count, 0, advice, error)) {
        return false;
    }
    size_t start = buffer->length;
    Exporter exporter = {buffer, is_mermaid ? &mermaid : &dot, graph, .annotator = annotator};
    bool is_whole =
        append_graph(&exporter, error) &&
        (!is_mermaid || capacity_check_mermaid(0, buffer->length - start, advice, error));
    if (!is_whole) {
        buffer_truncate(buffer, start);
    }
    buffer_free(&exporter.label);
    buffer_free(&exporter.note);
    return is_whole;
}

bool graph_check_svg(const Buffer *svg, Error *error)
{
    return capacity_check_svg(svg_stated_size(buffer_text(svg)), advice, error);
}
