#include "support/testing.h"

#include "mistakes/judge/judge.h"
#include "mistakes/judge/likeness.h"

/* The puzzle's worked example. */
#define START "[[[[[4,3],4],4],[7,[[8,4],9]]],[1,1]]"
#define STEP_1 "[[[[0,7],4],[7,[[8,4],9]]],[1,1]]"
#define STEP_2 "[[[[0,7],4],[15,[0,13]]],[1,1]]"
#define STEP_3 "[[[[0,7],4],[[7,8],[0,13]]],[1,1]]"
#define RESULT "[[[[0,7],4],[[7,8],[6,0]]],[8,1]]"

/* The verdict on the first wrong state, or on the end. */
static Verdict judged(bool is_strict, const char *const *states)
{
    Judge judge = judge_new(is_strict);
    Verdict verdict = {0};
    for (size_t i = 0; states[i] && verdict.kind == VERDICT_RIGHT; i++) {
        Number *state = parsed(states[i]);
        if (i == 0) {
            judge_start(&judge, state);
        }
        assert_true(judge_step(&judge, state, &verdict, &(Error){0}));
        number_release(state);
    }
    if (verdict.kind == VERDICT_RIGHT) {
        judge_finish(&judge, &verdict);
    }
    judge_free(&judge);
    return verdict;
}

#define JUDGED(is_strict, ...) judged(is_strict, (const char *const[]){__VA_ARGS__, NULL})

static void assert_verdict(Verdict verdict, VerdictKind kind, const char *names)
{
    Buffer text = {0};
    mistakes_append_names(&text, verdict.mistakes, " ");
    assert_int_equal(verdict.kind, kind);
    assert_string_equal(buffer_text(&text), names);
    buffer_free(&text);
    verdict_clear(&verdict);
}

TEST(repeats_and_skips_are_right_unless_every_step_is_wanted)
{
    assert_verdict(JUDGED(false, START, STEP_1, STEP_1, STEP_3, RESULT), VERDICT_RIGHT, "");
    Verdict strict = JUDGED(true, START, STEP_1, STEP_1, STEP_3, RESULT);
    assert_int_equal(strict.steps, 2);
    assert_number_is(strict.expected, STEP_2);
    assert_verdict(strict, VERDICT_SKIPPED, "");
}

TEST(each_kind_of_error_is_told_apart)
{
    assert_verdict(JUDGED(false, START, "[[[[[4,3],4],4],[15,[0,13]]],[1,1]]"), VERDICT_OUT_OF_TURN,
                   "");
    assert_verdict(JUDGED(false, STEP_2, "[[[[0,7],4],[[8,7],[0,13]]],[1,1]]"), VERDICT_ILLEGAL,
                   "split-rounding");
    assert_verdict(JUDGED(false, START, "[[[[0,8],4],[7,[[8,4],9]]],[1,1]]"), VERDICT_ILLEGAL, "");
    assert_verdict(JUDGED(false, START, STEP_1), VERDICT_STOPPED_EARLY, "");
    assert_verdict(JUDGED(false, "[1,10]"), VERDICT_STOPPED_EARLY, "split-above-ten");
    assert_verdict(JUDGED(false, RESULT, START), VERDICT_ILLEGAL, "");
}

TEST(a_mistake_is_named_only_if_it_gave_the_earlier_steps_too)
{
    assert_verdict(JUDGED(false, "[[5,6],13]", "[[5,6],[7,6]]"), VERDICT_ILLEGAL, "split-rounding");
    assert_verdict(JUDGED(false, "[11,13]", "[[5,6],13]", "[[5,6],[7,6]]"), VERDICT_ILLEGAL, "");
}

TEST(the_details_mark_the_redex_and_the_difference)
{
    Verdict verdict = JUDGED(false, "[11,2]", "[[5,5],2]");
    Writer out = {.style = {.columns = 80}};
    verdict_write(&out, &verdict);
    assert_contains(buffer_text(&out.text), "  before:   [11,2]\n"
                                            "             ~~\n"
                                            "  expected: [[5,6],2]\n"
                                            "                ^\n"
                                            "  found:    [[5,5],2]\n"
                                            "                ^\n");
    buffer_free(&out.text);
    verdict_clear(&verdict);
}

static void assert_appears(const char *text, Form form, size_t steps)
{
    Number *start = parsed(START);
    Number *number = parsed(text);
    Appearance appearance = appearance_from(start, number);
    assert_int_equal(appearance.form, form);
    assert_int_equal(appearance.steps, steps);
    number_release(start);
    number_release(number);
}

TEST(a_reduction_holds_its_states_its_half_steps_and_their_parts)
{
    assert_appears(START, FORM_STATE, 0);
    assert_appears(STEP_3, FORM_STATE, 3);
    assert_appears("[[[[0,7],4],[15,[[8,4],9]]],[1,1]]", FORM_HALF_STEP, 2);
    assert_appears("[[8,4],9]", FORM_PART, 0);
    assert_appears("[15,[[8,4],13]]", FORM_PART, 2);
    assert_appears("[[7,8],[6,0]]", FORM_PART, 5);
    assert_appears("[[[[0,7],4],[15,[0,12]]],[1,1]]", FORM_NONE, 0);
    assert_appears("[[8,7],[0,13]]", FORM_NONE, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repeats_and_skips_are_right_unless_every_step_is_wanted),
        cmocka_unit_test(each_kind_of_error_is_told_apart),
        cmocka_unit_test(a_mistake_is_named_only_if_it_gave_the_earlier_steps_too),
        cmocka_unit_test(the_details_mark_the_redex_and_the_difference),
        cmocka_unit_test(a_reduction_holds_its_states_its_half_steps_and_their_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
