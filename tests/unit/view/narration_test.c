#include "support/testing.h"

#include "core/strategy.h"
#include "mistakes/mistake.h"
#include "view/narration.h"

#include <string.h>

#define BOTH_KINDS "[10,[1,[1,[[4,5],[2,3]]]]]"

/* Tells of the step at `path`, or of the strategy's own if that is NULL. */
static void assert_told(Rules rules, const char *text, const char *path, const char *expected)
{
    Number *number = parsed(text);
    Redex redex = {0};
    assert_true(redex_choose(number, &rules, &redex, &(Error){0}));
    if (path) {
        Path chosen;
        assert_true(path_from_text(path, strlen(path), &chosen));
        assert_true(redex_at(number, &rules, &chosen, &redex));
    }
    Event event;
    Number *after = step_fire(number, &rules, &redex, &event, &(Error){0});
    Buffer words = {0};
    event.is_by_hand = path != NULL;
    narrate_step(&words, &event, &rules, ' ');
    assert_contains(buffer_text(&words), expected);
    buffer_free(&words);
    number_release(after);
    number_release(number);
}

static Rules with_strategy(StrategyId strategy)
{
    Rules rules = puzzle_rules;
    rules.strategy = &strategies[strategy];
    return rules;
}

TEST(an_explosion_says_where_each_value_goes)
{
    assert_told(puzzle_rules, "[[[[[9,8],1],2],3],4]", NULL,
                "9 has no number on its left and is lost; 8 is added to 1 on its right, making 9.");
    assert_told(puzzle_rules, "[7,[6,[5,[4,[3,2]]]]]", NULL,
                "3 is added to 4 on its left, making 7; 2 has no number on its right and is lost.");
}

TEST(a_split_mentions_rounding_only_if_there_is_any)
{
    assert_told(puzzle_rules, "[11,1]", NULL, "halves, 5 and 6 (rounded down, then up).");
    assert_told(puzzle_rules, "[12,1]", NULL, "halves, 6 and 6. ");
}

TEST(the_puzzle_puts_explosions_first)
{
    assert_told(puzzle_rules, BOTH_KINDS, NULL,
                "leftmost pair that can explode. The 10 must wait because explosions come first.");
    assert_told(puzzle_rules, "[1,[1,[1,[1,[12,3]]]]]", NULL,
                "only pair that can explode. Its 12 does not split");
    assert_told(puzzle_rules, "[10,11]", NULL,
                "Nothing can explode, and it is the leftmost number that can split.");
}

TEST(each_other_strategy_gives_its_own_reason)
{
    assert_told(with_strategy(STRATEGY_RIGHTMOST), BOTH_KINDS, NULL, "rightmost pair that can");
    assert_told(with_strategy(STRATEGY_SPLIT_FIRST), BOTH_KINDS, NULL,
                "only number that can split. The [4,5] must wait because splits come first.");
    assert_told(with_strategy(STRATEGY_LEFTMOST), BOTH_KINDS, NULL, "leftmost of all that can");
    assert_told(with_strategy(STRATEGY_LEFTMOST), "[1,[1,[1,[1,[12,3]]]]]", NULL,
                "a pair comes before its own numbers");
    assert_told(with_strategy(STRATEGY_RANDOM), BOTH_KINDS, NULL, "picked at random");
}

TEST(a_step_out_of_turn_is_not_credited_to_the_strategy)
{
    assert_told(puzzle_rules, BOTH_KINDS, "L",
                "your choice: the puzzle strategy would explode [4,5] first.");
}

TEST(the_sentences_follow_the_depth_and_the_threshold)
{
    Rules small = puzzle_rules;
    small.depth = 1;
    small.threshold = 5;
    assert_told(small, "[[1,2],3]", NULL, "[1,2] is inside 1 pair,");
    assert_told(small, "[6,3]", NULL, "6 is 5 or more");
}

