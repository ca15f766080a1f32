#include "support/testing.h"

#include "mistakes/answer.h"
#include "mistakes/mistake.h"
#include "text/homework.h"

static Rules form_of(const char *name)
{
    assert_true(mistake_named(name) != 0);
    return mistake_rules(mistake_named(name));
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
    ASSERT_STEPS(form_of("leftmost-action"), "[10,[1,[1,[1,[2,3]]]]]", "[[5,5],[1,[1,[1,[2,3]]]]]");
    ASSERT_STEPS(form_of("splits-before-recheck"), "[[[[20,0],0],0],10]",
                 "[[[[[10,10],0],0],0],10]", "[[[[[[5,5],10],0],0],0],10]");
    ASSERT_STEPS(form_of("splits-before-recheck-pass"), "[[[[20,0],0],0],10]",
                 "[[[[[10,10],0],0],0],10]", "[[[[[10,10],0],0],0],[5,5]]",
                 "[[[[0,10],0],0],[5,5]]");
}

TEST(mistakes_of_splitting_give_other_halves)
{
    ASSERT_STEPS(form_of("split-above-ten"), "[10,11]", "[10,[5,6]]");
    ASSERT_STEPS(form_of("split-rounding"), "[11,0]", "[[6,5],0]");
    ASSERT_STEPS(form_of("split-rounding-down"), "[11,0]", "[[5,5],0]");
    ASSERT_STEPS(form_of("split-rounding-up"), "[11,0]", "[[6,6],0]");
}

TEST(mistakes_of_exploding_send_values_elsewhere)
{
    const char *start = "[[[[1,[2,3]],[4,5]],6],7]";
    ASSERT_STEPS(puzzle_rules, start, "[[[[3,0],[7,5]],6],7]");
    ASSERT_STEPS(form_of("carry-lost"), start, "[[[[3,0],[4,5]],6],7]");
    ASSERT_STEPS(form_of("carry-misplaced"), start, "[[[[3,0],[4,8]],6],7]");
    ASSERT_STEPS(form_of("carry-misplaced-every-leaf"), start, "[[[[3,0],[7,8]],6],7]");
    ASSERT_STEPS(form_of("depth-off-by-one-shallow"), "[[[[1,2],3],4],5]", "[[[0,5],4],5]");

    Number *number = parsed(start);
    Rules too_deep = form_of("depth-off-by-one");
    assert_null(run_next(&too_deep, number));
    number_release(number);
}

TEST(mistakes_of_search_overlook_a_redex_or_find_a_later_one)
{
    const char *start = "[[[10,0],[11,0]],[[12,0],13]]";
    ASSERT_STEPS(form_of("first-leaf-unsplit"), start, "[[[10,0],[[5,6],0]],[[12,0],13]]");
    ASSERT_STEPS(form_of("split-order"), "[10,[[11,0],0]]", "[10,[[[5,6],0],0]]");
    ASSERT_STEPS(form_of("split-order-leaf-first"), "[[[10,0],11],[12,0]]",
                 "[[[10,0],[5,6]],[12,0]]");
    ASSERT_STEPS(form_of("split-order-stack"), "[[10,0],[11,12]]", "[[10,0],[[5,6],12]]");
    ASSERT_STEPS(form_of("two-digit-pair"), "[[[[[10,1],2],[3,[4,5]]],6],7]",
                 "[[[[[10,1],2],[7,0]],11],7]", "[[[[[[5,5],1],2],[7,0]],11],7]");

    Rules both =
        mistake_rules(mistake_named("first-leaf-unsplit") | mistake_named("leftmost-action"));
    ASSERT_STEPS(both, "[10,[11,[1,[1,[2,3]]]]]", "[10,[[5,6],[1,[1,[2,3]]]]]");
}

TEST(some_values_go_astray_only_in_one_place)
{
    Rules sibling = form_of("carry-misplaced-sibling");
    ASSERT_STEPS(sibling, "[[[[[1,2],[3,4]],[5,6]],7],8]", "[[[[0,[3,6]],[5,6]],7],8]",
                 "[[[[3,0],[11,6]],7],8]");
    ASSERT_STEPS(form_of("stale-parent"), "[[1,[2,[3,[4,5]]]],[6,7]]", "[[1,[2,[7,0]]],[6,7]]");
    ASSERT_STEPS(form_of("stale-parent"), "[[[1,[2,[3,4]]],5],6]", "[[[1,[5,0]],9],6]");
}

