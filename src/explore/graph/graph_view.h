/* Showing a reduction graph whose strategy has been followed. An annotator may be NULL. */
#ifndef EXPLORE_GRAPH_GRAPH_VIEW_H
#define EXPLORE_GRAPH_GRAPH_VIEW_H

#include "explore/graph/graph.h"
#include "view/view.h"

/* The states, the normal forms, a cycle, a fork that never rejoins, and whether it is confluent;
 * with a drawing if it is small. */
bool graph_write_text(Writer *out, const Graph *graph, Annotator *annotator, Error *error);

/* The same without the drawing, to go beside a figure. */
bool graph_write_summary(Writer *out, const Graph *graph, Annotator *annotator, Error *error);

/* Mermaid, or DOT. For FORMAT_SVG it is DOT too, and fails if Graphviz would take too long. */
bool graph_append_diagram(Buffer *buffer, const Graph *graph, FormatKind format,
                          Annotator *annotator, Error *error);

/* Fails if the SVG that Graphviz made of that is too large to open. */
bool graph_check_svg(const Buffer *svg, Error *error);

#endif
