#include "support/testing.h"

#include "mistakes/judge/meaning.h"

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

static Meaning meaning_after(const char *state, const char *pair)
{
    Number *numbers[] = {parsed(START), parsed(state), parsed(pair)};
    Meaning meaning = meaning_in_task(numbers[0], numbers[1], numbers[2]);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        number_release(numbers[i]);
    }
    return meaning;
}

TEST(in_a_task_all_that_is_no_quotation_is_a_state)
{
    assert_int_equal(meaning_after(STEP_1, STEP_2), MEANING_STATE);
    assert_int_equal(meaning_after(STEP_1, "[[[[0,7],4],[15,[0,12]]],[1,1]]"), MEANING_STATE);
    assert_int_equal(meaning_after(STEP_1, "[[9,9],9]"), MEANING_STATE);
    assert_int_equal(meaning_after(STEP_2, START), MEANING_REMARK);
    assert_int_equal(meaning_after(STEP_1, "[15,[0,13]]"), MEANING_REMARK);
    assert_int_equal(meaning_after(STEP_1, "[40,2]"), MEANING_STATE);
    assert_int_equal(meaning_after("[[[[0,7],4],[16,[0,13]]],[1,1]]", "[[8,8],[0,13]]"),
                     MEANING_REMARK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repeats_and_skips_are_right_unless_every_step_is_wanted),
        cmocka_unit_test(each_kind_of_error_is_told_apart),
        cmocka_unit_test(a_mistake_is_named_only_if_it_gave_the_earlier_steps_too),
        cmocka_unit_test(the_details_mark_the_redex_and_the_difference),
        cmocka_unit_test(in_a_task_all_that_is_no_quotation_is_a_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