static int64_t answer_of(const char *name, const char *homework, int part)
{
    Lines lines = lines_from_text(homework);
    int64_t answer = 0;
    assert_true(mistakes_answer(mistake_named(name), &lines, part, &answer));
    lines_free(&lines);
    return answer;
}

TEST(habits_change_which_lines_are_added)
{
    /* [1,0] has a magnitude of 3, and [0,1] of 2. */
    assert_int_equal(answer_of("operands-swapped", "[1,0]\n[0,1]\n", 1), 3 * 2 + 2 * 3);
    assert_int_equal(answer_of("first-line-twice", "[1,0]\n[0,1]\n", 1), 3 * (5 * 3) + 2 * 2);
    /* The first sum throws the 1 into the second line, so the other order is [[1,0],[0,...]]. */
    assert_int_equal(answer_of("operands-mutated", "[0,[0,[0,[0,1]]]]\n[0,0]\n", 2), 3 * 3);
    /* The second sum would throw it there too, but the two lines are still not linked. */
    assert_int_equal(answer_of("stale-parent-kept", "[0,[0,[0,1]]]\n[0,0]\n[0,0]\n", 1), 0);
}

TEST(each_form_has_a_name_of_its_own)
{
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        assert_int_equal(mistake_named(mistakes[i].form), mistake_bit(i));
        assert_true(mistake_named(mistakes[i].name) <= mistake_bit(i));
        assert_contains(mistakes[i].form, mistakes[i].name);
    }
    assert_true(mistakes_of_rules() & mistake_named("weights-swapped"));
    assert_false(mistakes_of_rules() & mistake_named("reduce-at-end"));
}

TEST(swapped_weights_count_the_right_side_three_times)
{
    Number *number = parsed("[[1,2],4]");
    Rules rules = form_of("weights-swapped");
    int64_t magnitude = 0;
    assert_true(rules_try_magnitude(&rules, number, &magnitude));
    assert_int_equal(magnitude, 2 * (2 * 1 + 3 * 2) + 3 * 4);
    number_release(number);
}

TEST(a_model_that_never_ends_gives_up)
{
    Number *full = parsed("[[[[9,9],[9,9]],[[9,9],[9,9]]],[[[9,9],[9,9]],[[9,9],[9,9]]]]");
    Rules rules = form_of("split-rounding-up");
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
    Writer out = {.style = {.columns = 80}};
    mistakes_explain(&out, set, VOICE_OF_PROGRAM);
    assert_contains(buffer_text(&out.text), "it puts the larger half on the left, or rounds both");
    mistakes_explain(&out, set, VOICE_TO_PERSON);
    assert_contains(buffer_text(&out.text), "you put the larger half on the left, or rounded both");
    buffer_free(&out.text);
    assert_int_equal(mistakes_first_forms(rounding << 1 | rounding << 2), rounding);
    assert_int_equal(mistake_named("no-such-mistake"), 0);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_of_choice_take_legal_steps_out_of_turn),
        cmocka_unit_test(mistakes_of_splitting_give_other_halves),
        cmocka_unit_test(mistakes_of_exploding_send_values_elsewhere),
        cmocka_unit_test(mistakes_of_search_overlook_a_redex_or_find_a_later_one),
        cmocka_unit_test(some_values_go_astray_only_in_one_place),
        cmocka_unit_test(habits_change_which_lines_are_added),
        cmocka_unit_test(each_form_has_a_name_of_its_own),
        cmocka_unit_test(swapped_weights_count_the_right_side_three_times),
        cmocka_unit_test(a_model_that_never_ends_gives_up),
        cmocka_unit_test(each_example_tells_its_form_from_a_right_solver_and_from_every_other_form),
        cmocka_unit_test(the_forms_of_a_mistake_are_named_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
