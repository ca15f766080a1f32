/* A reduction graph: every state that some order of steps reaches, with equal states merged.
 * Under the puzzle's rules every order ends. Under others there may be cycles. */
#ifndef EXPLORE_GRAPH_GRAPH_H
#define EXPLORE_GRAPH_GRAPH_H

#include "base/hash_index.h"
#include "base/memory.h"
#include "core/system.h"

/* A position in the graph's `states`. The start is 0. */
typedef uint32_t StateId;

#define NO_STATE UINT32_MAX

typedef ARRAY(StateId) StateIds;

typedef struct {
    Number *number;
    uint32_t first_edge; /* its edges stand together, by redex from left to right or as listed */
    uint32_t edge_count;
    StateId parent;     /* the state before it on a shortest path */
    StateId route_next; /* where the strategy goes from here, or NO_STATE */
    bool is_on_route;
    bool is_explored; /* all its steps are edges, so with none it is a normal form */
} GraphState;

typedef struct {
    Rules rules;
    ARRAY(GraphState) states; /* nearest to the start first */
    StateIds edges;
    size_t edge_limit;
    StateIds normal_forms;
    bool is_whole; /* false if the search stopped at its bound */
    HashIndex index;

    /* Where the strategy stops, within the bound or not. NULL if it comes back to a state or
     * meets a limit, or if it is a System's first choice and passes the bound. */
    Number *route_end;
    size_t route_steps;
    bool route_goes_round;
    bool route_is_cut_short;
} Graph;

/* Searches breadth first, up to `state_limit` states. On failure there is nothing to free. */
bool graph_explore(Graph *graph, const Number *start, const Reducer *reducer, size_t state_limit,
                   Error *error);

/* Takes the steps that the rules choose from the start, and records them as the route. */
bool graph_follow_strategy(Graph *graph, Error *error);

void graph_free(Graph *graph);

/* Where one of a state's `edge_count` edges leads. */
static inline StateId graph_target(const Graph *graph, StateId from, uint32_t edge)
{
    return graph->edges.items[graph->states.items[from].first_edge + edge];
}

/* Goes through the edges that leave a state:
 *
 *     for (GraphEdge edge = {.from = id}; graph_next_edge(graph, &edge);)
 */
typedef struct {
    StateId from;
    StateId to;
    Redex redex; /* in a System, the smallest part that changes */
    uint32_t seen;
} GraphEdge;

bool graph_next_edge(const Graph *graph, GraphEdge *edge);

/* The first edge from one state to another that follows it. */
GraphEdge graph_edge_between(const Graph *graph, StateId from, StateId to);

/* "explode LLLL", "rewrite R" or "split the root". */
void graph_append_move(Buffer *buffer, const Redex *redex);

#endif
