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
} Trial;

static void trial_open(Trial *trial, Rules rules)
{
    *trial = (Trial){0};
    trial->page = (Writer){.style = {.columns = STYLE_DEFAULT_COLUMNS}};
    trial->viewer = player_open(&(Canvas){.out = &trial->page, .rules = rules});
    trial->reducer = (Reducer){.rules = rules, .observer = &trial->viewer->observer};
}

static bool trial_reduce(Trial *trial, Number *number)
{
    Number *reduced = reduce(&trial->reducer, number, &trial->error);
    bool succeeded = reduced != NULL;
    number_release(reduced);
    number_release(number);
    return succeeded;
}

static const char *trial_page(Trial *trial, const Number *measured)
{
    assert_true(trial->viewer->finish(trial->viewer, measured, &trial->error));
    return buffer_text(&trial->page.text);
}

static void trial_close(Trial *trial)
{
    trial->viewer->free(trial->viewer);
    buffer_free(&trial->page.text);
    error_clear(&trial->error);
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
    Trial trial;
    trial_open(&trial, puzzle_rules);
    assert_true(trial_reduce(&trial, parsed("[[[[[9,8],1],2],3],4]")));
    const char *page = trial_page(&trial, NULL);
    assert_contains(page, "[\"start\",\"[[[[[9,8],1],2],3],4]\",\"3599\",0,1,2]");
    assert_contains(page,
                    "[\"explode\",\"[[[[0,9],2],3],4]\",\"548\",1,1,3,4,\"LLLL\",null,\"LLLR\"]");
    assert_contains(page, "\"phrases\":[\n\"LLLL;\",");
    assert_contains(page, "9 has no number on its left and is lost");
    assert_contains(page, "1 explosion and 0 splits");
    trial_close(&trial);
}

TEST(each_reduction_is_a_chapter_with_room_for_all_its_states)
{
    Trial trial;
    trial_open(&trial, puzzle_rules);
    assert_true(trial_reduce(&trial, parsed("15")));
    assert_true(trial_reduce(&trial, parsed("[1,2]")));
    const char *page = trial_page(&trial, NULL);
    assert_contains(page, "{\"first\":0,\"width\":16,\"height\":1,\"length\":5,");
    assert_contains(page, "\"outline\":\"[7,8]\",\"columns\":[8,4,12]}");
    assert_contains(page, "{\"first\":2,");
    trial_close(&trial);
}

TEST(a_magnitude_is_worked_from_the_leaves_up)
{
    Trial trial;
    trial_open(&trial, puzzle_rules);
    Number *number = parsed("[[9,1],[1,9]]");
    const char *page = trial_page(&trial, number);
    assert_contains(page, "\"L\",\"29\"],\n[\"weigh\"");
    assert_contains(page, "\"R\",\"21\"],\n[\"weigh\"");
    assert_contains(page, "3 × 29 + 2 × 21 = 129");
    number_release(number);
    trial_close(&trial);
}

TEST(a_magnitude_past_64_bits_does_not_stop_the_reduction)
{
    Trial trial;
    trial_open(&trial, puzzle_rules);
    assert_true(trial_reduce(&trial, parsed("[[[[[9223372036854775807,0],0],0],0],0]")));
    assert_contains(trial_page(&trial, NULL), "[[[[[9223372036854775807,0],0],0],0],0]\",null");
    trial_close(&trial);
}

TEST(other_rules_are_named)
{
    Rules rules = puzzle_rules;
    rules.depth = 2;
    Trial trial;
    trial_open(&trial, rules);
    assert_contains(trial_page(&trial, NULL), "not the puzzle's rules: depth 2");
    trial_close(&trial);
}

TEST(the_cards_and_the_working_follow_the_rules)
{
    Halves halves = puzzle_halves;
    Rules rules = puzzle_rules;
    rules.halves = &halves;
    rules.weights[SIDE_LEFT] = 5;
    Trial trial;
    trial_open(&trial, rules);
    Number *number = parsed("[9,1]");
    const char *page = trial_page(&trial, number);
    assert_contains(page, "5 × 9 + 2 × 1 = 47");
    assert_contains(page, "counts for 5 × its left");
    assert_null(strstr(page, "rounded down"));
    number_release(number);
    trial_close(&trial);
}

TEST(a_users_system_and_notes_cannot_end_the_script)
{
    Rules rules = puzzle_rules;
    rules.system = &(System){.name = "\"</script>"};
    Trial trial;
    trial_open(&trial, rules);
    Number *number = parsed("[10,1]");
    Event start = {.action = ACTION_START, .after = number, .note = "<!--"};
    assert_true(trial.viewer->observer.observe(&trial.viewer->observer, &start, &trial.error));
    const char *page = trial_page(&trial, NULL);
    assert_contains(page, "number that \\\"\\u003c/script");
    assert_contains(page, "\"\\u003c!--\"");
    assert_contains(page, "\"depth\":null");
    assert_null(strstr(page, "\"L;\""));
    number_release(number);
    trial_close(&trial);
}

TEST(the_page_is_whole_and_imports_nothing)
{
    Trial trial;
    trial_open(&trial, puzzle_rules);
    const char *page = trial_page(&trial, NULL);
    assert_contains(page, "\"frames\":[\n]");
    assert_contains(page, "</html>\n");
    assert_null(strstr(page, "{{script}}"));
    assert_null(strstr(page, " from \"./"));
    assert_null(strstr(page, "\nimport "));
    trial_close(&trial);
}

static void assert_refused(Number *number, const char *message)
{
    Trial trial;
    trial_open(&trial, puzzle_rules);
    assert_false(trial_reduce(&trial, number));
    assert_int_equal(trial.error.class, ERROR_LIMIT);
    assert_contains(trial.error.message, message);
    assert_string_equal(buffer_text(&trial.page.text), "");
    trial_close(&trial);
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
