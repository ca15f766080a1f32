/* What the player records. tests/figures/ drives the page itself in a browser. */
#include "support/testing.h"

#include "core/system.h"
#include "view/player/phrasebook.h"
#include "view/player/player.h"

#include <string.h>

typedef struct {
    Writer page;
    Viewer *viewer;
    Reducer reducer;
    Error error;
} Bench;

static void bench_open(Bench *bench, Rules rules)
{
    *bench = (Bench){0};
    bench->page = (Writer){.style = {.columns = STYLE_DEFAULT_COLUMNS}};
    bench->viewer = player_open(&(Canvas){.out = &bench->page, .rules = rules});
    bench->reducer = (Reducer){.rules = rules, .observer = &bench->viewer->observer};
}

static bool bench_reduce(Bench *bench, Number *number)
{
    Number *reduced = reduce(&bench->reducer, number, &bench->error);
    bool succeeded = reduced != NULL;
    number_release(reduced);
    number_release(number);
    return succeeded;
}

static const char *bench_page(Bench *bench, const Number *measured)
{
    assert_true(bench->viewer->finish(bench->viewer, measured, &bench->error));
    return buffer_text(&bench->page.text);
}

static void bench_close(Bench *bench)
{
    bench->viewer->free(bench->viewer);
    buffer_free(&bench->page.text);
    error_clear(&bench->error);
}

static Number *full_tree(int height, int64_t value)
{
    Number *tree = number_leaf(value);
    for (int level = 0; level < height; level++) {
        tree = number_pair(number_retain(tree), tree);
    }
    return tree;
}

TEST(an_explosion_records_its_place_and_where_its_values_go)
{
    Bench bench;
    bench_open(&bench, puzzle_rules);
    assert_true(bench_reduce(&bench, parsed("[[[[[9,8],1],2],3],4]")));
    const char *page = bench_page(&bench, NULL);
    assert_contains(page, "[\"start\",\"[[[[[9,8],1],2],3],4]\",\"3599\",0,1,2]");
    assert_contains(page,
                    "[\"explode\",\"[[[[0,9],2],3],4]\",\"548\",1,1,3,4,\"LLLL\",null,\"LLLR\"]");
    assert_contains(page, "\"phrases\":[\n\"LLLL;\",");
    assert_contains(page, "9 has no number on its left and is lost");
    assert_contains(page, "1 explosion and 0 splits");
    bench_close(&bench);
}

TEST(each_reduction_is_a_chapter_with_room_for_all_its_states)
{
    Bench bench;
    bench_open(&bench, puzzle_rules);
    assert_true(bench_reduce(&bench, parsed("15")));
    assert_true(bench_reduce(&bench, parsed("[1,2]")));
    const char *page = bench_page(&bench, NULL);
    assert_contains(page, "{\"first\":0,\"width\":16,\"height\":1,\"length\":5,");
    assert_contains(page, "\"outline\":\"[7,8]\",\"columns\":[8,4,12]}");
    assert_contains(page, "{\"first\":2,");
    bench_close(&bench);
}

TEST(a_magnitude_is_worked_from_the_leaves_up)
{
    Bench bench;
    bench_open(&bench, puzzle_rules);
    Number *number = parsed("[[9,1],[1,9]]");
    const char *page = bench_page(&bench, number);
    assert_contains(page, "\"L\",\"29\"],\n[\"weigh\"");
    assert_contains(page, "\"R\",\"21\"],\n[\"weigh\"");
    assert_contains(page, "3 × 29 + 2 × 21 = 129");
    number_release(number);
    bench_close(&bench);
}

TEST(a_magnitude_past_64_bits_does_not_stop_the_reduction)
{
    Bench bench;
    bench_open(&bench, puzzle_rules);
    assert_true(bench_reduce(&bench, parsed("[[[[[9223372036854775807,0],0],0],0],0]")));
    assert_contains(bench_page(&bench, NULL), "[[[[[9223372036854775807,0],0],0],0],0]\",null");
    bench_close(&bench);
}

