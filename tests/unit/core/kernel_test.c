/* The kernel against the stepper, for every instruction set here, on one thread and on several. */
#include "support/testing.h"

#include "base/interrupt.h"
#include "base/memory.h"
#include "core/kernel/add.h"
#include "core/kernel/best_pair.h"
#include "core/kernel/fold.h"
#include "core/kernel/ranking.h"
#include "core/sum.h"
#include "explore/generator.h"

/* With a low step limit the core keeps to the stepper. */
static Reducer stepper(void)
{
    Reducer reducer = {.rules = puzzle_rules};
    reducer.rules.step_limit = 10000;
    assert_false(kernel_serves(&reducer));
    return reducer;
}

typedef enum {
    USUAL,
    ALL_NINES,
    ZEROS_AND_NINES,
    FULL_AND_HEAVY,
    FEW_KINDS,
    FLAVOUR_COUNT
} Flavour;

static Number *flavoured_subtree(Random *random, Flavour flavour, int depth)
{
    bool is_pair = depth == 0 || random_below(random, flavour == FULL_AND_HEAVY ? 40 : 3) > 0;
    if (depth < (flavour == FEW_KINDS ? 1 : 4) && is_pair) {
        Number *left = flavoured_subtree(random, flavour, depth + 1);
        return number_pair(left, flavoured_subtree(random, flavour, depth + 1));
    }
    int64_t coin = (int64_t)random_below(random, 2);
    return number_leaf(flavour == ALL_NINES ? 9 : 9 - coin * (flavour == FULL_AND_HEAVY ? 1 : 9));
}

static Number *flavoured(Random *random, Flavour flavour)
{
    return flavour == USUAL ? generate_random(random, &puzzle_rules)
                            : flavoured_subtree(random, flavour, 0);
}

static NumberList *flavoured_list(Random *random, Flavour flavour, size_t count)
{
    NumberList *list = number_list_new();
    for (size_t i = 0; i < count; i++) {
        Number *line = flavoured(random, flavour);
        number_list_append(list, line);
        number_release(line);
    }
    return list;
}

static void assert_packed_is(const Packed *packed, const Number *expected)
{
    Packed wanted;
    assert_true(packed_from_number(expected, &wanted));
    assert_memory_equal(packed, &wanted, sizeof wanted);
}

static int64_t mass_of(const Number *number)
{
    int64_t mass = 0;
    Rules evenly = {.weights = {1, 1}};
    assert_true(rules_magnitude(&evenly, number, &mass, &(Error){0}));
    return mass;
}

static void check_lane(const Lanes *lanes, size_t lane, const Number *expected)
{
    if (mass_of(expected) < lanes->least_mass) {
        assert_int_equal(lanes->magnitude[lane], 0);
        return;
    }
    Packed sum = batch_get(&lanes->sum, lane);
    int64_t magnitude = 0;
    assert_packed_is(&sum, expected);
    assert_true(rules_magnitude(&puzzle_rules, expected, &magnitude, &(Error){0}));
    assert_int_equal(lanes->magnitude[lane], magnitude);
}

/* A lane that has finished starts again, so only its first sum is looked at. */
static void check_lanes(BatchAdder *add, Lanes lanes, Number *const expected[LANES])
{
    bool is_checked[LANES] = {0};
    for (size_t left = LANES; left > 0;) {
        add(&lanes);
        for (size_t i = 0; i < lanes.idle_count; i++) {
            size_t lane = lanes.idle[i];
            if (!is_checked[lane]) {
                check_lane(&lanes, lane, expected[lane]);
                is_checked[lane] = true;
                left--;
            }
        }
    }
}

static void check_batch(const NumberList *firsts, const NumberList *seconds)
{
    Reducer reducer = stepper();
    Lanes start;
    lanes_clear(&start);
    Number *expected[LANES];
    for (size_t lane = 0; lane < LANES; lane++) {
        Number *operands =
            number_pair(number_list_get(firsts, lane), number_list_get(seconds, lane));
        expected[lane] = reduce(&reducer, operands, &(Error){0});
        number_release(operands);
        Packed alone =
            packed_add(&number_list_packed(firsts)[lane], &number_list_packed(seconds)[lane]);
        assert_packed_is(&alone, expected[lane]);
        batch_put(&start.sum, lane, &number_list_packed(firsts)[lane]);
        batch_put(&start.addend, lane, &number_list_packed(seconds)[lane]);
    }
    for (size_t i = 0; batch_adder(i); i++) {
        start.least_mass = 0;
        check_lanes(batch_adder(i), start, expected);
        start.least_mass = (uint16_t)mass_of(expected[0]);
        check_lanes(batch_adder(i), start, expected);
    }
    for (size_t lane = 0; lane < LANES; lane++) {
        number_release(expected[lane]);
    }
}

TEST(single_additions_agree)
{
    Random random = {8};
    for (unsigned round = 0; round < FLAVOUR_COUNT * FLAVOUR_COUNT; round++) {
        NumberList *firsts = flavoured_list(&random, round % FLAVOUR_COUNT, LANES);
        NumberList *seconds = flavoured_list(&random, round / FLAVOUR_COUNT % FLAVOUR_COUNT, LANES);
        check_batch(firsts, seconds);
        number_list_free(firsts);
        number_list_free(seconds);
    }
}

