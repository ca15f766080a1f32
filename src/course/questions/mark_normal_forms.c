/* An answer that is the two normal forms of a number, and perhaps the states on the way. */
#include "course/questions/policies.h"
#include "mistakes/judge/likeness.h"

typedef enum { PLACE_NOWHERE, PLACE_WITHIN_STATE, PLACE_STATE } PlaceInGraph;

static PlaceInGraph find_in_graph(const Graph *graph, const Number *pair)
{
    PlaceInGraph place = number_height(pair) == 1 ? PLACE_WITHIN_STATE : PLACE_NOWHERE;
    for (size_t i = 0; i < graph->states.count; i++) {
        const Number *state = graph->states.items[i].number;
        if (number_equal(pair, state)) {
            return PLACE_STATE;
        }
        place = is_part_of(pair, state) ? PLACE_WITHIN_STATE : place;
    }
    return place;
}

void mark_normal_forms(Marking *marking, const Scan *scan)
{
    int points = marking->question->points;
    Graph graph = question_graph(marking->question->number);
    Lines seen = {0};
    int candidates = 0;
    for (const Scanned *item = scan->items; item->kind != SCANNED_END; item++) {
        if (item->kind == SCANNED_DAMAGED_PAIR) {
            marking_doubt_damage(marking, scan, item);
            candidates++;
        }
        PlaceInGraph place = item->pair ? find_in_graph(&graph, item->pair) : PLACE_WITHIN_STATE;
        if (place == PLACE_WITHIN_STATE || !keep_if_new(&seen, item->pair)) {
            continue;
        }
        candidates += is_reduced(item->pair);
        marking->right_steps += place == PLACE_STATE && is_reduced(item->pair);
        if (marking->kind != MARK_WRONG) {
            keep_number(&marking->state, item->pair);
            marking->kind = place == PLACE_STATE ? MARK_UNFINISHED : MARK_WRONG;
        }
    }
    marking->score = marking->right_steps;
    if (candidates > points) {
        marking_doubt_rivals(marking);
        marking->score = 0;
    }
    if (marking->kind == MARK_WRONG) {
        marking->score -= marking->score == points;
    } else if (marking_has_doubt(marking)) {
        marking->kind = MARK_UNCLEAR;
    } else if (marking->score == points) {
        marking->kind = MARK_RIGHT;
    }
    lines_free(&seen);
    graph_free(&graph);
}
