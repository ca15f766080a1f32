/* Tarjan's search finds the sets of states that all reach one another, each after every set that
 * it leads to. So the end that a set reaches follows from the ends already known. */
#include "explore/graph/survey.h"

#include "text/number_text.h"

enum { MOST_QUOTED_STATES = 8 };

/* What stands in place of a state's only end. */
#define END_PENDING NO_STATE
#define END_NOT_ONE (NO_STATE - 1) /* there are several, or some are beyond the bound */

typedef struct {
    uint32_t arrival;  /* counted from 1, in the order of the search; 0 before it comes */
    uint32_t earliest; /* the least arrival that it reaches among the pending states */
    uint32_t edges_followed;
    StateId end;
} Visit;

typedef struct {
    const Graph *graph;
    Visit *visits;
    uint32_t arrivals;
    StateIds path;    /* from the start to the state in hand */
    StateIds pending; /* visited, but not yet put in a set */
    StateId nearest_on_cycle;
    size_t traps;
} Surveyor;

static StateId merge_ends(StateId a, StateId b)
{
    return a == END_PENDING || a == b ? b : END_NOT_ONE;
}

/* The pending states from position `first` on are one set. */
static void close_set(Surveyor *surveyor, size_t first)
{
    const Graph *graph = surveyor->graph;
    StateId end = END_PENDING;
    StateId nearest = NO_STATE;
    bool is_cyclic = false;
    for (size_t i = first; i < surveyor->pending.count; i++) {
        StateId id = surveyor->pending.items[i];
        nearest = id < nearest ? id : nearest;
        end = graph->states.items[id].is_explored ? end : END_NOT_ONE;
        for (uint32_t edge = 0; edge < graph->states.items[id].edge_count; edge++) {
            StateId reached = surveyor->visits[graph_target(graph, id, edge)].end;
            is_cyclic |= reached == END_PENDING;
            end = reached == END_PENDING ? end : merge_ends(end, reached);
        }
    }
    surveyor->traps += is_cyclic && end == END_PENDING;
    if (is_cyclic && nearest < surveyor->nearest_on_cycle) {
        surveyor->nearest_on_cycle = nearest;
    }
    while (surveyor->pending.count > first) {
        StateId id = surveyor->pending.items[--surveyor->pending.count];
        surveyor->visits[id].end = end == END_PENDING ? nearest : end;
    }
}

static void arrive(Surveyor *surveyor, StateId id)
{
    uint32_t arrival = ++surveyor->arrivals;
    surveyor->visits[id] = (Visit){arrival, arrival, .end = END_PENDING};
    ARRAY_PUSH(&surveyor->path, id);
    ARRAY_PUSH(&surveyor->pending, id);
}

static void leave(Surveyor *surveyor, StateId id)
{
    surveyor->path.count--;
    if (surveyor->visits[id].earliest == surveyor->visits[id].arrival) {
        size_t first = surveyor->pending.count - 1;
        while (surveyor->pending.items[first] != id) {
            first--;
        }
        close_set(surveyor, first);
    }
}

static void find_ends(Surveyor *surveyor)
{
    for (arrive(surveyor, 0); surveyor->path.count > 0;) {
        StateId id = surveyor->path.items[surveyor->path.count - 1];
        Visit *visit = &surveyor->visits[id];
        if (visit->edges_followed == surveyor->graph->states.items[id].edge_count) {
            leave(surveyor, id);
            continue;
        }
        StateId to = graph_target(surveyor->graph, id, visit->edges_followed);
        const Visit *next = &surveyor->visits[to];
        if (next->arrival == 0) {
            arrive(surveyor, to);
            continue;
        }
        if (next->end == END_PENDING && next->earliest < visit->earliest) {
            visit->earliest = next->earliest;
        }
        visit->edges_followed++;
    }
}

static bool find_branches(const Surveyor *surveyor, StateId id, ForkBranch branches[2])
{
    size_t found = 0;
    uint32_t edge_count = surveyor->graph->states.items[id].edge_count;
    for (uint32_t edge = 0; edge < edge_count && found < 2; edge++) {
        StateId next = graph_target(surveyor->graph, id, edge);
        StateId end = surveyor->visits[next].end;
        if (end != END_NOT_ONE && (found == 0 || end != branches[0].end)) {
            branches[found++] = (ForkBranch){next, end};
        }
    }
    return found == 2;
}

