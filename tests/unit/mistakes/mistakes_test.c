#include "support/testing.h"

#include "mistakes/answer.h"
#include "mistakes/mistake.h"
#include "text/homework.h"

/* The model of one form, counted from 0, of a mistake. */
static Rules form_of(const char *name, unsigned form)
{
    assert_true(mistake_named(name) != 0);
    return mistake_rules(mistake_named(name) << form);
}

static void assert_steps(Rules rules, const char *start, const char *const *states)
{
    Number *number = parsed(start);
    Run run = run_start(number);
    for (; *states; states++) {
        assert_true(run_step(&run, &rules));
        assert_number_is(run.state, *states);
    }
    run_free(&run);
    number_release(number);
}

#define ASSERT_STEPS(rules, start, ...) \
    assert_steps(rules, start, (const char *const[]){__VA_ARGS__, NULL})

TEST(mistakes_of_choice_take_legal_steps_out_of_turn)
{
    ASSERT_STEPS(puzzle_rules, "[10,[1,[1,[1,[2,3]]]]]", "[10,[1,[1,[3,0]]]]");
    ASSERT_STEPS(form_of("leftmost-action", 0), "[10,[1,[1,[1,[2,3]]]]]",
                 "[[5,5],[1,[1,[1,[2,3]]]]]");
    ASSERT_STEPS(form_of("splits-before-recheck", 0), "[[[[20,0],0],0],10]",
                 "[[[[[10,10],0],0],0],10]", "[[[[[[5,5],10],0],0],0],10]");
    ASSERT_STEPS(form_of("splits-before-recheck", 1), "[[[[20,0],0],0],10]",
                 "[[[[[10,10],0],0],0],10]", "[[[[[10,10],0],0],0],[5,5]]",
                 "[[[[0,10],0],0],[5,5]]");
}

TEST(mistakes_of_splitting_give_other_halves)
{
    ASSERT_STEPS(form_of("split-above-ten", 0), "[10,11]", "[10,[5,6]]");
    ASSERT_STEPS(form_of("split-rounding", 0), "[11,0]", "[[6,5],0]");
    ASSERT_STEPS(form_of("split-rounding", 1), "[11,0]", "[[5,5],0]");
    ASSERT_STEPS(form_of("split-rounding", 2), "[11,0]", "[[6,6],0]");
}

TEST(mistakes_of_exploding_send_values_elsewhere)
{
    const char *start = "[[[[1,[2,3]],[4,5]],6],7]";
    ASSERT_STEPS(puzzle_rules, start, "[[[[3,0],[7,5]],6],7]");
    ASSERT_STEPS(form_of("carry-lost", 0), start, "[[[[3,0],[4,5]],6],7]");
    ASSERT_STEPS(form_of("carry-misplaced", 0), start, "[[[[3,0],[4,8]],6],7]");
    ASSERT_STEPS(form_of("carry-misplaced", 1), start, "[[[[3,0],[7,8]],6],7]");
    ASSERT_STEPS(form_of("depth-off-by-one", 1), "[[[[1,2],3],4],5]", "[[[0,5],4],5]");

    Number *number = parsed(start);
    Rules too_deep = form_of("depth-off-by-one", 0);
    assert_null(run_next(&too_deep, number));
    number_release(number);
}

TEST(swapped_weights_count_the_right_side_three_times)
{
    Number *number = parsed("[[1,2],4]");
    Rules rules = form_of("weights-swapped", 0);
    int64_t magnitude = 0;
    assert_true(run_magnitude(&rules, number, &magnitude));
    assert_int_equal(magnitude, 2 * (2 * 1 + 3 * 2) + 3 * 4);
    number_release(number);
}

TEST(a_model_that_never_ends_gives_up)
{
    Number *full = parsed("[[[[9,9],[9,9]],[[9,9],[9,9]]],[[[9,9],[9,9]],[[9,9],[9,9]]]]");
    Rules rules = form_of("split-rounding", 2);
    assert_null(run_add(&rules, full, full));
    number_release(full);
}

TEST(each_example_tells_its_form_from_a_right_solver_and_from_every_other_form)
{
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        Lines lines = lines_from_text(mistakes[i].example);
        int64_t answer = 0;
        assert_true(mistakes_answer(mistake_bit(i), &lines, mistakes[i].part, &answer));
        for (size_t j = 0; j < MISTAKE_COUNT; j++) {
            int64_t other_answer = 0;
            assert_false(mistakes_answer(j == i ? 0 : mistake_bit(j), &lines, mistakes[i].part,
                                         &other_answer) &&
                         other_answer == answer);
        }
        lines_free(&lines);
    }
}

TEST(the_forms_of_a_mistake_are_named_once)
{
    MistakeSet rounding = mistake_named("split-rounding");
    MistakeSet set = rounding | rounding << 1 | mistake_named("self-pair");
    Buffer text = {0};
    mistakes_append_names(&text, set, ", ");
    assert_string_equal(buffer_text(&text), "split-rounding, self-pair");
    mistakes_append_explanations(&text, set, 200);
    assert_contains(buffer_text(&text), "larger half on the left, or rounds both halves down. The");
    assert_int_equal(mistake_named("no-such-mistake"), 0);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_of_choice_take_legal_steps_out_of_turn),
        cmocka_unit_test(mistakes_of_splitting_give_other_halves),
        cmocka_unit_test(mistakes_of_exploding_send_values_elsewhere),
        cmocka_unit_test(swapped_weights_count_the_right_side_three_times),
        cmocka_unit_test(a_model_that_never_ends_gives_up),
        cmocka_unit_test(each_example_tells_its_form_from_a_right_solver_and_from_every_other_form),
        cmocka_unit_test(the_forms_of_a_mistake_are_named_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
