/* A small graph in the terminal, drawn like the history of a repository:
 *
 *     ●─┐  1  [10,11]        L → 2, R → 3
 *     ● │  2  [[5,5],11]     R → 4
 *     ├─○  3  [10,[5,6]]     L → 4
 *     ●    4  [[5,5],[5,6]]  reduced
 */
#ifndef EXPLORE_GRAPH_RAILS_H
#define EXPLORE_GRAPH_RAILS_H

#include "explore/graph/graph.h"
#include "view/viewer.h"

/* Writes nothing of a graph that is too large. */
bool rails_write(Writer *out, const Graph *graph, bool has_cycle, Annotator *annotator,
                 Error *error);

#endif
