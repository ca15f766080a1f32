/* The tree as nodes and edges, for programs that place them by themselves. */
#include "view/drawing.h"

#include "text/number_text.h"
#include "view/escape.h"
#include "view/figure/figure.h"

#include <inttypes.h>

static const char *const role_names[ROLE_COUNT] = {
    [ROLE_NONE] = "plain",      [ROLE_EXPLODES] = "explodes", [ROLE_SPLITS] = "splits",
    [ROLE_CHANGES] = "changes", [ROLE_CHOSEN] = "chosen",     [ROLE_RECEIVES] = "receives",
};

typedef struct {
    size_t index;
    const Number *number;
    Role role;
    bool is_redex;
} Vertex;

static void append_vertices_and_edges(Buffer *buffer, const Drawing *drawing,
                                      void (*append_vertex)(Buffer *, const Vertex *),
                                      void (*append_edge)(Buffer *, size_t, size_t, char))
{
    Layout layout = layout_tree(drawing->number, NULL, (Spacing){1, 0});
    Role *roles = drawing_roles(drawing, &layout);
    const LayoutNode *redex = drawing->step ? layout_node_at(&layout, &drawing->step->path) : NULL;
    for (size_t i = 0; i < layout.count; i++) {
        const LayoutNode *node = &layout.nodes[i];
        append_vertex(buffer, &(Vertex){i, node->number, roles[i], node == redex});
        if (node->parent) {
            char turn = node == node->parent->child[SIDE_LEFT] ? 'L' : 'R';
            append_edge(buffer, (size_t)(node->parent - layout.nodes), i, turn);
        }
    }
    free(roles);
    layout_free(&layout);
}

static void append_dot_vertex(Buffer *buffer, const Vertex *vertex)
{
    const RoleColours *colours = &role_colours[vertex->role];
    buffer_printf(buffer, "    n%zu [", vertex->index);
    if (number_is_pair(vertex->number)) {
        buffer_printf(buffer, "shape=point, width=0.12, fillcolor=\"#%06x\"", colours->line);
    } else {
        buffer_printf(buffer, "label=\"%" PRId64 "\", fillcolor=\"#%06x\"",
                      number_value(vertex->number), colours->fill);
    }
    if (vertex->role != ROLE_NONE) {
        buffer_printf(buffer, ", color=\"#%06x\", penwidth=2", colours->line);
    }
    if (vertex->is_redex) {
        buffer_printf(buffer, ", xlabel=\"%s\"", role_names[vertex->role]);
    }
    buffer_append(buffer, "];\n");
}

static void append_dot_edge(Buffer *buffer, size_t parent, size_t child, char turn)
{
    buffer_printf(buffer, "    n%zu -> n%zu [label=\"%c\"];\n", parent, child, turn);
}

void draw_dot(Buffer *buffer, const Drawing *drawing)
{
    buffer_append(buffer, "digraph snailfish {\n"
                          "    graph [ordering=out, splines=line, nodesep=0.2, ranksep=0.15];\n");
    buffer_printf(buffer,
                  "    node [shape=circle, style=filled, width=0.4, margin=0.02, color=\"#%06x\", "
                  "fontname=Helvetica];\n"
                  "    edge [arrowhead=none, color=\"#%06x\", fontcolor=\"#%06x\", "
                  "fontname=Helvetica, fontsize=10];\n",
                  role_colours[ROLE_NONE].line, role_colours[ROLE_NONE].line, COLOUR_FAINT);
    append_vertices_and_edges(buffer, drawing, append_dot_vertex, append_dot_edge);
    if (drawing->note) {
        buffer_append(buffer, "    graph [fontname=monospace, label=\"");
        escape_dot(buffer, drawing->note);
        buffer_append(buffer, "\"];\n");
    }
    buffer_append(buffer, "}\n");
}

static void append_mermaid_vertex(Buffer *buffer, const Vertex *vertex)
{
    bool is_pair = number_is_pair(vertex->number);
    buffer_printf(buffer, "    n%zu%s\"", vertex->index, is_pair ? "((" : "(");
    if (!is_pair) {
        number_append_text(buffer, vertex->number);
    }
    if (is_pair || vertex->is_redex) {
        buffer_printf(buffer, "%s%s", is_pair && vertex->is_redex ? "" : " ",
                      vertex->is_redex ? role_names[vertex->role] : "");
    }
    buffer_append(buffer, is_pair ? "\"))" : "\")");
    if (vertex->role != ROLE_NONE) {
        buffer_printf(buffer, ":::%s", role_names[vertex->role]);
    }
    buffer_append_char(buffer, '\n');
}

static void append_mermaid_edge(Buffer *buffer, size_t parent, size_t child, char turn)
{
    buffer_printf(buffer, "    n%zu ---|%c| n%zu\n", parent, turn, child);
}

void draw_mermaid(Buffer *buffer, const Drawing *drawing)
{
    buffer_append(buffer, "flowchart TD\n");
    append_vertices_and_edges(buffer, drawing, append_mermaid_vertex, append_mermaid_edge);
    if (drawing->note) {
        buffer_append(buffer, "    note[\" ");
        escape_mermaid(buffer, drawing->note);
        buffer_append(buffer, "\"]\n");
    }
    bool has_highlights = drawing->step || drawing->places;
    for (Role role = ROLE_NONE + 1; has_highlights && role < ROLE_COUNT; role++) {
        buffer_printf(
            buffer, "    classDef %s fill:#%06x,stroke:#%06x,stroke-width:3px,color:#%06x\n",
            role_names[role], role_colours[role].fill, role_colours[role].line, COLOUR_TEXT);
    }
}
