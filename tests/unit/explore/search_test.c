#include "support/testing.h"

#include "explore/graph/survey.h"
#include "explore/search.h"

static CandidateResult is_not_confluent(PairSearch *search, Number *const *pairs)
{
    (void)search;
    Lines forms = {0};
    assert_true(
        find_normal_forms(pairs[0], &(Reducer){.rules = puzzle_rules}, 1000, &forms, &(Error){0}));
    size_t count = forms.count;
    lines_free(&forms);
    return count > 1 ? CANDIDATE_HOLDS : CANDIDATE_FAILS;
}

static CandidateResult can_split(PairSearch *search, Number *const *pairs)
{
    (void)search;
    return number_largest_leaf(pairs[0]) >= 10 ? CANDIDATE_HOLDS : CANDIDATE_FAILS;
}

static CandidateResult has_a_2_but_skips_a_1(PairSearch *search, Number *const *pairs)
{
    (void)search;
    int64_t largest = number_largest_leaf(pairs[0]);
    if (largest == 1) {
        return CANDIDATE_SKIPPED;
    }
    return largest == 2 ? CANDIDATE_HOLDS : CANDIDATE_FAILS;
}

/* Without a witness, its size is 0. */
static SearchResult searched(PairSearch search)
{
    SearchResult result = search_run(&search, &(Reducer){.rules = puzzle_rules});
    if (result.witness) {
        lines_free(&(Lines){result.witness, search.arity, search.arity});
        result.witness = NULL;
    }
    return result;
}

TEST(only_an_unreduced_number_can_have_two_normal_forms)
{
    assert_int_equal(searched((PairSearch){is_not_confluent, 1, false, 1000}).size, 0);
    /* Two pairs must lie inside four others, and one of them must carry something. */
    SearchResult result = searched((PairSearch){is_not_confluent, 1, true, 10000});
    assert_int_equal(result.size, 7);
    assert_true(result.is_smallest);
}

TEST(a_shrunk_witness_is_not_called_smallest_without_proof)
{
    SearchResult result = searched((PairSearch){can_split, 1, true, 2000});
    assert_int_equal(result.size, 11);
    assert_false(result.is_smallest);
}

TEST(nor_is_one_that_follows_a_smaller_candidate_that_went_unjudged)
{
    SearchResult result = searched((PairSearch){has_a_2_but_skips_a_1, 1, false, 100});
    assert_int_equal(result.size, 3);
    assert_false(result.is_smallest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_an_unreduced_number_can_have_two_normal_forms),
        cmocka_unit_test(a_shrunk_witness_is_not_called_smallest_without_proof),
        cmocka_unit_test(nor_is_one_that_follows_a_smaller_candidate_that_went_unjudged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