/* The running sums come from the one-at-a-time form, which is checked against the stepper above. */
static void check_folds(const NumberList *list, size_t threads)
{
    const Packed *lines = number_list_packed(list);
    size_t least = FOLD_LINES_PER_THREAD * threads;
    size_t next_chunk_length = FOLD_WARM_UP + least + LANES * threads;
    const size_t counts[] = {
        0, 1, least - 1, least, next_chunk_length - 1, next_chunk_length, number_list_count(list)};
    Packed expected = lines[0];
    size_t done = 0;
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        for (; done < counts[i]; done++) {
            expected = packed_add(&expected, &lines[done]);
        }
        for (size_t adder = 0; batch_adder(adder); adder++) {
            Packed sum =
                packed_fold(&(Engine){batch_adder(adder), threads}, lines[0], lines, counts[i]);
            assert_memory_equal(&sum, &expected, sizeof sum);
        }
    }
}

TEST(folds_agree_around_each_boundary)
{
    Random random = {9};
    NumberList *list = flavoured_list(&random, USUAL, 20000);
    check_folds(list, 1);
    check_folds(list, 3);
    number_list_free(list);
}

TEST(a_fold_is_exact_on_lines_that_never_forget_their_start)
{
    Number *line = parsed("[[9,[[2,5],[5,4]]],[[[5,7],[2,5]],9]]");
    NumberList *list = number_list_new();
    for (int i = 0; i < 27000; i++) {
        number_list_append(list, line);
    }
    check_folds(list, 1);
    check_folds(list, 2);
    number_list_free(list);
    number_release(line);
}

static void assert_same_best(const Best *best, const Best *expected)
{
    assert_int_equal(best->magnitude, expected->magnitude);
    assert_int_equal(best->first, expected->first);
    assert_int_equal(best->second, expected->second);
}

TEST(the_best_pair_agrees_ties_included)
{
    Random random = {10};
    Reducer reducer = stepper();
    const size_t counts[] = {2, 3, 16, 17, 24, 33};
    for (size_t round = 0; round < COUNT_OF(counts) * FLAVOUR_COUNT; round++) {
        size_t count = counts[round / FLAVOUR_COUNT];
        NumberList *list = flavoured_list(&random, round % FLAVOUR_COUNT, count);
        Best expected;
        number_release(best_sum(&reducer, list, &expected, &(Error){0}));
        for (size_t i = 0; batch_adder(i / 2); i++) {
            Engine engine = {batch_adder(i / 2), i % 2 == 0 ? 1 : 4};
            Best best = packed_best(&engine, number_list_packed(list), count, NULL);
            assert_same_best(&best, &expected);
        }
        number_list_free(list);
    }
}

/* The one nine lands in the heaviest slot, so the bound is exact, and every partner ties. */
TEST(a_pair_that_can_only_tie_is_still_tried)
{
    Random random = {13};
    NumberList *list = number_list_new();
    for (int i = 0; i < 1000; i++) {
        Number *line = i == 500 ? parsed("[[[9,0],0],0]")
                                : generate_random(&random, &(Rules){.depth = 4, .threshold = 1});
        number_list_append(list, line);
        number_release(line);
    }
    Best best = packed_best(&(Engine){batch_adder(0), 1}, number_list_packed(list), 1000, NULL);
    assert_same_best(&best, &(Best){500, 0, 729});
    number_list_free(list);
}

TEST(the_mass_needed_is_that_of_nines_in_the_heaviest_slots)
{
    assert_int_equal(ranking_mass_needed(0), 0);
    assert_int_equal(ranking_mass_needed(9 * 81), 9);
    assert_int_equal(ranking_mass_needed(9 * 81 + 1), 10);
    assert_int_equal(ranking_mass_needed(9 * 625), 9 * 16);
}

static NumberList *mixed_list(Random *random, size_t count)
{
    const Rules loose = {.depth = 5, .threshold = 14};
    NumberList *list = number_list_new();
    for (size_t i = 0; i < count; i++) {
        Number *line =
            generate_random(random, random_below(random, 4) == 0 ? &loose : &puzzle_rules);
        number_list_append(list, line);
        number_release(line);
    }
    return list;
}

TEST(unreduced_lines_among_reduced_ones_change_nothing)
{
    Random random = {11};
    Reducer slow = stepper();
    Reducer fast = {.rules = puzzle_rules};
    for (size_t count = 2; count < 20; count++) {
        NumberList *list = mixed_list(&random, count);
        Best best;
        Best expected;
        Number *results[] = {sum_in_order(&fast, list, &(Error){0}),
                             sum_in_order(&slow, list, &(Error){0}),
                             best_sum(&fast, list, &best, &(Error){0}),
                             best_sum(&slow, list, &expected, &(Error){0})};
        assert_true(number_equal(results[0], results[1]));
        assert_true(number_equal(results[2], results[3]));
        assert_same_best(&best, &expected);
        for (size_t i = 0; i < COUNT_OF(results); i++) {
            number_release(results[i]);
        }
        number_list_free(list);
    }
}

TEST(an_interrupted_kernel_gives_no_result)
{
    Random random = {12};
    NumberList *list = flavoured_list(&random, USUAL, 9000);
    Reducer reducer = {.rules = puzzle_rules};
    Error error = {0};
    Best best;
    interrupt_raise();
    assert_null(sum_in_order(&reducer, list, &error));
    assert_null(best_sum(&reducer, list, &best, &error));
    interrupt_clear();
    assert_int_equal(error.class, ERROR_INTERRUPTED);
    error_clear(&error);
    number_list_free(list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(single_additions_agree),
        cmocka_unit_test(folds_agree_around_each_boundary),
        cmocka_unit_test(a_fold_is_exact_on_lines_that_never_forget_their_start),
        cmocka_unit_test(the_best_pair_agrees_ties_included),
        cmocka_unit_test(a_pair_that_can_only_tie_is_still_tried),
        cmocka_unit_test(the_mass_needed_is_that_of_nines_in_the_heaviest_slots),
        cmocka_unit_test(unreduced_lines_among_reduced_ones_change_nothing),
        cmocka_unit_test(an_interrupted_kernel_gives_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