/* Searches breadth first from a state that lies on a cycle, until it comes back. */
static StateIds find_cycle(const Graph *graph, StateId start)
{
    StateId *before = memory_allocate(graph->states.count * sizeof *before);
    for (size_t id = 0; id < graph->states.count; id++) {
        before[id] = NO_STATE;
    }
    StateIds states = {0};
    ARRAY_PUSH(&states, start);
    for (size_t i = 0; before[start] == NO_STATE; i++) {
        StateId from = states.items[i];
        for (uint32_t edge = 0; edge < graph->states.items[from].edge_count; edge++) {
            StateId to = graph_target(graph, from, edge);
            if (before[to] == NO_STATE) {
                before[to] = from;
                ARRAY_PUSH(&states, to);
            }
        }
    }
    states.count = 1;
    for (StateId id = before[start]; id != start; id = before[id]) {
        states.count++;
    }
    for (size_t i = states.count - 1; i > 0; i--) {
        states.items[i] = before[i + 1 < states.count ? states.items[i + 1] : start];
    }
    free(before);
    return states;
}

Survey survey_graph(const Graph *graph)
{
    Surveyor surveyor = {graph, memory_zeroed(graph->states.count, sizeof(Visit)),
                         .nearest_on_cycle = NO_STATE};
    find_ends(&surveyor);
    Survey survey = {.traps = surveyor.traps, .fork = NO_STATE};
    if (surveyor.nearest_on_cycle != NO_STATE) {
        survey.cycle = find_cycle(graph, surveyor.nearest_on_cycle);
    }
    bool may_fork = graph->normal_forms.count + survey.traps > 1;
    for (StateId id = 0; may_fork && id < graph->states.count && survey.fork == NO_STATE; id++) {
        survey.fork = find_branches(&surveyor, id, survey.branches) ? id : NO_STATE;
    }
    free(surveyor.visits);
    free(surveyor.path.items);
    free(surveyor.pending.items);
    return survey;
}

void survey_free(Survey *survey)
{
    free(survey->cycle.items);
}

void survey_append_cycle(Buffer *buffer, const Survey *survey, const Graph *graph,
                         const char *arrow)
{
    for (size_t i = 0; i < survey->cycle.count && i < MOST_QUOTED_STATES; i++) {
        number_append_text(buffer, graph->states.items[survey->cycle.items[i]].number);
        buffer_printf(buffer, " %s ", arrow);
    }
    if (survey->cycle.count > MOST_QUOTED_STATES) {
        buffer_printf(buffer, "... %s ", arrow);
    }
    number_append_text(buffer, graph->states.items[survey->cycle.items[0]].number);
}

static bool check_every_order_ends(const Graph *graph, Error *error)
{
    Survey survey = survey_graph(graph);
    if (survey.cycle.count > 0) {
        Buffer cycle = {0};
        survey_append_cycle(&cycle, &survey, graph, "->");
        error_set(error, ERROR_RUNTIME, "some order of steps never ends: there is a cycle");
        error_detail(error, "%s", buffer_text(&cycle));
        error_hint(error, "`graph` shows it, with any normal forms that other orders reach");
        buffer_free(&cycle);
    } else if (!graph->is_whole) {
        bool is_dense = graph->edges.count == graph->edge_limit;
        error_set_limit(error, "the reduction graph has",
                        is_dense ? graph->edges.count : graph->states.count,
                        is_dense ? "step" : "state");
        error_hint(error,
                   "`set states = N` changes the limit, and `graph` shows what is known within it");
    }
    survey_free(&survey);
    return error->class == ERROR_NONE;
}

bool find_normal_forms(const Number *start, const Reducer *reducer, size_t state_limit,
                       Lines *forms, Error *error)
{
    Graph graph;
    if (!graph_explore(&graph, start, reducer, state_limit, error)) {
        return false;
    }
    bool is_known = check_every_order_ends(&graph, error);
    for (size_t i = 0; is_known && i < graph.normal_forms.count; i++) {
        ARRAY_PUSH(forms, number_retain(graph.states.items[graph.normal_forms.items[i]].number));
    }
    graph_free(&graph);
    return is_known;
}
