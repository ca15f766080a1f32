/* What the player records. tests/figures/ drives the page itself in a browser. */
#include "support/testing.h"

#include "view/player/phrasebook.h"
#include "view/player/player.h"

#include <string.h>

typedef struct {
    Writer page;
    Viewer *viewer;
    Reducer reducer;
    Error error;
} Session;

static void session_open(Session *session, Rules rules)
{
    *session = (Session){0};
    session->page = (Writer){.style = {.columns = STYLE_DEFAULT_COLUMNS}};
    session->viewer = player_open(&(Canvas){.out = &session->page, .rules = rules});
    session->reducer = (Reducer){.rules = rules, .observer = &session->viewer->observer};
}

static bool session_reduce(Session *session, Number *number)
{
    Number *reduced = reduce(&session->reducer, number, &session->error);
    bool succeeded = reduced != NULL;
    number_release(reduced);
    number_release(number);
    return succeeded;
}

static const char *session_page(Session *session, const Number *measured)
{
    assert_true(session->viewer->finish(session->viewer, measured, &session->error));
    return buffer_text(&session->page.text);
}

static void session_close(Session *session)
{
    session->viewer->free(session->viewer);
    buffer_free(&session->page.text);
    error_clear(&session->error);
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
    Session session;
    session_open(&session, puzzle_rules);
    assert_true(session_reduce(&session, parsed("[[[[[9,8],1],2],3],4]")));
    const char *page = session_page(&session, NULL);
    assert_contains(page, "[\"start\",\"[[[[[9,8],1],2],3],4]\",\"3599\",0,1]");
    assert_contains(page,
                    "[\"explode\",\"[[[[0,9],2],3],4]\",\"548\",2,3,4,\"LLLL\",null,\"LLLR\"]");
    assert_contains(page, "\"phrases\":[\n\"LLLL;\",");
    assert_contains(page, "9 has no number on its left and is lost");
    assert_contains(page, "1 explosion and 0 splits");
    session_close(&session);
}

TEST(each_reduction_is_a_chapter_with_room_for_all_its_states)
{
    Session session;
    session_open(&session, puzzle_rules);
    assert_true(session_reduce(&session, parsed("15")));
    assert_true(session_reduce(&session, parsed("[1,2]")));
    const char *page = session_page(&session, NULL);
    assert_contains(page, "{\"first\":0,\"width\":16,\"height\":1,\"length\":5,");
    assert_contains(page, "\"outline\":\"[7,8]\",\"columns\":[8,4,12]}");
    assert_contains(page, "{\"first\":2,");
    session_close(&session);
}

TEST(a_magnitude_is_worked_from_the_leaves_up)
{
    Session session;
    session_open(&session, puzzle_rules);
    Number *number = parsed("[[9,1],[1,9]]");
    const char *page = session_page(&session, number);
    assert_contains(page, "\"L\",\"29\"],\n[\"weigh\"");
    assert_contains(page, "\"R\",\"21\"],\n[\"weigh\"");
    assert_contains(page, "3 \\u00d7 29 + 2 \\u00d7 21 = 129");
    number_release(number);
    session_close(&session);
}

TEST(a_magnitude_past_64_bits_does_not_stop_the_reduction)
{
    Session session;
    session_open(&session, puzzle_rules);
    assert_true(session_reduce(&session, parsed("[[[[[9223372036854775807,0],0],0],0],0]")));
    assert_contains(session_page(&session, NULL), "[[[[[9223372036854775807,0],0],0],0],0]\",null");
    session_close(&session);
}

TEST(other_rules_are_named)
{
    Rules rules = puzzle_rules;
    rules.depth = 2;
    Session session;
    session_open(&session, rules);
    assert_contains(session_page(&session, NULL), "not the puzzle's rules: depth 2");
    session_close(&session);
}

TEST(the_page_is_whole_and_imports_nothing)
{
    Session session;
    session_open(&session, puzzle_rules);
    const char *page = session_page(&session, NULL);
    assert_contains(page, "\"frames\":[\n]");
    assert_contains(page, "</html>\n");
    assert_null(strstr(page, "{{script}}"));
    assert_null(strstr(page, " from \"./"));
    assert_null(strstr(page, "\nimport "));
    session_close(&session);
}

static void assert_refused(Number *number, const char *message)
{
    Session session;
    session_open(&session, puzzle_rules);
    assert_false(session_reduce(&session, number));
    assert_int_equal(session.error.class, ERROR_LIMIT);
    assert_contains(session.error.message, message);
    assert_string_equal(buffer_text(&session.page.text), "");
    session_close(&session);
}

TEST(too_much_is_refused_before_anything_is_written)
{
    assert_refused(full_tree(11, 1), "more than 2,000 regular numbers");
    assert_refused(full_tree(10, INT64_C(1000000000000)), "more than 30 megabytes");
}

TEST(the_phrasebook_keeps_each_sentence_once)
{
    Phrasebook book = {0};
    Buffer sentence = {0};
    for (size_t i = 0; i < 600; i++) {
        buffer_truncate(&sentence, 0);
        buffer_printf(&sentence, "%03zu", i % 200);
        assert_int_equal(phrasebook_enter(&book, buffer_text(&sentence)), i % 200);
    }
    assert_int_equal(book.bytes, 3 * 200);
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
        cmocka_unit_test(the_page_is_whole_and_imports_nothing),
        cmocka_unit_test(too_much_is_refused_before_anything_is_written),
        cmocka_unit_test(the_phrasebook_keeps_each_sentence_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
