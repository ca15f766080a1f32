#include "support/testing.h"

#include "core/strategy.h"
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
    narrate_what(&words, &event, &rules);
    narrate_why(&words, &event, &rules);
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
    assert_told(puzzle_rules, "[12,1]", NULL, "halves, 6 and 6.Nothing else can");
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_explosion_says_where_each_value_goes),
        cmocka_unit_test(a_split_mentions_rounding_only_if_there_is_any),
        cmocka_unit_test(the_puzzle_puts_explosions_first),
        cmocka_unit_test(each_other_strategy_gives_its_own_reason),
        cmocka_unit_test(a_step_out_of_turn_is_not_credited_to_the_strategy),
        cmocka_unit_test(the_sentences_follow_the_depth_and_the_threshold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
