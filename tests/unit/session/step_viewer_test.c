/* The step viewer's keys and pages, without a terminal. */
#include "support/testing.h"

#include "core/reduce.h"
#include "core/strategy.h"
#include "explore/generator.h"
#include "session/step_viewer/controls.h"

#include <string.h>

enum { ROWS = 24, COLUMNS = 80 };

typedef struct {
    Observer observer;
    Timeline timeline;
    StepViewer viewer;
    Writer page;
    Error error;
} Bench;

static bool record(Observer *observer, const Event *event, Error *error)
{
    return timeline_record(&((Bench *)observer)->timeline, event, error);
}

static void open_bench(Bench *bench)
{
    *bench = (Bench){{record}, .timeline = {.rules = puzzle_rules}};
    bench->viewer.timeline = &bench->timeline;
}

static void add(Bench *bench, Number *a, Number *b)
{
    Reducer reducer = {.rules = bench->timeline.rules, .observer = &bench->observer};
    number_release(reduce_addition(&reducer, a, b, &bench->error));
    number_release(a);
    number_release(b);
}

static void add_example(Bench *bench)
{
    add(bench, parsed("[[[[4,3],4],4],[7,[[8,4],9]]]"), parsed("[1,1]"));
}

static void close_bench(Bench *bench)
{
    timeline_free(&bench->timeline);
    error_clear(&bench->viewer.refusal);
    error_clear(&bench->error);
    buffer_free(&bench->page.text);
}

static const char *page_of_size(Bench *bench, int columns, int rows)
{
    buffer_truncate(&bench->page.text, 0);
    bench->page.style.columns = columns;
    step_viewer_draw(&bench->viewer, &bench->page, rows);
    int lines = 0;
    for (const char *at = buffer_text(&bench->page.text); *at;
         at += strcspn(at, "\n") + 1, lines++) {
        assert_true(strcspn(at, "\n") <= (size_t)columns);
    }
    assert_int_equal(lines, rows);
    return buffer_text(&bench->page.text);
}

static void assert_keys_show(Bench *bench, const char *keys, const char *expected)
{
    for (; *keys; keys++) {
        step_viewer_press(&bench->viewer, (Key)*keys);
    }
    assert_contains(page_of_size(bench, COLUMNS, ROWS), expected);
}

TEST(keys_move_through_steps_and_additions)
{
    Bench bench;
    open_bench(&bench);
    add_example(&bench);
    add_example(&bench);
    assert_keys_show(&bench, "b", "Step 0 of 11, after addition    reduction 1 of 2");
    assert_keys_show(&bench, "nnnb", "[[[[0,7],4],[15,[0,13]]],[1,1]]\n             ^^\n");
    assert_keys_show(&bench, "a", "Step 6 of 11, after addition    reduction 2 of 2");
    assert_keys_show(&bench, "b", "another reduction begins");
    assert_keys_show(&bench, "Gn", "Step 11 of 11");
    assert_keys_show(&bench, "", "That took 3 explosions and 2 splits.");
    assert_keys_show(&bench, "A", "Step 6 of");
    assert_keys_show(&bench, "A", "Step 0 of");
    assert_keys_show(&bench, "19\b0", "Enter goes to step: 10");
    assert_keys_show(&bench, "\n", "Step 10 of");
    assert_keys_show(&bench, "99999999999999999999999\n", "Step 11 of");
    assert_keys_show(&bench, "3\033g?", "undo your choices");
    assert_keys_show(&bench, "n", "Step 0 of");
    close_bench(&bench);
}

TEST(play_has_a_speed_and_stops_at_the_end)
{
    Bench bench;
    open_bench(&bench);
    add_example(&bench);
    assert_keys_show(&bench, "Gp++-", "Playing, 2 a second");
    assert_keys_show(&bench, "p", "p: play");
    assert_keys_show(&bench, "p", "Step 0 of 5");
    int steps = 0;
    for (; bench.viewer.is_playing; steps++) {
        step_viewer_press(&bench.viewer, KEY_NONE);
    }
    assert_int_equal(steps, 5);
    close_bench(&bench);
}

