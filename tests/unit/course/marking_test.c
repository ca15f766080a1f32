/* The marker, on questions that were worked out by hand from the rules. */
#include "support/testing.h"

#include "course/questions/reason.h"

#define START "[[[[[4,3],4],4],[7,[[8,4],9]]],[1,1]]"
#define STATE_1 "[[[[0,7],4],[7,[[8,4],9]]],[1,1]]"
#define STATE_2 "[[[[0,7],4],[15,[0,13]]],[1,1]]"
#define STATE_3 "[[[[0,7],4],[[7,8],[0,13]]],[1,1]]"
#define STATE_4 "[[[[0,7],4],[[7,8],[0,[6,7]]]],[1,1]]"
#define END "[[[[0,7],4],[[7,8],[6,0]]],[8,1]]"

typedef struct {
    const char *reply;
    Outcome outcome;
    int score;
    const char *told; /* a part of the reason, or of what is said of a typing error */
} Case;

static void check(const Question *question, const Case *expected)
{
    Marking marking = marking_begin(question);
    Source reply = source_from_string("reply", expected->reply);
    assert_true(marking_read(&marking, &reply, &(Error){0}));
    marking_finish(&marking);
    if (marking.outcome != expected->outcome || marking.score != expected->score) {
        fail_msg("'%s' has outcome %d and score %d", expected->reply, marking.outcome,
                 marking.score);
    }
    Buffer told = {0};
    Style style = {.columns = 80};
    if (marking.typo.class != ERROR_NONE) {
        reason_append_typo(&told, &marking.typo, &style);
    } else if (marking.outcome == OUTCOME_WRONG) {
        reason_append(&told, &marking, &style);
    }
    if (expected->told) {
        assert_contains(buffer_text(&told), expected->told);
    } else {
        assert_string_equal(buffer_text(&told), "");
    }
    buffer_free(&told);
    marking_free(&marking);
}

static void check_all(Question question, const Case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        check(&question, &cases[i]);
    }
    question_free(&question);
}

static Question question_of(QuestionKind kind, const char *number, const char *path, int integer)
{
    Question question = {kind, parsed(number), puzzle_rules, .integer = integer, .points = 1};
    assert_true(path_from_text(path, source_from_string("", path).length, &question.path));
    return question;
}

TEST(a_derivation_earns_credit_up_to_its_first_wrong_step)
{
    static const Case cases[] = {
        {STATE_1 "\n" STATE_2 "\n" STATE_3 "\n" STATE_4 "\n" END, OUTCOME_RIGHT, 5, NULL},
        {"", OUTCOME_OPEN, 0, NULL},
        {END, OUTCOME_RIGHT, 5, NULL},
        {START "\n" STATE_2 "\n" STATE_2 "\n" END, OUTCOME_RIGHT, 5, NULL},
        {"[[[[4,3],4],4],[7,[[8,4],9]]] + [1,1] = " END, OUTCOME_RIGHT, 5, NULL},
        {"1. [4,3] explodes (4 is lost) -> " STATE_1 ", " END " done", OUTCOME_RIGHT, 5, NULL},
        {"((((0, 7), 4), ((7, 8),\n(6, 0))), (8, 1))", OUTCOME_RIGHT, 5, NULL},
        {STATE_1 "\n[7,[[8,4],9]] becomes [15,[0,13]]\n" END, OUTCOME_RIGHT, 5, NULL},
        {STATE_1 "\n" END "\nso " START " reduces to " END, OUTCOME_RIGHT, 5, NULL},
        {STATE_2 "\n" STATE_1, OUTCOME_WRONG, 2, "not reduced yet"},
        {STATE_1 "\n" STATE_2, OUTCOME_WRONG, 2, "not reduced yet"},
        {START, OUTCOME_WRONG, 0, "depth-off-by-one"},
        {"Reduced.", OUTCOME_WRONG, 0, "depth-off-by-one"},
        {STATE_2 "\n[[[[0,7],4],[[8,7],[0,13]]],[1,1]]\n" END, OUTCOME_WRONG, 2, "split-rounding"},
        {STATE_2 "\n[[[[0,7],4],[15,[0,[6,7]]]],[1,1]]", OUTCOME_WRONG, 2,
         "another one goes first"},
        {END "\n[[[0,11],[[7,8],[6,0]]],[8,1]]", OUTCOME_WRONG, 4, "nothing can"},
        {"[[1,2],[3,4]]", OUTCOME_WRONG, 0, "No rule gives"},
        {"[[1,1],[[[[4,3],4],4],[7,[[8,4],9]]]]", OUTCOME_WRONG, 0, "changed sides"},
    };
    Question question = question_of(QUESTION_ADD, START, "", 0);
    question.points = 5;
    check_all(question, cases, COUNT_OF(cases));
}

