/* The marker, on questions that were worked out by hand from the rules. */
#include "support/testing.h"

#include "course/questions/feedback.h"

#include <string.h>

#define START "[[[[[4,3],4],4],[7,[[8,4],9]]],[1,1]]"
#define STATE_1 "[[[[0,7],4],[7,[[8,4],9]]],[1,1]]"
#define STATE_2 "[[[[0,7],4],[15,[0,13]]],[1,1]]"
#define STATE_3 "[[[[0,7],4],[[7,8],[0,13]]],[1,1]]"
#define STATE_4 "[[[[0,7],4],[[7,8],[0,[6,7]]]],[1,1]]"
#define END "[[[[0,7],4],[[7,8],[6,0]]],[8,1]]"
#define FIRST_TWO STATE_1 "\n" STATE_2 "\n"
#define LAST_THREE STATE_3 "\n" STATE_4 "\n" END

/* The 15 is split the wrong way round, and the rest follows rightly from that. */
#define SLIP_3 "[[[[0,7],4],[[8,7],[0,13]]],[1,1]]"
#define SLIP_4 "[[[[0,7],4],[[8,7],[0,[6,7]]]],[1,1]]"
#define SLIP_END "[[[[0,7],4],[[8,7],[6,0]]],[8,1]]"

typedef struct {
    const char *reply;
    MarkKind kind;
    int score;
    const char *told; /* a part of the feedback */
} Case;

static Marking marked(const Question *question, const char *reply)
{
    Source source = source_from_string("reply", reply);
    return marking_of(question, &source);
}