TEST(another_redex_leads_to_another_normal_form)
{
    Bench bench;
    open_bench(&bench);
    add(&bench, parsed("[[[[1,2],[3,4]],5],6]"), parsed("[7,8]"));
    assert_keys_show(&bench, "\t\t", "It is the leftmost pair");
    step_viewer_press(&bench.viewer, KEY_UP);
    assert_keys_show(&bench, "", "the puzzle strategy would explode [1,2] first");
    assert_keys_show(&bench, "n\t", "there is no other redex");
    assert_keys_show(&bench, "G", "[[[[0,5],9],6],[7,8]]");
    assert_keys_show(&bench, "\t", "the steps end here");
    assert_keys_show(&bench, "u", "Step 0 of 2");
    assert_keys_show(&bench, "G", "[[[[5,0],9],6],[7,8]]");
    close_bench(&bench);
}

TEST(a_choice_that_passes_a_limit_changes_nothing)
{
    Bench bench;
    open_bench(&bench);
    add_example(&bench);
    bench.timeline.rules.step_limit = 1;
    assert_keys_show(&bench, "\tn", "more than 1 step");
    assert_keys_show(&bench, "", "Step 0 of 5");
    close_bench(&bench);
}

TEST(the_root_stays_put_and_the_explanation_is_whole_at_80_by_24)
{
    Bench bench;
    open_bench(&bench);
    Random random = {18};
    for (int sum = 0; sum < 5; sum++) {
        Number *first = generate_random(&random, &puzzle_rules);
        add(&bench, first, generate_random(&random, &puzzle_rules));
    }
    size_t root_column = 0;
    for (size_t step = 0; step <= timeline_last(&bench.timeline); step++) {
        timeline_go_to(&bench.timeline, step);
        const char *page = page_of_size(&bench, COLUMNS, ROWS);
        assert_contains(page, "below");
        size_t column = strcspn(strstr(page, "\n0  "), "+");
        root_column = step == 0 ? column : root_column;
        assert_int_equal(column, root_column);
        const char *end = strstr(page, "\nRight/Left");
        assert_int_equal(end[-1], '\n');
    }
    close_bench(&bench);
}

TEST(any_window_gets_a_page_that_fits_it)
{
    Bench bench;
    open_bench(&bench);
    bench.timeline.rules.strategy = &strategies[STRATEGY_RIGHTMOST];
    add_example(&bench);
    assert_keys_show(&bench, "", "not the puzzle's rules: strategy rightmost");
    for (int size = 1; size < 40; size++) {
        page_of_size(&bench, size, ROWS);
        page_of_size(&bench, size, size);
    }
    assert_contains(page_of_size(&bench, 22, 20), "8 <<");
    assert_contains(buffer_text(&bench.page.text), " 0  1  2  3 ");
    close_bench(&bench);
}

TEST(a_reduction_too_long_to_keep_is_refused)
{
    Bench bench;
    open_bench(&bench);
    add(&bench, parsed("[1,1000000]"), parsed("[1,1]"));
    assert_int_equal(bench.error.class, ERROR_LIMIT);
    assert_contains(bench.error.message, "100,000 steps");
    close_bench(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_move_through_steps_and_additions),
        cmocka_unit_test(play_has_a_speed_and_stops_at_the_end),
        cmocka_unit_test(another_redex_leads_to_another_normal_form),
        cmocka_unit_test(a_choice_that_passes_a_limit_changes_nothing),
        cmocka_unit_test(the_root_stays_put_and_the_explanation_is_whole_at_80_by_24),
        cmocka_unit_test(any_window_gets_a_page_that_fits_it),
        cmocka_unit_test(a_reduction_too_long_to_keep_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