TEST(a_wild_guess_is_put_down_to_no_mistake)
{
    Question question = question_of(QUESTION_REDUCE, START, "", 0);
    Marking marking = marking_begin(&question);
    Source reply = source_from_string("reply", "[[1,2],[3,4]]");
    assert_true(marking_read(&marking, &reply, &(Error){0}));
    assert_int_equal(marking.outcome, OUTCOME_WRONG);
    assert_int_equal(marking.mistakes, 0);
    marking_free(&marking);
    question_free(&question);
}

TEST(a_typing_error_is_not_a_wrong_answer)
{
    static const Case cases[] = {
        {"[[[[0,7],4],[7,[[8,4],9]]],[1,1]", OUTCOME_OPEN, 0, "cut short"},
        {"[[[0,7],4],[7,[[8,4],9]]],[1,1]]", OUTCOME_OPEN, 0, "no '[' to close"},
        {STATE_1 "]", OUTCOME_OPEN, 0, "no '[' to close"},
        {"[[[[0,7,4],4],[7,[[8,4],9]]],[1,1]]", OUTCOME_OPEN, 0, "a pair has two elements"},
        {"[[0\033,7]]", OUTCOME_OPEN, 0, "found '\\x1B'"},
        {"[4,3]", OUTCOME_OPEN, 0, "expected the whole number"},
        {"hnit", OUTCOME_OPEN, 0, "expected the whole number"},
        {"[[[[0,7],4\n" STATE_1, OUTCOME_RIGHT, 1, "Could not read"},
    };
    check_all(question_of(QUESTION_NEXT, START, "", 0), cases, COUNT_OF(cases));
}

TEST(one_step_means_one)
{
    static const Case cases[] = {
        {START " -> " STATE_1, OUTCOME_RIGHT, 1, NULL},
        {STATE_1 "\n" STATE_2, OUTCOME_RIGHT, 1, NULL},
        {"[[[4,3],4],4] becomes [[0,7],4], so " STATE_1, OUTCOME_RIGHT, 1, NULL},
        {END, OUTCOME_WRONG, 0, "asks for one step"},
        {STATE_1 " or " STATE_2, OUTCOME_OPEN, 0, "more than one answer"},
    };
    check_all(question_of(QUESTION_NEXT, START, "", 0), cases, COUNT_OF(cases));
}

TEST(a_magnitude_is_found_among_the_working)
{
    static const Case cases[] = {
        {"1384", OUTCOME_RIGHT, 1, NULL},
        {"1,384.", OUTCOME_RIGHT, 1, NULL},
        {"3 * 0 + 2 * 7 = 14\n3*444 + 2*26 = 1384\nSee you in room 12", OUTCOME_RIGHT, 1, NULL},
        {"It is 1384, I think", OUTCOME_RIGHT, 1, NULL},
        {"1384 (3*444 + 2*26)", OUTCOME_RIGHT, 1, NULL},
        {"1384 = 3 x 444 + 2 x 26", OUTCOME_RIGHT, 1, NULL},
        {"1384\nbecause [0,7] = 14", OUTCOME_RIGHT, 1, NULL},
        {"[0,7] -> 14\n(2,444)\n[444,26] -> 1384", OUTCOME_RIGHT, 1, NULL},
        {"3*0 + 2*7 = 14\nso the magnitude of " END " is 1384", OUTCOME_RIGHT, 1, NULL},
        {"1. 14\n2. 1384 (final answer)", OUTCOME_RIGHT, 1, NULL},
        {"1400\nno, wait:\n1384", OUTCOME_RIGHT, 1, NULL},
        {"1384\nno, wait, 1400", OUTCOME_OPEN, 0, "more than one result"},
        {"1384 or 1380", OUTCOME_OPEN, 0, "more than one answer"},
        {"1384 + 1", OUTCOME_OPEN, 0, "expected an integer"},
        {"1384.5", OUTCOME_OPEN, 0, "expected an integer"},
        {"13 84", OUTCOME_OPEN, 0, "expected an integer"},
        {"13o4", OUTCOME_OPEN, 0, "expected an integer"},
        {"[[444, 26", OUTCOME_OPEN, 0, "expected an integer"},
        {"[444,26]", OUTCOME_OPEN, 0, "expected an integer"},
        {"1385", OUTCOME_WRONG, 0, "It is 1384, not 1385"},
        {"3*444 + 2*26", OUTCOME_OPEN, 0, "expected an integer"},
        {"-1384", OUTCOME_OPEN, 0, "expected an integer"},
        {"99999999999999999999", OUTCOME_OPEN, 0, "expected an integer"},
    };
    check_all(question_of(QUESTION_MAGNITUDE, END, "", 1384), cases, COUNT_OF(cases));
    check_all(question_of(QUESTION_MAGNITUDE, "[9,1]", "", 29),
              &(Case){"21", OUTCOME_WRONG, 0, "weights-swapped"}, 1);
}

