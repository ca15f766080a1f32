#include "support/testing.h"

#include "base/interrupt.h"
#include "core/reduce.h"
#include "explore/generator.h"
#include "support/flat_solver.h"

#include <string.h>

static void assert_path_is(const Path *path, const char *text)
{
    Path expected;
    assert_true(path_from_text(text, strlen(text), &expected));
    assert_true(path_equal(path, &expected));
}

TEST(an_explosion_tells_where_its_values_went)
{
    Number *number = parsed("[[[[[4,3],4],4],[7,[[8,4],9]]],[1,1]]");
    Redex redex;
    Event event;
    assert_true(redex_due(number, &redex));
    Number *after = step_fire(number, &puzzle_rules, &redex, &event, &(Error){0});

    assert_int_equal(event.action, ACTION_EXPLODE);
    assert_path_is(&event.path, "LLLL");
    assert_int_equal(event.carry[SIDE_LEFT].value, 4);
    assert_false(event.carry[SIDE_LEFT].is_delivered);
    assert_int_equal(event.carry[SIDE_RIGHT].value, 3);
    assert_path_is(&event.carry[SIDE_RIGHT].target, "LLLR");

    /* The operand is unchanged, and what the step did not touch is shared. */
    assert_number_is(number, "[[[[[4,3],4],4],[7,[[8,4],9]]],[1,1]]");
    assert_ptr_equal(number_child(after, SIDE_RIGHT), number_child(number, SIDE_RIGHT));
    number_release(after);
    number_release(number);
}

TEST(paths_work_past_one_word_of_turns)
{
    Number *number = number_pair(number_leaf(1), number_leaf(2));
    for (int i = 1; i < 200; i++) {
        number = number_pair(number_leaf(0), number);
    }
    Redex redex;
    assert_true(redex_due(number, &redex));
    assert_int_equal(redex.path.length, 199);
    assert_number_is(path_follow(number, &redex.path), "[1,2]");
    assert_true(path_to_neighbour(number, &redex.path, SIDE_LEFT));
    assert_int_equal(path_turn(&redex.path, 198), SIDE_LEFT);
    number_release(number);
}

typedef struct {
    Observer observer;
    Flat expected;
    size_t steps;
} Follower;

static bool follow(Observer *observer, const Event *event, Error *error)
{
    (void)error;
    Follower *follower = (Follower *)observer;
    if (event->action != ACTION_ADD) {
        assert_true(flat_step(&follower->expected));
        follower->steps++;
    }
    assert_flat_equal(event->after, &follower->expected);
    return true;
}

TEST(every_step_of_a_long_sum_agrees_with_the_flat_solver)
{
    Random random = {1};
    Number *sum = generate_random(&random, &puzzle_rules);
    Follower follower = {{follow}, flat_from_number(sum), 0};
    Reducer reducer = {.rules = puzzle_rules, .observer = &follower.observer};
    for (int i = 0; i < 300; i++) {
        Number *line = generate_random(&random, &puzzle_rules);
        Flat flat_line = flat_from_number(line);
        follower.expected = flat_pair(&follower.expected, &flat_line);
        Number *next = reduce_addition(&reducer, sum, line, &(Error){0});
        assert_false(flat_step(&follower.expected));

        int64_t magnitude = 0;
        assert_true(rules_magnitude(&puzzle_rules, next, &magnitude, &(Error){0}));
        assert_int_equal(magnitude, flat_magnitude(&follower.expected));
        number_release(line);
        number_release(sum);
        sum = next;
    }
    assert_true(follower.steps > 10000);
    number_release(sum);
}

TEST(an_interrupt_stops_a_reduction)
{
    Number *number = parsed("[1,1000000]");
    Error error = {0};
    interrupt_raise();
    assert_null(reduce(&(Reducer){.rules = puzzle_rules}, number, &error));
    interrupt_clear();
    assert_int_equal(error.class, ERROR_INTERRUPTED);
    error_clear(&error);
    number_release(number);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_explosion_tells_where_its_values_went),
        cmocka_unit_test(paths_work_past_one_word_of_turns),
        cmocka_unit_test(every_step_of_a_long_sum_agrees_with_the_flat_solver),
        cmocka_unit_test(an_interrupt_stops_a_reduction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