TEST(other_rules_are_named)
{
    Rules rules = puzzle_rules;
    rules.depth = 2;
    Bench bench;
    bench_open(&bench, rules);
    assert_contains(bench_page(&bench, NULL), "not the puzzle's rules: depth 2");
    bench_close(&bench);
}

TEST(the_cards_and_the_working_follow_the_rules)
{
    Halves halves = puzzle_halves;
    Rules rules = puzzle_rules;
    rules.halves = &halves;
    rules.weights[SIDE_LEFT] = 5;
    Bench bench;
    bench_open(&bench, rules);
    Number *number = parsed("[9,1]");
    const char *page = bench_page(&bench, number);
    assert_contains(page, "5 × 9 + 2 × 1 = 47");
    assert_contains(page, "counts for 5 × its left");
    assert_null(strstr(page, "rounded down"));
    number_release(number);
    bench_close(&bench);
}

TEST(a_users_system_and_notes_cannot_end_the_script)
{
    Rules rules = puzzle_rules;
    rules.system = &(System){.name = "\"</script>"};
    Bench bench;
    bench_open(&bench, rules);
    Number *number = parsed("[10,1]");
    Event start = {.action = ACTION_START, .after = number, .note = "<!--"};
    assert_true(bench.viewer->observer.observe(&bench.viewer->observer, &start, &bench.error));
    const char *page = bench_page(&bench, NULL);
    assert_contains(page, "number that \\\"\\u003c/script");
    assert_contains(page, "\"\\u003c!--\"");
    assert_contains(page, "\"depth\":null");
    assert_null(strstr(page, "\"L;\""));
    number_release(number);
    bench_close(&bench);
}

TEST(the_page_is_whole_and_imports_nothing)
{
    Bench bench;
    bench_open(&bench, puzzle_rules);
    const char *page = bench_page(&bench, NULL);
    assert_contains(page, "\"frames\":[\n]");
    assert_contains(page, "</html>\n");
    assert_null(strstr(page, "{{script}}"));
    assert_null(strstr(page, " from \"./"));
    assert_null(strstr(page, "\nimport "));
    bench_close(&bench);
}

static void assert_refused(Number *number, const char *message)
{
    Bench bench;
    bench_open(&bench, puzzle_rules);
    assert_false(bench_reduce(&bench, number));
    assert_int_equal(bench.error.class, ERROR_LIMIT);
    assert_contains(bench.error.message, message);
    assert_string_equal(buffer_text(&bench.page.text), "");
    bench_close(&bench);
}

TEST(too_much_is_refused_before_anything_is_written)
{
    assert_refused(full_tree(11, 1), "more than 2,000 regular numbers");
    assert_refused(full_tree(10, INT64_C(1000000000000)), "more than 35 megabytes");
}

TEST(the_phrasebook_keeps_each_phrase_once)
{
    Phrasebook book = {0};
    Buffer sentence = {0};
    for (size_t i = 0; i < 600; i++) {
        buffer_truncate(&sentence, 0);
        buffer_printf(&sentence, "%03zu", i % 200);
        assert_int_equal(phrasebook_enter(&book, buffer_text(&sentence)), i % 200);
    }
    assert_int_equal(book.phrases.count, 200);
    buffer_free(&sentence);
    phrasebook_free(&book);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_explosion_records_its_place_and_where_its_values_go),
        cmocka_unit_test(each_reduction_is_a_chapter_with_room_for_all_its_states),
        cmocka_unit_test(a_magnitude_is_worked_from_the_leaves_up),
        cmocka_unit_test(a_magnitude_past_64_bits_does_not_stop_the_reduction),
        cmocka_unit_test(other_rules_are_named),
        cmocka_unit_test(the_cards_and_the_working_follow_the_rules),
        cmocka_unit_test(a_users_system_and_notes_cannot_end_the_script),
        cmocka_unit_test(the_page_is_whole_and_imports_nothing),
        cmocka_unit_test(too_much_is_refused_before_anything_is_written),
        cmocka_unit_test(the_phrasebook_keeps_each_phrase_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
