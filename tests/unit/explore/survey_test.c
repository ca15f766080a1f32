#include "support/testing.h"

#include "base/random.h"
#include "explore/graph/survey.h"

#include <string.h>

enum { STATES = 7 };

/* Any relation on the regular numbers below STATES. */
typedef struct {
    System system;
    bool steps[STATES][STATES];
    bool reaches[STATES][STATES]; /* in one step or more */
} Relation;

static bool follow(const Number *number, const Rules *rules, Lines *next, Error *error)
{
    (void)error;
    const Relation *relation = (const Relation *)rules->system;
    for (int to = 0; to < STATES; to++) {
        if (relation->steps[number_value(number)][to]) {
            ARRAY_PUSH(next, number_leaf(to));
        }
    }
    return true;
}

/* Warshall's closure stands in for the survey's own search. */
static Relation random_relation(Random *random, bool only_upwards)
{
    Relation relation = {.system = {"relation", follow}};
    for (int from = 0; from < STATES; from++) {
        for (int to = only_upwards ? from + 1 : 0; to < STATES; to++) {
            relation.steps[from][to] = random_below(random, from == 0 || only_upwards ? 2 : 7) == 0;
        }
    }
    memcpy(relation.reaches, relation.steps, sizeof relation.steps);
    for (int via = 0; via < STATES; via++) {
        for (int pair = 0; pair < STATES * STATES; pair++) {
            bool *from = relation.reaches[pair / STATES];
            from[pair % STATES] |= from[via] && relation.reaches[via][pair % STATES];
        }
    }
    return relation;
}

static bool can_rejoin(const Relation *relation, int64_t a, int64_t b)
{
    for (int at = 0; at < STATES; at++) {
        if ((at == a || relation->reaches[a][at]) && (at == b || relation->reaches[b][at])) {
            return true;
        }
    }
    return false;
}

static int64_t value_of(const Graph *graph, StateId id)
{
    return number_value(graph->states.items[id].number);
}

static void assert_claims_hold(const Relation *relation, const Graph *graph, const Survey *survey)
{
    for (size_t i = 0; i < survey->cycle.count; i++) {
        StateId to = survey->cycle.items[(i + 1) % survey->cycle.count];
        assert_true(relation->steps[value_of(graph, survey->cycle.items[i])][value_of(graph, to)]);
    }
    if (survey->fork != NO_STATE) {
        int64_t a = value_of(graph, survey->branches[0].next);
        int64_t b = value_of(graph, survey->branches[1].next);
        const bool *steps = relation->steps[value_of(graph, survey->fork)];
        assert_true(steps[a] && steps[b]);
        assert_false(can_rejoin(relation, a, b));
    }
}

static void assert_nothing_is_missed(const Relation *relation, const Graph *graph,
                                     const Survey *survey)
{
    bool has_cycle = false;
    bool is_confluent = true;
    for (StateId a = 0; a < graph->states.count; a++) {
        has_cycle |= relation->reaches[value_of(graph, a)][value_of(graph, a)];
        for (StateId b = 0; b < a; b++) {
            is_confluent &= can_rejoin(relation, value_of(graph, a), value_of(graph, b));
        }
    }
    assert_int_equal(survey->cycle.count > 0, has_cycle);
    assert_int_equal(graph->normal_forms.count + survey->traps == 1, is_confluent);
    /* Newman's lemma. */
    assert_true(has_cycle || is_confluent || survey->fork != NO_STATE);
}

TEST(cycles_forks_and_ends_agree_with_a_closure_of_the_relation)
{
    Random random = {15};
    size_t forks = 0;
    size_t traps = 0;
    for (int round = 0; round < 3000; round++) {
        Relation relation = random_relation(&random, round % 3 == 0);
        Reducer reducer = {.rules = puzzle_rules};
        reducer.rules.system = &relation.system;
        Graph graph;
        size_t bound = round % 5 == 0 ? 4 : STATES;
        assert_true(graph_explore(&graph, number_leaf(0), &reducer, bound, &(Error){0}));
        Survey survey = survey_graph(&graph);
        assert_claims_hold(&relation, &graph, &survey);
        if (graph.is_whole) {
            assert_nothing_is_missed(&relation, &graph, &survey);
        }
        forks += survey.fork != NO_STATE;
        traps += survey.traps;
        survey_free(&survey);
        graph_free(&graph);
    }
    assert_true(forks > 100 && traps > 100);
}

TEST(normal_forms_are_refused_where_there_is_a_cycle)
{
    Relation relation = {.system = {"relation", follow}};
    relation.steps[0][1] = relation.steps[1][2] = relation.steps[1][3] = true;
    Reducer reducer = {.rules = puzzle_rules};
    reducer.rules.system = &relation.system;
    Lines forms = {0};
    Error error = {0};
    assert_true(find_normal_forms(number_leaf(0), &reducer, STATES, &forms, &error));
    assert_int_equal(forms.count, 2);
    lines_free(&forms);

    relation.steps[2][1] = true;
    assert_false(find_normal_forms(number_leaf(0), &reducer, STATES, &forms, &error));
    assert_string_equal(error.detail, "1 -> 2 -> 1");
    error_clear(&error);

    assert_null(system_reduce(&reducer, number_leaf(0), &error));
    assert_contains(error.message, "step 3 gives the state of step 1 again");
    error_clear(&error);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cycles_forks_and_ends_agree_with_a_closure_of_the_relation),
        cmocka_unit_test(normal_forms_are_refused_where_there_is_a_cycle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
