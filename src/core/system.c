#include "core/system.h"

#include "base/hash_index.h"

Path system_find_change(const Number *before, const Number *after)
{
    Path path = {0};
    while (number_is_pair(before) && number_is_pair(after)) {
        bool keeps_left = number_equal(before->child[SIDE_LEFT], after->child[SIDE_LEFT]);
        bool keeps_right = number_equal(before->child[SIDE_RIGHT], after->child[SIDE_RIGHT]);
        if (keeps_left == keeps_right) {
            break;
        }
        Side turn = keeps_left ? SIDE_RIGHT : SIDE_LEFT;
        path_push(&path, turn);
        before = before->child[turn];
        after = after->child[turn];
    }
    return path;
}

Number *system_step(const Number *number, const Rules *rules, Event *event, Error *error)
{
    Lines next = {0};
    Number *after = NULL;
    if (rules->system->follow(number, rules, &next, error) && next.count > 0) {
        after = number_retain(next.items[0]);
        *event = (Event){ACTION_REWRITE, number, after, .path = system_find_change(number, after)};
    }
    lines_free(&next);
    return after;
}

/* The first states of a reduction, in order. A cycle past them is left to the step limit. */
typedef struct {
    Lines states;
    HashIndex index;
    size_t leaves;
} Visited;

enum { MOST_VISITED_LEAVES = 1000000 };

static bool check_is_new(Visited *visited, const Number *state, size_t step, Error *error)
{
    HashSearch search = hash_index_search(&visited->index, number_hash(state));
    for (size_t earlier = 0; visited->states.items && hash_search_next(&search, &earlier);) {
        if (number_equal(visited->states.items[earlier], state)) {
            error_set(error, ERROR_RUNTIME,
                      "the steps go round in a cycle: step %zu gives the state of step %zu again",
                      step, earlier);
            error_hint(error, "`graph` shows a cycle, and whether some other order ends");
            return false;
        }
    }
    visited->leaves += number_leaf_count(state);
    if (visited->leaves <= MOST_VISITED_LEAVES) {
        hash_index_add(&visited->index, search.hash, step);
        ARRAY_PUSH(&visited->states, number_retain(state));
    }
    return true;
}

Number *system_reduce(const Reducer *reducer, const Number *number, Error *error)
{
    Visited visited = {0};
    Number *state = number_retain(number);
    Event event = {.action = ACTION_START, .after = state};
    bool goes_on = reducer_tell(reducer, &event, error) && check_is_new(&visited, state, 0, error);
    for (int64_t steps = 0; goes_on; steps++) {
        Number *next = system_step(state, &reducer->rules, &event, error);
        if (!next) {
            break;
        }
        goes_on = reducer_may_step(reducer, steps, error) && reducer_tell(reducer, &event, error) &&
                  check_is_new(&visited, next, (size_t)steps + 1, error);
        number_release(state);
        state = next;
    }
    lines_free(&visited.states);
    hash_index_free(&visited.index);
    if (error->class != ERROR_NONE) {
        number_release(state);
        return NULL;
    }
    return state;
}