static void check(const Question *question, const Case *expected)
{
    Marking marking = marked(question, expected->reply);
    if (marking.kind != expected->kind || marking.score != expected->score) {
        fail_msg("'%s' has kind %d and score %d", expected->reply, marking.kind, marking.score);
    }
    Writer told = {.style = {.columns = 80}};
    if (marking_has_doubt(&marking)) {
        feedback_write_doubt(&told, &marking);
    }
    if (marking.kind == MARK_WRONG || marking.kind == MARK_UNFINISHED) {
        feedback_write_faults(&told, &marking);
    }
    if (expected->told) {
        assert_contains(buffer_text(&told.text), expected->told);
    } else {
        assert_string_equal(buffer_text(&told.text), "");
    }
    buffer_free(&told.text);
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

static Question addition(void)
{
    Question question = question_of(QUESTION_ADD, START, "", 0);
    question.points = 5;
    return question;
}

TEST(each_right_state_earns_one_point)
{
    static const Case cases[] = {
        {FIRST_TWO LAST_THREE, MARK_RIGHT, 5, NULL},
        {"", MARK_BLANK, 0, NULL},
        {END, MARK_RIGHT, 1, NULL},
        {END "\nnothing left to explode or split", MARK_RIGHT, 1, NULL},
        {START "\n" STATE_2 "\n" STATE_2 "\n" END, MARK_RIGHT, 2, NULL},
        {END ", because\n" FIRST_TWO LAST_THREE, MARK_RIGHT, 5, NULL},
        {"[[[[4,3],4],4],[7,[[8,4],9]]] + [1,1] = " END, MARK_RIGHT, 1, NULL},
        {"1. [4,3] explodes (4 is lost) -> " STATE_1 ", " END " done", MARK_RIGHT, 2, NULL},
        {"[1] " STATE_1 "\n[2] " STATE_2 "\n--\n" LAST_THREE, MARK_RIGHT, 5, NULL},
        {"((((0, 7), 4), ((7, 8),\n(6, 0))), (8, 1))", MARK_RIGHT, 1, NULL},
        {STATE_1 "\n[7,[[8,4],9]] becomes [15,[0,13]]\n" END, MARK_RIGHT, 2, NULL},
        {STATE_1 "\n" END "\nso " START " reduces to " END, MARK_RIGHT, 2, NULL},
        {FIRST_TWO, MARK_UNFINISHED, 2, "not reduced yet"},
        {FIRST_TWO "Reduced.", MARK_WRONG, 2, "not reduced yet"},
        {START, MARK_UNFINISHED, 0, "depth-off-by-one"},
        {"Reduced.", MARK_WRONG, 0, "depth-off-by-one"},
        {"[[1,2],[3,4]]", MARK_WRONG, 0, "No rule gives"},
        {"[[1,1],[[[[4,3],4],4],[7,[[8,4],9]]]]", MARK_WRONG, 0, "changed sides"},
    };
    check_all(addition(), cases, COUNT_OF(cases));
}

TEST(two_candidates_for_a_step_earn_nothing_in_either_order)
{
    static const char told[] = "more than one answer";
    static const Case cases[] = {
        {END " or " SLIP_END, MARK_WRONG, 0, told},
        {SLIP_END " or " END, MARK_WRONG, 0, told},
        {END "\nunless it is\n" SLIP_3, MARK_WRONG, 0, told},
        {END ", or ending in [8,2]", MARK_UNCLEAR, 0, told},
        {FIRST_TWO STATE_3 " oder " SLIP_3, MARK_WRONG, 2, told},
        {FIRST_TWO STATE_3 " or " SLIP_3 "\n" STATE_4 "\n" END, MARK_WRONG, 4, told},
        {FIRST_TWO STATE_3 "\n[[[[0,7],4],[15,[0,[6,7]]]],[1,1]]", MARK_WRONG, 2, told},
        {FIRST_TWO STATE_3 "\n" SLIP_END " / " END, MARK_WRONG, 3, told},
        {FIRST_TWO LAST_THREE " or none", MARK_UNCLEAR, 4, told},
        {END " or " START, MARK_UNCLEAR, 0, told},
        {FIRST_TWO LAST_THREE "\nFinal answer: " STATE_4, MARK_UNCLEAR, 4, told},
        {STATE_1 "\n" STATE_3 "\n" STATE_2 "\n" STATE_4 "\n" END, MARK_UNCLEAR, 4, told},
        {END "\n" STATE_4 "\n" STATE_3 "\n" STATE_2 "\n" STATE_1, MARK_UNCLEAR, 2, told},
        {FIRST_TWO SLIP_3 " or " END, MARK_WRONG, 2, told},
        {FIRST_TWO SLIP_3 "\n" STATE_3, MARK_WRONG, 2, told},
        {STATE_1 "\n" SLIP_4 "\n" STATE_4, MARK_WRONG, 1, told},
        {SLIP_END "\n" END, MARK_WRONG, 0, told},
        {SLIP_3 "\n" SLIP_END "\nor\n" FIRST_TWO LAST_THREE, MARK_WRONG, 0, told},
    };
    check_all(addition(), cases, COUNT_OF(cases));
}

TEST(a_right_skip_after_a_slip_earns_its_point)
{
    static const Case cases[] = {
        {FIRST_TWO SLIP_3 "\n" END, MARK_WRONG, 3, "split-rounding"},
        {"[[[[0,4],4],[7,[[8,4],9]]],[1,1]]\n" STATE_4 "\n" END, MARK_WRONG, 2, "No rule"},
    };
    Question question = addition();
    Marking marking = marked(&question, cases[0].reply);
    assert_false(marking_has_doubt(&marking));
    marking_free(&marking);
    check_all(question, cases, COUNT_OF(cases));
}

TEST(an_error_is_carried_forward)
{
    static const Case cases[] = {
        {FIRST_TWO SLIP_3 "\n" SLIP_4 "\n" SLIP_END, MARK_WRONG, 4, "you put the larger half"},
        {FIRST_TWO SLIP_3 "\n" SLIP_END, MARK_WRONG, 3, "2 steps are right"},
        {FIRST_TWO SLIP_3 "\n" STATE_4 "\n" END, MARK_WRONG, 4, "split-rounding"},
        {FIRST_TWO SLIP_3 "\n[[[[0,7],4],[[8,7],[0,[7,6]]]],[1,1]]", MARK_WRONG, 2, "another slip"},
        {FIRST_TWO "[[[[0,7],4],[15,[0,[6,7]]]],[1,1]]", MARK_WRONG, 2, "another step goes first"},
        {FIRST_TWO SLIP_3 " or " LAST_THREE, MARK_WRONG, 4, "more than one answer"},
        {FIRST_TWO LAST_THREE " or " SLIP_END, MARK_WRONG, 4, "nothing can"},
        {"[[1,9000],1]\n[[1,[4500,4500]],1]", MARK_WRONG, 0, "No rule gives"},
        {"[[[[0,4],4],[7,[[8,4],9]]],[1,1]]", MARK_WRONG, 0, "carries-dropped"},
    };
    check_all(addition(), cases, COUNT_OF(cases));
}

/* Every derivation that can be made of these states, with the last bracket of each line left out.
 */
TEST(damage_never_raises_a_score)
{
    static const char *const states[] = {STATE_1, STATE_2, STATE_3, SLIP_3,
                                         STATE_4, SLIP_4,  END,     SLIP_END};
    Question question = addition();
    for (unsigned chosen = 1; chosen < 1U << COUNT_OF(states); chosen++) {
        int whole_score = 0;
        for (size_t damaged = COUNT_OF(states) + 1; damaged-- > 0;) {
            Buffer reply = {0};
            for (size_t i = 0; i < COUNT_OF(states); i++) {
                int length = chosen >> i & 1 ? (int)strlen(states[i]) - (i == damaged) : 0;
                buffer_printf(&reply, "%.*s\n", length, states[i]);
            }
            Marking marking = marked(&question, buffer_text(&reply));
            whole_score = damaged == COUNT_OF(states) ? marking.score : whole_score;
            if (marking.score > whole_score) {
                fail_msg("this earns %d, and %d when mended:\n%s", marking.score, whole_score,
                         reply.text);
            }
            marking_free(&marking);
            buffer_free(&reply);
        }
    }
    question_free(&question);
}

TEST(a_wild_guess_is_put_down_to_no_mistake)
{
    Question question = addition();
    Marking marking = marked(&question, "[[1,2],[3,4]]");
    assert_int_equal(marking.kind, MARK_WRONG);
    assert_int_equal(marking.mistakes, 0);
    marking_free(&marking);
    question_free(&question);
}

TEST(a_typing_error_is_not_a_wrong_answer)
{
    static const Case cases[] = {
        {"[[[[0,7],4],[7,[[8,4],9]]],[1,1]", MARK_UNCLEAR, 0, "cut short: expected ']'"},
        {"[[[[0,7],4],[7,[[8,4],9]]],[1,1]\n[[[[0,7],4],[15,[0,13]]],[1,1]", MARK_UNCLEAR, 0,
         "cut short: expected ']'"},
        {"[[[0,7],4],[7,[[8,4],9]]],[1,1]]", MARK_UNCLEAR, 0, "no '[' to close"},
        {STATE_1 "]", MARK_UNCLEAR, 0, "no '[' to close"},
        {"[[[[0,7,4],4],[7,[[8,4],9]]],[1,1]]", MARK_UNCLEAR, 0, "found ','"},
        {"[[0\a,7]]", MARK_UNCLEAR, 0, "found '\\x07'"},
        {"[4,3]", MARK_UNCLEAR, 0, "expected the whole number"},
        {"hnit", MARK_UNCLEAR, 0, "expected the whole number"},
        {"[[[[0,7],4\n" STATE_1, MARK_UNCLEAR, 0, "Could not read"},
    };
    check_all(question_of(QUESTION_NEXT, START, "", 0), cases, COUNT_OF(cases));
}

TEST(one_step_means_one)
{
    static const Case cases[] = {
        {START " -> " STATE_1, MARK_RIGHT, 1, NULL},
        {"[[[[0.0, 7.0], 4], [7, [[8, 4], 9]]], \033[1m[1, 1]\033[0m]", MARK_RIGHT, 1, NULL},
        {"[[[4,3],4],4] becomes [[0,7],4], so " STATE_1, MARK_RIGHT, 1, NULL},
        {"[[[4,3],4],4] becomes [[0,8],4], so [[[[0,8],4],[7,[[8,4],9]]],[1,1]]", MARK_WRONG, 0,
         "No rule"},
        {END, MARK_WRONG, 0, "asks for one step"},
        {STATE_1 "\n" STATE_2, MARK_UNCLEAR, 0, "more than one answer"},
        {STATE_1 "\noops, I mean\n" SLIP_3, MARK_UNCLEAR, 0, "more than one answer"},
        {STATE_1 ", or with [0,8]", MARK_UNCLEAR, 0, "more than one answer"},
        {STATE_1 " or " START, MARK_UNCLEAR, 0, "more than one answer"},
        {STATE_1 " or the other way round", MARK_UNCLEAR, 0, "more than one answer"},
        {STATE_1 " (nothing is 10 or more)", MARK_RIGHT, 1, NULL},
        {STATE_1 " or " END, MARK_UNCLEAR, 0, "more than one answer"},
        {SLIP_3 " oder " STATE_1, MARK_UNCLEAR, 0, "more than one answer"},
    };
    check_all(question_of(QUESTION_NEXT, START, "", 0), cases, COUNT_OF(cases));
}

/* The sides of END have the magnitudes 444 and 26, and [0,7] has 14. */
TEST(the_last_result_of_the_working_is_the_answer)
{
    static const Case cases[] = {
        {"1384", MARK_RIGHT, 1, NULL},
        {"1,384.", MARK_RIGHT, 1, NULL},
        {"**1384**", MARK_RIGHT, 1, NULL},
        {"3 * 0 + 2 * 7 = 14\n3*444 + 2*26 = 1332 + 52 = 1384", MARK_RIGHT, 1, NULL},
        {"3(444) = 1332, 2(26) = 52, 1332+52 = 1384", MARK_RIGHT, 1, NULL},
        {"3*left + 2*right = 1384", MARK_RIGHT, 1, NULL},
        {"It is 1384, I think", MARK_RIGHT, 1, NULL},
        {"1384 (3*444 + 2*26)", MARK_RIGHT, 1, NULL},
        {"1384 = 3 x 444 + 2\u00D726", MARK_RIGHT, 1, NULL},
        {"[0,7] -> 14\n(2,444)\n[444,26] -> 1384", MARK_RIGHT, 1, NULL},
        {"3*0 + 2*7 = 14\nso the magnitude of " END " is 1384", MARK_RIGHT, 1, NULL},
        {"1. 14\n[2] 444\nstep 3: 1384 (final answer)", MARK_RIGHT, 1, NULL},
        {"3*0 + 2*7 = 15\n3*15 + 2*4 = 53", MARK_WRONG, 0, "It is 1384, not 53"},
        {"1400\nno, wait:\n1384", MARK_UNCLEAR, 0, "more than one answer"},
        {"1384? no, 1380", MARK_UNCLEAR, 0, "more than one answer"},
        {"1380 or maybe 1384", MARK_UNCLEAR, 0, "more than one answer"},
        {"1384, maybe thirteen hundred", MARK_UNCLEAR, 0, "more than one answer"},
        {"1384 or so", MARK_UNCLEAR, 0, "more than one answer"},
        {"not 1384", MARK_UNCLEAR, 0, "more than one answer"},
        {"three times the left plus two times the right is 1384", MARK_RIGHT, 1, NULL},
        {"444 or 1384", MARK_UNCLEAR, 0, "more than one answer"},
        {"1380 *or* 1384", MARK_UNCLEAR, 0, "more than one answer"},
        {"1380 x sorry 1384", MARK_UNCLEAR, 0, "more than one answer"},
        {"1384 (or else 2*444 + 3*26)", MARK_UNCLEAR, 0, "more than one answer"},
        {"3*(3*128 + 2*30) + 2*[8,1]\n3*444 + 2*26\n1332 + 52\n= 1384", MARK_RIGHT, 1, NULL},
        {"3*L + 2*R\n444*3 + 26*2 is 1384", MARK_RIGHT, 1, NULL},
        {"1384 or 1380 + 0", MARK_UNCLEAR, 0, "more than one answer"},
        {"1384, though 3*460 is possible", MARK_UNCLEAR, 0, "more than one answer"},
        {"1380/1384", MARK_UNCLEAR, 0, "more than one answer"},
        {"2*444 + 3*26 = 966 or 3*444 + 2*26 = 1384", MARK_UNCLEAR, 0, "more than one answer"},
        {"13 84", MARK_UNCLEAR, 0, "more than one answer"},
        {"1384 + 1", MARK_UNCLEAR, 0, "expected an integer"},
        {"1384-1390", MARK_UNCLEAR, 0, "expected an integer"},
        {"1380or 1384", MARK_UNCLEAR, 0, "more than one answer"},
        {"1384.5", MARK_UNCLEAR, 0, "expected an integer"},
        {"13o4", MARK_UNCLEAR, 0, "expected an integer"},
        {"[[444, 26", MARK_UNCLEAR, 0, "expected an integer"},
        {"[444,26]", MARK_UNCLEAR, 0, "expected an integer"},
        {"1385", MARK_WRONG, 0, "It is 1384, not 1385"},
        {"3*444 + 2*26", MARK_UNCLEAR, 0, "expected an integer"},
        {"-1384", MARK_UNCLEAR, 0, "expected an integer"},
        {"99999999999999999999", MARK_UNCLEAR, 0, "expected an integer"},
    };
    check_all(question_of(QUESTION_MAGNITUDE, END, "", 1384), cases, COUNT_OF(cases));
    check_all(question_of(QUESTION_MAGNITUDE, "[9,1]", "", 29),
              &(Case){"21", MARK_WRONG, 0, "weights-swapped"}, 1);
    check_all(question_of(QUESTION_MAGNITUDE, "[9,1]", "", 29),
              &(Case){"29,129", MARK_UNCLEAR, 0, "more than one answer"}, 1);
}

TEST(the_answer_may_stand_above_its_working)
{
    static const Case cases[] = {
        {"1384\n[0,7] = 14\n[8,1] = 26", MARK_RIGHT, 1, NULL},
        {"1380\n[0,7] = 14\n[8,1] = 26", MARK_WRONG, 0, "It is 1384, not 1380"},
        {"1384\n26", MARK_UNCLEAR, 0, "more than one answer"},
        {"1384\n3*444 + 2*24 = 1380", MARK_UNCLEAR, 0, "more than one answer"},
    };
    check_all(question_of(QUESTION_MAGNITUDE, END, "", 1384), cases, COUNT_OF(cases));
}

TEST(a_redex_is_named_by_its_text_or_its_path)
{
    static const Case cases[] = {
        {"[4, 5]", MARK_RIGHT, 1, NULL},
        {"4,5", MARK_RIGHT, 1, NULL},
        {"[[12,[6,7]],[1,[2,[3,[4,5]]]]]\n[4,5] at RRRR", MARK_RIGHT, 1, NULL},
        {"I'll say rrrr", MARK_RIGHT, 1, NULL},
        {"R R R R", MARK_RIGHT, 1, NULL},
        {"r->r->r->r", MARK_RIGHT, 1, NULL},
        {"inside 4 or more pairs is [4,5], which leaves [7,0]", MARK_RIGHT, 1, NULL},
        {"[4,5] is too deep, but 12 is further left", MARK_UNCLEAR, 0, "more than one answer"},
        {"RRRR or LL", MARK_UNCLEAR, 0, "more than one answer"},
        {"[4,5] explodes: 3 + 4 = 7, 5 is lost, and 0 is left", MARK_RIGHT, 1, NULL},
        {"split first, then [4,5]", MARK_UNCLEAR, 0, "more than one answer"},
        {"the split goes before the [4,5]", MARK_UNCLEAR, 0, "more than one answer"},
        {"[4,5] explodes last", MARK_UNCLEAR, 0, "more than one answer"},
        {"[4,5] explodes before any split", MARK_RIGHT, 1, NULL},
        {"[4,5] or 6", MARK_UNCLEAR, 0, "more than one answer"},
        {"[4,5] or none", MARK_UNCLEAR, 0, "more than one answer"},
        {"[4,5]\nreduced", MARK_UNCLEAR, 0, "more than one answer"},
        {"[4,5] or 3", MARK_UNCLEAR, 0, "more than one answer"},
        {"[4,5] tai 3", MARK_UNCLEAR, 0, "more than one answer"},
        {"[4,5], perhaps twelve", MARK_UNCLEAR, 0, "more than one answer"},
        {"[4,5] / the big number", MARK_UNCLEAR, 0, "more than one answer"},
        {"[4,5] or RRRR", MARK_RIGHT, 1, NULL},
        {"[4,5] is inside four pairs, and 4 goes to the 3", MARK_RIGHT, 1, NULL},
        {"4,5 or 5,4", MARK_UNCLEAR, 0, "more than one answer"},
        {"[4,5] or [5,4]", MARK_UNCLEAR, 0, "more than one answer"},
        {"[4,5] or [6,7", MARK_UNCLEAR, 0, "cut short"},
        {"12, at LL, is 10 or more", MARK_WRONG, 0, "leftmost-action"},
        {"LL", MARK_WRONG, 0, "12 could fire"},
        {"3", MARK_WRONG, 0, "less than 10"},
        {"[6,7]", MARK_WRONG, 0, "inside only 2 pairs"},
        {"[3,[4,5]]", MARK_WRONG, 0, "only a pair of two regular numbers"},
        {"none", MARK_WRONG, 0, "not reduced yet"},
        {"[5,4]", MARK_UNCLEAR, 0, "no such part"},
        {"LLLL", MARK_UNCLEAR, 0, "no such part"},
        {"?!", MARK_UNCLEAR, 0, "such as LRL"},
    };
    check_all(question_of(QUESTION_REDEX, "[[12,[6,7]],[1,[2,[3,[4,5]]]]]", "RRRR", 0), cases,
              COUNT_OF(cases));
    check_all(question_of(QUESTION_REDEX, "[[12,6],1]", "LL", 0),
              &(Case){"12 splits into 6 and 6", MARK_RIGHT, 1, NULL}, 1);
}

TEST(places_depths_and_totals)
{
    static const Case places[] = {
        {"2", MARK_RIGHT, 1, NULL},
        {"at LR is 2", MARK_RIGHT, 1, NULL},
        {"L: [1,2]\nLR: 2", MARK_RIGHT, 1, NULL},
        {"LR: [1,2]\nLR: 2", MARK_UNCLEAR, 0, "more than one answer"},
        {"1,2", MARK_WRONG, 0, "[1,2] stands at L."},
        {"2 or 3", MARK_UNCLEAR, 0, "more than one answer"},
    };
    check_all(question_of(QUESTION_PLACE, "[[1,2],3]", "LR", 2), places, COUNT_OF(places));
    static const Case depths[] = {
        {"2 is at depth 4", MARK_RIGHT, 1, NULL},
        {"depth of 2 = 4", MARK_RIGHT, 1, NULL},
        {"2 is at depth 3", MARK_WRONG, 0, "It is 4, not 3"},
        {"2, 4", MARK_UNCLEAR, 0, "more than one answer"},
        {"4 or more", MARK_UNCLEAR, 0, "expected an integer"},
        {"more than 4", MARK_UNCLEAR, 0, "expected an integer"},
        {"<4", MARK_UNCLEAR, 0, "expected an integer"},
        {"4+", MARK_UNCLEAR, 0, "expected an integer"},
    };
    check_all(question_of(QUESTION_DEPTH, "[[[[1,2],3],5],6]", "LLLR", 4), depths,
              COUNT_OF(depths));
    check_all(question_of(QUESTION_DEPTH, "[[1,2],3]", "LR", 2),
              &(Case){"3", MARK_WRONG, 0, "depth 2  LR"}, 1);
    static const Case totals[] = {
        {"0+6+1+5+6 = 18", MARK_RIGHT, 1, NULL},
        {"21 - 3 = 18", MARK_RIGHT, 1, NULL},
        {"18 (3 is lost)", MARK_RIGHT, 1, NULL},
        {"18 is lost", MARK_UNCLEAR, 0, "expected an integer"},
        {"21", MARK_WRONG, 0, "3 is lost off the end"},
    };
    check_all(question_of(QUESTION_TOTAL, "[[[[[3,2],4],1],5],6]", "", 18), totals,
              COUNT_OF(totals));
}

TEST(each_normal_form_earns_a_point)
{
    static const Case cases[] = {
        {"[[[[5,0],9],6],7] and [[[[0,5],9],6],7]", MARK_RIGHT, 2, NULL},
        {"[3,4] first: [[[[[1,5],0],9],6],7]\n[[[[0,5],9],6],7]\n[[[[5,0],9],6],7]", MARK_RIGHT, 2,
         NULL},
        {"[[[[5,0],9],6],7] [[[[5,0],9],6],7]", MARK_UNFINISHED, 1, "one of the two"},
        {"[[[[5,0],9],6],7] [[[[5,5],9],6],7]", MARK_WRONG, 1, "No order of steps gives [[[[5,5]"},
        {"[[[[5,0],9],6],7] [[[[0,5],9],6],7] [[[[5,5],9],6],7]", MARK_WRONG, 0, "more than one"},
        {"[[[[5,0],9],6],7] or [[[[0,5],9],6],7]", MARK_RIGHT, 2, NULL},
        {"[[[[5,0],9],6],7], [[[[0,5],9],6],7] or none", MARK_UNCLEAR, 0, "more than one"},
        {"no", MARK_UNCLEAR, 0, "expected the whole number"},
    };
    Question question = question_of(QUESTION_NORMAL_FORMS, "[[[[[1,2],[3,4]],5],6],7]", "", 0);
    question.points = 2;
    check_all(question, cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_right_state_earns_one_point),
        cmocka_unit_test(two_candidates_for_a_step_earn_nothing_in_either_order),
        cmocka_unit_test(a_right_skip_after_a_slip_earns_its_point),
        cmocka_unit_test(an_error_is_carried_forward),
        cmocka_unit_test(damage_never_raises_a_score),
        cmocka_unit_test(a_wild_guess_is_put_down_to_no_mistake),
        cmocka_unit_test(a_typing_error_is_not_a_wrong_answer),
        cmocka_unit_test(one_step_means_one),
        cmocka_unit_test(the_last_result_of_the_working_is_the_answer),
        cmocka_unit_test(the_answer_may_stand_above_its_working),
        cmocka_unit_test(a_redex_is_named_by_its_text_or_its_path),
        cmocka_unit_test(places_depths_and_totals),
        cmocka_unit_test(each_normal_form_earns_a_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
