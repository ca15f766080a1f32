/* A reduction graph: every state that some order of steps reaches, with equal states merged.
 * Every order ends, so there are no cycles. */
#ifndef EXPLORE_GRAPH_GRAPH_H
#define EXPLORE_GRAPH_GRAPH_H

#include "base/hash_index.h"
#include "base/memory.h"
#include "core/reduce.h"

/* A position in the graph's `states`. The start is 0. */
typedef uint32_t StateId;

typedef struct {
    Number *number;
    size_t first_edge; /* its edges stand together, one for each redex from left to right */
    uint32_t edge_count;
    StateId parent;     /* the state before it on a shortest path */
    StateId route_next; /* where the strategy goes from here; 0 if it does not */
    bool is_on_route;
} State;

typedef struct {
    Rules rules;
    ARRAY(State) states; /* nearest to the start first */
    ARRAY(StateId) edges;
    ARRAY(StateId) normal_forms;
    bool is_whole; /* false if the search stopped at its bound */
    HashIndex index;

    Number *route_end; /* what the strategy reaches, within the bound or not */
    size_t route_steps;
} Graph;

/* Searches breadth first, up to `state_limit` states. On failure there is nothing to free. */
bool graph_explore(Graph *graph, const Number *start, const Reducer *reducer, size_t state_limit,
                   Error *error);

/* Reduces the start as the rules' strategy does, and marks the route. */
bool graph_follow_strategy(Graph *graph, Error *error);

void graph_free(Graph *graph);

/* Goes through the edges that leave a state:
 *
 *     for (Edge edge = {.from = id}; graph_next_edge(graph, &edge);)
 */
typedef struct {
    StateId from;
    StateId to;
    Redex redex;
    uint32_t seen;
} Edge;

bool graph_next_edge(const Graph *graph, Edge *edge);

/* "explode LLLL", "split R" or "split the root". */
void graph_append_move(Buffer *buffer, const Redex *redex);

#endif