TEST(a_lost_value_is_not_blamed_on_the_edge_when_it_has_a_neighbour)
{
    assert_told(mistake_rules(mistake_named("carry-lost")), "[[[[[1,2],[3,4]],5],6],7]", NULL,
                "1 has no number on its left and is lost; "
                "2 is lost, though there is a number on its right.");
}

static bool aim_at_last_leaf(const Number *number, const Rules *rules, Side side, Carry *carry,
                             Error *error)
{
    (void)rules;
    (void)side;
    (void)error;
    carry->is_delivered = true;
    carry->target.length = 0;
    path_descend(number, &carry->target, SIDE_RIGHT);
    return true;
}

static bool aim_at_right_half(const Number *number, const Rules *rules, Side side, Carry *carry,
                              Error *error)
{
    (void)number;
    (void)rules;
    (void)error;
    carry->is_delivered = side == SIDE_RIGHT && path_from_text("R", 1, &carry->target);
    return true;
}

TEST(a_value_that_goes_elsewhere_is_followed_there)
{
    Rules rules = puzzle_rules;
    rules.neighbour = &(Neighbour){"last", aim_at_last_leaf};
    assert_told(rules, "[[9,[[[1,2],3],4]],5]", NULL,
                "1 is added to 5 at R, making 6; 2 is added to 6 at R, making 8.");
    rules.neighbour = &(Neighbour){"half", aim_at_right_half};
    assert_told(rules, "[[[[[1,2],3],4],5],[6,7]]", NULL,
                "2 is added to every number in [6,7] at R.");
}

TEST(other_halves_are_not_said_to_be_rounded_as_the_puzzle_does)
{
    assert_told(mistake_rules(mistake_named("split-rounding")), "[11,1]", NULL,
                "11 is 10 or more, so it splits into [6,5]. ");
}

static int times_asked;

static bool choose_last_split(const Number *number, const Rules *rules, Redex *redex, Error *error)
{
    (void)error;
    times_asked++;
    return redex_furthest(number, rules, ACTION_SPLIT, SIDE_RIGHT, redex);
}

TEST(a_users_strategy_is_given_no_reason_and_is_not_asked_again)
{
    Rules rules = puzzle_rules;
    rules.strategy = &(Strategy){"last", choose_last_split};
    assert_told(rules, "[10,12]", NULL, "6 and 6. It is the choice of the strategy last.");
    assert_int_equal(times_asked, 1);
    assert_told(rules, "[10,12]", "L", "5 and 5. This is your choice.");
    assert_told(mistake_rules(mistake_named("leftmost-action")), BOTH_KINDS, NULL,
                "It is the choice of the mistaken strategy.");
}

TEST(an_ending_with_a_redex_left_is_not_called_reduced)
{
    Number *state = parsed("[[5,5],12]");
    Buffer words = {0};
    narrate_ending(&words, state, &(Tally){.splits = 1}, &puzzle_rules);
    assert_string_equal(buffer_text(&words), "This is not reduced: 12 at R can still split.");
    buffer_free(&words);
    number_release(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_explosion_says_where_each_value_goes),
        cmocka_unit_test(a_split_mentions_rounding_only_if_there_is_any),
        cmocka_unit_test(the_puzzle_puts_explosions_first),
        cmocka_unit_test(each_other_strategy_gives_its_own_reason),
        cmocka_unit_test(a_step_out_of_turn_is_not_credited_to_the_strategy),
        cmocka_unit_test(the_sentences_follow_the_depth_and_the_threshold),
        cmocka_unit_test(a_lost_value_is_not_blamed_on_the_edge_when_it_has_a_neighbour),
        cmocka_unit_test(a_value_that_goes_elsewhere_is_followed_there),
        cmocka_unit_test(other_halves_are_not_said_to_be_rounded_as_the_puzzle_does),
        cmocka_unit_test(a_users_strategy_is_given_no_reason_and_is_not_asked_again),
        cmocka_unit_test(an_ending_with_a_redex_left_is_not_called_reduced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
