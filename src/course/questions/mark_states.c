/* Answers that are whole numbers: the next state, and normal forms. */
#include "course/questions/markers.h"
#include "mistakes/judge/likeness.h"

static const Number *largest_besides(const Scan *scan, const Number *question)
{
    const Number *largest = NULL;
    for (const Scanned *item = scan->items; item->kind != SCANNED_END; item++) {
        if (item->pair && !is_part_of(item->pair, question) &&
            (!largest || number_leaf_count(item->pair) > number_leaf_count(largest))) {
            largest = item->pair;
        }
    }
    return largest;
}

/* The state that is offered, or NULL. Any other pair must quote either it or the question. */
static const Number *find_candidate(Marking *marking, const Scan *scan)
{
    const Number *start = marking->question->number;
    const Number *candidate = largest_besides(scan, start);
    for (const Scanned *item = scan->items; item->kind != SCANNED_END; item++) {
        if (item->pair && number_equal(item->pair, start)) {
            number_replace(&marking->state, start);
        } else if (item->pair && !is_part_of(item->pair, start) &&
                   !is_part_of(item->pair, candidate)) {
            marking_doubt_rivals(marking);
        }
    }
    Number *next = run_next(&puzzle_rules, start);
    bool is_fragment = candidate && next && !number_equal(candidate, next) &&
                       (number_height(candidate) == 1 || is_part_of(candidate, next));
    number_release(next);
    return is_fragment ? NULL : candidate;
}

void mark_next_state(Marking *marking, const Scan *scan)
{
    const Number *candidate = find_candidate(marking, scan);
    if (marking_has_doubt(marking)) {
        return;
    }
    Judge judge = judge_new(true);
    judge_start(&judge, marking->question->number);
    if (candidate) {
        number_replace(&marking->state, candidate);
        marking_decide(marking, marking_submit(marking, &judge, candidate));
    } else if (marking->state || reply_says_reduced(scan)) {
        marking_stop_early(marking, &judge, scan);
    }
    judge_free(&judge);
}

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

/* The states on the way may be shown too. */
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
        } else if (offers_alternative(item) && item[1].kind == SCANNED_WORD) {
            marking_doubt_rivals(marking);
            candidates++;
        }
        PlaceInGraph place = item->pair ? find_in_graph(&graph, item->pair) : PLACE_WITHIN_STATE;
        if (place == PLACE_WITHIN_STATE || !lines_add_new(&seen, item->pair)) {
            continue;
        }
        candidates += is_reduced(item->pair);
        marking->right_steps += place == PLACE_STATE && is_reduced(item->pair);
        if (marking->kind != MARK_WRONG) {
            number_replace(&marking->state, item->pair);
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
