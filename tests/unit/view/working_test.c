#include "support/testing.h"

#include "explore/generator.h"
#include "view/working.h"

TEST(each_pair_comes_after_its_sides_with_the_weights_in_force)
{
    Rules rules = puzzle_rules;
    rules.weights[SIDE_LEFT] = 10;
    rules.weights[SIDE_RIGHT] = 1;
    Number *number = parsed("[[1,2],[[3,4],5]]");
    Working working;
    Buffer lines = {0};
    assert_true(working_start(&working, number, &rules, &(Error){0}));
    while (working_next(&working)) {
        path_append_text(&lines, &working.path);
        buffer_append(&lines, ": ");
        working_append_sum(&lines, &working, "x");
        buffer_append_char(&lines, '\n');
    }
    assert_string_equal(buffer_text(&lines), "L: 10 x 1 + 1 x 2 = 12\n"
                                             "RL: 10 x 3 + 1 x 4 = 34\n"
                                             "R: 10 x 34 + 1 x 5 = 345\n"
                                             ": 10 x 12 + 1 x 345 = 465\n");
    buffer_free(&lines);
    number_release(number);
}

TEST(the_working_of_any_number_meets_every_pair_and_agrees_with_the_core)
{
    Random random = {7};
    for (int round = 0; round < 100; round++) {
        Number *half = round == 0 ? number_leaf(4) : generate_random(&random, &puzzle_rules);
        Number *number = round % 2 ? number_pair(number_retain(half), half) : half;
        Working working;
        size_t pairs = 0;
        assert_true(working_start(&working, number, &puzzle_rules, &(Error){0}));
        for (int64_t magnitude = 0; working_next(&working); pairs++) {
            assert_true(rules_magnitude(&puzzle_rules, working.pair, &magnitude, &(Error){0}));
            assert_int_equal(working.magnitude, magnitude);
        }
        assert_int_equal(pairs, number_leaf_count(number) - 1);
        number_release(number);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pair_comes_after_its_sides_with_the_weights_in_force),
        cmocka_unit_test(the_working_of_any_number_meets_every_pair_and_agrees_with_the_core),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
