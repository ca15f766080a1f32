#include "support/testing.h"

#include "core/redex.h"
#include "explore/generator.h"
#include "explore/shrinker.h"

TEST(all_pairs_of_a_size_are_listed)
{
    /* The coefficients of T = 1/(1-x) + x T T, less the one leaf of each size. */
    const size_t counts[] = {1, 4, 14, 50};
    for (int size = 1; size <= 4; size++) {
        NumberList *all = generate_all(size, &puzzle_rules);
        assert_int_equal(number_list_count(all), counts[size - 1]);
        number_list_free(all);
    }
}

TEST(only_reduced_pairs_are_listed)
{
    Rules rules = {.depth = 1, .threshold = 2};
    NumberList *all = generate_all(3, &rules);
    assert_int_equal(number_list_count(all), 1);
    Number *only = number_list_get(all, 0);
    assert_number_is(only, "[1,1]");
    number_release(only);
    number_list_free(all);
}

static bool some_leaf_is_seven_or_more(Property *property, Number *const *pairs, size_t count)
{
    (void)property;
    bool holds = false;
    for (size_t i = 0; i < count; i++) {
        assert_true(number_is_pair(pairs[i]));
        assert_false(redex_exists(pairs[i], &puzzle_rules));
        holds |= number_largest_leaf(pairs[i]) >= 7;
    }
    return holds;
}

TEST(shrinking_leaves_only_what_the_property_needs)
{
    Number *pairs[] = {parsed("[1,[2,3]]"), parsed("[[[4,9],1],[2,2]]"), parsed("[5,5]"),
                       parsed("[6,[6,6]]")};
    size_t count = 4;
    shrink(&(Property){some_leaf_is_seven_or_more}, pairs, &count, 1);
    assert_int_equal(count, 1);
    assert_number_is(pairs[0], "[0,7]");
    number_release(pairs[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_pairs_of_a_size_are_listed),
        cmocka_unit_test(only_reduced_pairs_are_listed),
        cmocka_unit_test(shrinking_leaves_only_what_the_property_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
