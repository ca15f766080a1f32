/* Showing a reduction graph whose strategy has been followed. */
#ifndef EXPLORE_GRAPH_GRAPH_VIEW_H
#define EXPLORE_GRAPH_GRAPH_VIEW_H

#include "explore/graph/graph.h"
#include "view/view.h"

/* The states, the normal forms and the verdict on confluence, with a drawing if it is small. */
bool graph_write_report(const Graph *graph, const Canvas *canvas, Error *error);

/* A state a row, with the steps as rails down the left. Appends nothing to a graph too large. */
void graph_append_drawing(Buffer *buffer, const Graph *graph, const Style *style);

/* Mermaid, or DOT. For FORMAT_SVG it is DOT too, and fails if Graphviz would take too long. */
bool graph_append_export(Buffer *buffer, const Graph *graph, FormatKind format, Error *error);

#endif
