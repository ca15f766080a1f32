#include "explore/graph/graph.h"

#include "base/interrupt.h"

#include <assert.h>

/* A state costs memory in step with its depth, so very deep ones use up the bound sooner. So do
 * states with very many steps. */
enum { LEVELS_PER_STATE = 16, SPARE_LEVELS = 100000 };
enum { EDGES_PER_STATE = 100, SPARE_EDGES = 1000000, MOST_EDGES = 100000000 };

typedef struct {
    Graph *graph;
    size_t state_limit;
    size_t levels;
    Lines parts; /* each distinct pair that lies inside some state */
    HashIndex part_index;
} Explorer;

static StateId find_state(const Graph *graph, const Number *number)
{
    HashSearch search = hash_index_search(&graph->index, number_hash(number));
    for (size_t position = 0; hash_search_next(&search, &position);) {
        if (number_equal(graph->states.items[position].number, number)) {
            return (StateId)position;
        }
    }
    return NO_STATE;
}

static Number *share_sides(Explorer *explorer, const Number *number);

static Number *share_part(Explorer *explorer, const Number *part)
{
    if (!number_is_pair(part)) {
        return number_retain(part);
    }
    Lines *parts = &explorer->parts;
    HashSearch search = hash_index_search(&explorer->part_index, number_hash(part));
    for (size_t position = 0; parts->items && hash_search_next(&search, &position);) {
        if (number_equal(parts->items[position], part)) {
            return number_retain(parts->items[position]);
        }
    }
    Number *shared = share_sides(explorer, part);
    hash_index_add(&explorer->part_index, number_hash(shared), parts->count);
    ARRAY_PUSH(parts, number_retain(shared));
    return shared;
}

/* `number`, made of the parts that other states have. Many states combine few parts, so they then
 * take a fraction of the memory, and comparing them stays within the cache. */
static Number *share_sides(Explorer *explorer, const Number *number)
{
    if (!number_is_pair(number)) {
        return number_retain(number);
    }
    Number *left = share_part(explorer, number_child(number, SIDE_LEFT));
    return number_pair(left, share_part(explorer, number_child(number, SIDE_RIGHT)));
}

static void add_normal_form(Graph *graph, StateId id)
{
    graph->states.items[id].is_explored = true;
    ARRAY_PUSH(&graph->normal_forms, id);
}

/* NO_STATE at the bound. */
static StateId add_state(Explorer *explorer, const Number *number, StateId parent)
{
    Graph *graph = explorer->graph;
    /* A user's function may build all of a state anew. */
    explorer->levels +=
        graph->rules.system ? number_leaf_count(number) : (size_t)number_height(number);
    if (graph->states.count == explorer->state_limit ||
        (graph->states.count > 0 &&
         explorer->levels > explorer->state_limit * LEVELS_PER_STATE + SPARE_LEVELS)) {
        return NO_STATE;
    }
    StateId id = (StateId)graph->states.count;
    hash_index_add(&graph->index, number_hash(number), id);
    GraphState state = {share_sides(explorer, number), .parent = parent, .route_next = NO_STATE};
    ARRAY_PUSH(&graph->states, state);
    if (!graph->rules.system && !redex_exists(number, &graph->rules)) {
        add_normal_form(graph, id);
    }
    return id;
}

static void add_edge(Explorer *explorer, StateId from, const Number *next)
{
    Graph *graph = explorer->graph;
    StateId to = find_state(graph, next);
    to = to != NO_STATE ? to : add_state(explorer, next, from);
    graph->is_whole = to != NO_STATE && graph->edges.count < graph->edge_limit;
    if (graph->is_whole) {
        ARRAY_PUSH(&graph->edges, to);
        graph->states.items[from].edge_count++;
    }
}

static bool fire_each_redex(Explorer *explorer, StateId from, Error *error)
{
    Graph *graph = explorer->graph;
    const Number *number = graph->states.items[from].number;
    Redex redex;
    bool has_redex = redex_first(number, &graph->rules, &redex);
    for (; has_redex && graph->is_whole; has_redex = redex_next(number, &graph->rules, &redex)) {
        Carry carry[2];
        Number *next = interrupt_check(error)
                           ? step_apply(number_retain(number), &graph->rules, &redex, carry, error)
                           : NULL;
        if (!next) {
            return false;
        }
        add_edge(explorer, from, next);
        number_release(next);
    }
    return true;
}

static bool follow_system(Explorer *explorer, StateId from, Error *error)
{
    Graph *graph = explorer->graph;
    Lines next = {0};
    bool is_followed =
        interrupt_check(error) &&
        graph->rules.system->follow(graph->states.items[from].number, &graph->rules, &next, error);
    for (size_t i = 0; is_followed && i < next.count && graph->is_whole; i++) {
        add_edge(explorer, from, next.items[i]);
    }
    if (is_followed && next.count == 0) {
        add_normal_form(graph, from);
    }
    lines_free(&next);
    return is_followed;
}