TEST(a_redex_is_named_by_its_text_or_its_path)
{
    static const Case cases[] = {
        {"[4, 5]", OUTCOME_RIGHT, 1, NULL},
        {"[[12,[6,7]],[1,[2,[3,[4,5]]]]]\n[4,5]\nR. Student", OUTCOME_RIGHT, 1, NULL},
        {"I'll say rrrr", OUTCOME_RIGHT, 1, NULL},
        {"R R R R", OUTCOME_RIGHT, 1, NULL},
        {"r->r->r->r", OUTCOME_RIGHT, 1, NULL},
        {"inside 4 or more pairs is [4,5], so 12 waits", OUTCOME_RIGHT, 1, NULL},
        {"12 splits, and then [4,5]", OUTCOME_OPEN, 0, "more than one part"},
        {"[4,5] or 12", OUTCOME_OPEN, 0, "more than one answer"},
        {"12, at LL, is 10 or more", OUTCOME_WRONG, 0, "leftmost-action"},
        {"12", OUTCOME_WRONG, 0, "leftmost-action"},
        {"LL", OUTCOME_WRONG, 0, "12 could fire"},
        {"3", OUTCOME_WRONG, 0, "less than 10"},
        {"[6,7]", OUTCOME_WRONG, 0, "inside only 2 pairs"},
        {"[3,[4,5]]", OUTCOME_WRONG, 0, "only a pair of two regular numbers"},
        {"none", OUTCOME_WRONG, 0, "not reduced yet"},
        {"[5,4]", OUTCOME_OPEN, 0, "no such part"},
        {"LLLL", OUTCOME_OPEN, 0, "no such part"},
        {"?!", OUTCOME_OPEN, 0, "such as LRL"},
    };
    check_all(question_of(QUESTION_REDEX, "[[12,[6,7]],[1,[2,[3,[4,5]]]]]", "RRRR", 0), cases,
              COUNT_OF(cases));
}

TEST(places_depths_and_confluence)
{
    static const Case places[] = {
        {"2", OUTCOME_RIGHT, 1, NULL},
        {"[1,2]", OUTCOME_WRONG, 0, "[1,2] stands at L."},
    };
    check_all(question_of(QUESTION_PLACE, "[[1,2],3]", "LR", 2), places, COUNT_OF(places));
    check_all(question_of(QUESTION_DEPTH, "[[1,2],3]", "LR", 2),
              &(Case){"3", OUTCOME_WRONG, 0, "depth 2  LR"}, 1);
    static const Case verdicts[] = {
        {"No.", OUTCOME_RIGHT, 1, NULL},
        {"y", OUTCOME_WRONG, 0, "2 normal forms"},
        {"maybe", OUTCOME_OPEN, 0, "yes or no"},
    };
    check_all(question_of(QUESTION_CONFLUENT, "[[[[[1,2],[3,4]],5],6],[7,8]]", "", 2), verdicts,
              COUNT_OF(verdicts));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_derivation_earns_credit_up_to_its_first_wrong_step),
        cmocka_unit_test(a_wild_guess_is_put_down_to_no_mistake),
        cmocka_unit_test(a_typing_error_is_not_a_wrong_answer),
        cmocka_unit_test(one_step_means_one),
        cmocka_unit_test(a_magnitude_is_found_among_the_working),
        cmocka_unit_test(a_redex_is_named_by_its_text_or_its_path),
        cmocka_unit_test(places_depths_and_confluence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
