/* Where the orders of steps in a graph end: its cycles, and a fork that never rejoins.
 *
 * An end is a normal form, or a trap: a set of states that all reach one another and no others.
 * Every state of a whole graph reaches some end, so it is confluent if it has only one.
 */
#ifndef EXPLORE_GRAPH_SURVEY_H
#define EXPLORE_GRAPH_SURVEY_H

#include "explore/graph/graph.h"

/* One of the two ways from a fork. */
typedef struct {
    StateId next;
    StateId end; /* the only one that `next` can reach; of a trap, its nearest state */
} ForkBranch;

typedef struct {
    size_t traps;
    StateIds cycle; /* empty, or a shortest one through the nearest state that lies on any */
    StateId fork;   /* NO_STATE, or the nearest state with two such branches to different ends */
    ForkBranch branches[2];
} Survey;

Survey survey_graph(const Graph *graph);
void survey_free(Survey *survey);

/* Every normal form of `start`, nearest first. Fails on a cycle, and past `state_limit` states. */
bool find_normal_forms(const Number *start, const Reducer *reducer, size_t state_limit,
                       Lines *forms, Error *error);

/* "[1,2] -> [2,1] -> [1,2]", with the middle of a long cycle left out. */
void survey_append_cycle(Buffer *buffer, const Survey *survey, const Graph *graph,
                         const char *arrow);

#endif