static bool expand(Explorer *explorer, StateId id, Error *error)
{
    Graph *graph = explorer->graph;
    graph->states.items[id].first_edge = (uint32_t)graph->edges.count;
    bool is_expanded = graph->rules.system ? follow_system(explorer, id, error)
                                           : fire_each_redex(explorer, id, error);
    graph->states.items[id].is_explored = graph->is_whole;
    return is_expanded;
}

bool graph_explore(Graph *graph, const Number *start, const Reducer *reducer, size_t state_limit,
                   Error *error)
{
    enum { STATES_PER_REPORT = 16384 };
    assert(state_limit > 0);
    *graph = (Graph){.rules = reducer->rules, .edge_limit = MOST_EDGES, .is_whole = true};
    if (state_limit < (MOST_EDGES - SPARE_EDGES) / EDGES_PER_STATE) {
        graph->edge_limit = state_limit * EDGES_PER_STATE + SPARE_EDGES;
    }
    Explorer explorer = {graph, state_limit, .levels = 0};
    bool goes_on = number_check_limits(start, error) && add_state(&explorer, start, 0) == 0;
    StateId id = 0;
    for (; goes_on && graph->is_whole && id < graph->states.count; id++) {
        goes_on = expand(&explorer, id, error);
        if (id % STATES_PER_REPORT == STATES_PER_REPORT - 1) {
            progress_report(reducer->progress, "exploring", graph->states.count, state_limit);
        }
    }
    if (id >= STATES_PER_REPORT) {
        progress_report(reducer->progress, "exploring", state_limit, state_limit);
    }
    lines_free(&explorer.parts);
    hash_index_free(&explorer.part_index);
    if (!goes_on) {
        graph_free(graph);
    }
    return goes_on;
}

/* Moves the route on between two states, either of which may be NO_STATE, beyond the bound.
 * False if the route has been there before. */
static bool extend_route(Graph *graph, StateId from, StateId to)
{
    if (from != NO_STATE) {
        graph->states.items[from].route_next = to;
    }
    if (to != NO_STATE) {
        graph->route_goes_round = graph->states.items[to].is_on_route;
        graph->states.items[to].is_on_route = true;
    }
    return !graph->route_goes_round;
}

typedef struct {
    Observer observer;
    Graph *graph;
    StateId at;
} RouteFollower;

static bool follow_step(Observer *observer, const Event *event, Error *error)
{
    (void)error;
    RouteFollower *follower = (RouteFollower *)observer;
    StateId from = follower->at;
    follower->at = find_state(follower->graph, event->after);
    follower->graph->route_steps += event->before != NULL;
    return extend_route(follower->graph, from, follower->at);
}

/* The graph has the System's answers already, so it is not asked again. */
static void follow_first_edges(Graph *graph)
{
    StateId from = NO_STATE;
    for (StateId at = 0; extend_route(graph, from, at); graph->route_steps++) {
        const GraphState *state = &graph->states.items[at];
        if (state->edge_count == 0) {
            graph->route_end = state->is_explored ? number_retain(state->number) : NULL;
            return;
        }
        from = at;
        at = graph_target(graph, at, 0);
    }
}

bool graph_follow_strategy(Graph *graph, Error *error)
{
    if (graph->rules.system) {
        follow_first_edges(graph);
        return true;
    }
    RouteFollower follower = {{follow_step}, graph, NO_STATE};
    Reducer reducer = {.rules = graph->rules, .observer = &follower.observer};
    graph->route_end = reduce(&reducer, graph->states.items[0].number, error);
    /* Rules under which the graph has no end may well give the strategy none. */
    graph->route_is_cut_short = !graph->is_whole && error->class == ERROR_LIMIT;
    if (graph->route_is_cut_short) {
        error_clear(error);
    }
    return error->class == ERROR_NONE;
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

static Redex find_rewrite(const Graph *graph, StateId from, StateId to)
{
    const GraphState *states = graph->states.items;
    return (Redex){ACTION_REWRITE, system_find_change(states[from].number, states[to].number)};
}

/* An edge stores only its target. Its redex is found again, in the order of the search. */
bool graph_next_edge(const Graph *graph, GraphEdge *edge)
{
    const GraphState *state = &graph->states.items[edge->from];
    if (edge->seen == state->edge_count) {
        return false;
    }
    edge->to = graph_target(graph, edge->from, edge->seen++);
    if (graph->rules.system) {
        edge->redex = find_rewrite(graph, edge->from, edge->to);
        return true;
    }
    return edge->seen == 1 ? redex_first(state->number, &graph->rules, &edge->redex)
                           : redex_next(state->number, &graph->rules, &edge->redex);
}

GraphEdge graph_edge_between(const Graph *graph, StateId from, StateId to)
{
    if (graph->rules.system) {
        return (GraphEdge){from, to, .redex = find_rewrite(graph, from, to)};
    }
    GraphEdge edge = {.from = from};
    while (graph_next_edge(graph, &edge) && edge.to != to) {
    }
    assert(edge.to == to);
    return edge;
}

void graph_append_move(Buffer *buffer, const Redex *redex)
{
    buffer_printf(buffer, "%s %s", action_name(redex->action),
                  redex->path.length > 0 ? "" : "the root");
    path_append_text(buffer, &redex->path);
}
