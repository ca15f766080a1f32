#include "explore/graph/graph.h"

#include "base/interrupt.h"

/* A state costs memory in step with its depth, so very deep ones use up the bound sooner. */
enum { LEVELS_PER_STATE = 16, SPARE_LEVELS = 100000 };

typedef struct {
    Graph *graph;
    size_t state_limit;
    size_t levels;
} Explorer;

static bool find_state(const Graph *graph, const Number *number, StateId *id)
{
    HashSearch search = hash_index_search(&graph->index, number_hash(number));
    for (size_t position = 0; hash_search_next(&search, &position);) {
        if (number_equal(graph->states.items[position].number, number)) {
            *id = (StateId)position;
            return true;
        }
    }
    return false;
}

/* False at the bound. */
static bool add_state(Explorer *explorer, const Number *number, StateId parent, StateId *id)
{
    Graph *graph = explorer->graph;
    explorer->levels += (size_t)number_height(number);
    if (graph->states.count == explorer->state_limit ||
        explorer->levels > explorer->state_limit * LEVELS_PER_STATE + SPARE_LEVELS) {
        return false;
    }
    *id = (StateId)graph->states.count;
    hash_index_add(&graph->index, number_hash(number), *id);
    ARRAY_PUSH(&graph->states, ((State){.number = number_retain(number), .parent = parent}));
    if (!redex_exists(number, &graph->rules)) {
        ARRAY_PUSH(&graph->normal_forms, *id);
    }
    return true;
}

static bool expand(Explorer *explorer, StateId from, Error *error)
{
    Graph *graph = explorer->graph;
    const Number *number = graph->states.items[from].number;
    graph->states.items[from].first_edge = graph->edges.count;
    Redex redex;
    bool has_redex = redex_first(number, &graph->rules, &redex);
    for (; has_redex && graph->is_whole; has_redex = redex_next(number, &graph->rules, &redex)) {
        Event event;
        Number *next =
            interrupt_check(error) ? step_fire(number, &graph->rules, &redex, &event, error) : NULL;
        if (!next) {
            return false;
        }
        StateId to = 0;
        graph->is_whole = find_state(graph, next, &to) || add_state(explorer, next, from, &to);
        if (graph->is_whole) {
            ARRAY_PUSH(&graph->edges, to);
            graph->states.items[from].edge_count++;
        }
        number_release(next);
    }
    return true;
}

bool graph_explore(Graph *graph, const Number *start, const Reducer *reducer, size_t state_limit,
                   Error *error)
{
    enum { STATES_PER_REPORT = 16384 };
    *graph = (Graph){.rules = reducer->rules, .is_whole = true};
    Explorer explorer = {graph, state_limit, 0};
    StateId id = 0;
    bool goes_on = number_check_limits(start, error) && add_state(&explorer, start, 0, &id);
    for (; goes_on && graph->is_whole && id < graph->states.count; id++) {
        goes_on = expand(&explorer, id, error);
        if (id % STATES_PER_REPORT == STATES_PER_REPORT - 1) {
            progress_report(reducer->progress, "exploring", graph->states.count, state_limit);
        }
    }
    if (id >= STATES_PER_REPORT) {
        progress_report(reducer->progress, "exploring", state_limit, state_limit);
    }
    if (!goes_on) {
        graph_free(graph);
    }
    return goes_on;
}

typedef struct {
    Observer observer;
    Graph *graph;
} RouteMarker;

static bool mark_route(Observer *observer, const Event *event, Error *error)
{
    (void)error;
    Graph *graph = ((RouteMarker *)observer)->graph;
    StateId from = 0;
    StateId to = 0;
    graph->route_steps += event->before != NULL;
    if (find_state(graph, event->after, &to)) {
        graph->states.items[to].is_on_route = true;
        if (event->before && find_state(graph, event->before, &from)) {
            graph->states.items[from].route_next = to;
        }
    }
    return true;
}

bool graph_follow_strategy(Graph *graph, Error *error)
{
    RouteMarker marker = {{mark_route}, graph};
    Reducer reducer = {.rules = graph->rules, .observer = &marker.observer};
    graph->route_end = reduce(&reducer, graph->states.items[0].number, error);
    return graph->route_end != NULL;
}

void graph_free(Graph *graph)
{
    for (size_t i = 0; i < graph->states.count; i++) {
        number_release(graph->states.items[i].number);
    }
    free(graph->states.items);
    free(graph->edges.items);
    free(graph->normal_forms.items);
    hash_index_free(&graph->index);
    number_release(graph->route_end);
    *graph = (Graph){0};
}

/* An edge stores only its target. Its redex is found again, in the order of the search. */
bool graph_next_edge(const Graph *graph, Edge *edge)
{
    const State *state = &graph->states.items[edge->from];
    if (edge->seen == state->edge_count) {
        return false;
    }
    edge->to = graph->edges.items[state->first_edge + edge->seen];
    return edge->seen++ == 0 ? redex_first(state->number, &graph->rules, &edge->redex)
                             : redex_next(state->number, &graph->rules, &edge->redex);
}

void graph_append_move(Buffer *buffer, const Redex *redex)
{
    buffer_printf(buffer, "%s %s", action_name(redex->action),
                  redex->path.length > 0 ? "" : "the root");
    path_append_text(buffer, &redex->path);
}
