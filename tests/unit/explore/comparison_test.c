#include "support/testing.h"

#include "explore/compare/comparison.h"
#include "mistakes/mistake.h"

static void assert_compared(const char *start, Rules other, int columns, const char *expected)
{
    Writer out = {.style = {.columns = columns, .is_screen = true}};
    NamedRules rivals[] = {{"right", puzzle_rules}, {"other", other}};
    Number *number = parsed(start);
    assert_true(compare_write(FORMAT_TEXT, &(Canvas){&out, puzzle_rules}, number, rivals,
                              COUNT_OF(rivals), NULL, &(Error){0}));
    assert_contains(buffer_text(&out.text), expected);
    number_release(number);
    buffer_free(&out.text);
}

static Rules mistaken(const char *name)
{
    return mistake_rules(mistake_named(name));
}

TEST(reductions_stand_side_by_side_with_the_step_where_they_part)
{
    assert_compared("[10,11]", mistaken("split-rounding"), 80,
                    "  step  right           other\n"
                    "     0  [10,11]         [10,11]\n"
                    "     1  [[5,5],11]      [[5,5],11]\n"
                    ">    2  [[5,5],[5,6]]   [[5,5],[6,5]]\n"
                    "                                ^ ^\n");
}

TEST(on_a_narrow_screen_each_has_a_line_where_they_differ)
{
    assert_compared("[10,11]", mistaken("split-rounding"), 30,
                    "     1  all    [[5,5],11]\n"
                    ">    2  right  [[5,5],[5,6]]\n"
                    "        other  [[5,5],[6,5]]\n"
                    "                       ^ ^\n");
}

TEST(one_may_part_by_ending)
{
    assert_compared("[10,1]", mistaken("split-above-ten"), 80, ">    1  [[5,5],1]   (ended)\n");
    assert_compared("[10,1]", mistaken("split-above-ten"), 80, "They end differently.");
}

TEST(ending_alike_takes_the_same_number_and_the_same_magnitude)
{
    assert_compared("[[[[[1,2],3],4],5],[6,10]]", mistaken("leftmost-action"), 80,
                    "They end alike.");
    assert_compared("[1,12]", mistaken("weights-swapped"), 80, "but weigh it differently.");
}

TEST(a_reduction_that_passes_a_limit_gives_no_conclusion)
{
    Rules hasty = puzzle_rules;
    hasty.step_limit = 1;
    assert_compared("[10,11]", hasty, 80,
                    "right and other go through the same states, as far as they were followed.\n"
                    "right ends after 2 steps, with magnitude 129.\n"
                    "other was cut short (limit reached: the reduction takes more than 1 step).\n"
                    "It is unknown whether they reach the same number.\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reductions_stand_side_by_side_with_the_step_where_they_part),
        cmocka_unit_test(on_a_narrow_screen_each_has_a_line_where_they_differ),
        cmocka_unit_test(one_may_part_by_ending),
        cmocka_unit_test(ending_alike_takes_the_same_number_and_the_same_magnitude),
        cmocka_unit_test(a_reduction_that_passes_a_limit_gives_no_conclusion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
