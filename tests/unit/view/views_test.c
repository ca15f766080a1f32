/* The views under rules, systems and notes that come from a user. */
#include "support/testing.h"

#include "core/system.h"
#include "view/view.h"

#include <string.h>

/* The leftmost pair of two regular numbers becomes their sum. */
static bool add_leftmost(const Number *number, const Rules *rules, Lines *next, Error *error)
{
    (void)error;
    Rules any_depth = *rules;
    any_depth.depth = 0;
    Redex redex;
    if (redex_furthest(number, &any_depth, ACTION_EXPLODE, SIDE_LEFT, &redex)) {
        const Number *pair = path_follow(number, &redex.path);
        Number *sum = number_leaf(number_value(number_child(pair, SIDE_LEFT)) +
                                  number_value(number_child(pair, SIDE_RIGHT)));
        ARRAY_PUSH(next, path_replace(number_retain(number), &redex.path, sum));
    }
    return true;
}

static bool write_markup(Annotator *annotator, const Number *state, Buffer *text, Error *error)
{
    (void)annotator;
    (void)error;
    buffer_printf(text, "<b>\"%zu\"\n", number_leaf_count(state));
    return true;
}

static char *shown_by_sums(ViewKind view, FormatKind format, Annotator *annotator)
{
    Writer out = {.style = {.columns = 80}};
    Canvas canvas = {&out, puzzle_rules};
    canvas.rules.system = &(System){"sums", add_leftmost};
    Viewer *viewer = viewer_open(view, format, &canvas);
    EventRelay relay = relay_start(&viewer->observer, annotator, &canvas.rules);
    Number *start = parsed("[[1,2],[10,20]]");
    Reducer reducer = {.rules = canvas.rules, .observer = &relay.observer};
    number_release(system_reduce(&reducer, start, &(Error){0}));
    assert_true(viewer->finish(viewer, NULL, &(Error){0}));
    viewer->free(viewer);
    relay_free(&relay);
    number_release(start);
    return buffer_take(&out.text);
}

static void assert_shown(ViewKind view, FormatKind format, Annotator *annotator, const char *part)
{
    char *text = shown_by_sums(view, format, annotator);
    assert_contains(text, part);
    assert_null(strstr(text, "explode"));
    assert_null(strstr(text, "split"));
    free(text);
}

TEST(a_system_is_shown_in_its_own_terms_with_the_smallest_change)
{
    assert_shown(VIEW_TRACE, FORMAT_TEXT, NULL, "after rewrite:  [3,30]\nafter rewrite:  33\n");
    assert_shown(VIEW_TRACE, FORMAT_JSON, NULL, "\"rewrite\",\"path\":\"R\",\"number\":[3,30]}");
    assert_shown(VIEW_EXPLAIN, FORMAT_TEXT, NULL,
                 "step 2   [3,[10,20]]\n"
                 "            ^^^^^^^\n"
                 "         By sums, [10,20] at R becomes 30.\n");
    assert_shown(VIEW_EXPLAIN, FORMAT_SVG, NULL, "That took 3 steps.");
}

TEST(a_note_stays_one_line_of_text_in_every_format)
{
    Annotator markup = {write_markup};
    assert_shown(VIEW_TRACE, FORMAT_TEXT, &markup, "   <b>\"2\"\\x0A\n");
    assert_shown(VIEW_EXPLAIN, FORMAT_TEXT, &markup, "result   33\n         <b>\"1\"\\x0A\n");
    assert_shown(VIEW_TRACE, FORMAT_JSON, &markup, "\"showing\":\"\\u003cb>\\\"1\\\"\\\\x0A\"}");
    assert_shown(VIEW_TRACE, FORMAT_SVG, &markup, ">&lt;b&gt;&quot;4&quot;\\x0A</text>");
}

TEST(single_steps_that_follow_one_another_are_one_reduction)
{
    Writer out = {.style = {.columns = 80}};
    Viewer *viewer = viewer_open(VIEW_TRACE, FORMAT_TEXT, &(Canvas){&out, puzzle_rules});
    EventRelay relay = relay_start(&viewer->observer, NULL, &puzzle_rules);
    Reducer reducer = {.rules = puzzle_rules, .observer = &relay.observer};
    Number *state = parsed("[10,[11,12]]");
    for (int step = 0; step < 2; step++) {
        Redex redex;
        assert_true(redex_furthest(state, &puzzle_rules, ACTION_SPLIT, SIDE_RIGHT, &redex));
        Number *next = reduce_one_step(&reducer, state, &redex, true, &(Error){0});
        number_release(state);
        state = next;
    }
    assert_string_equal(buffer_text(&out.text), "start:          [10,[11,12]]\n"
                                                "after split:    [10,[11,[6,6]]]\n"
                                                "after split:    [10,[[5,6],[6,6]]]\n");
    number_release(state);
    relay_free(&relay);
    viewer->free(viewer);
    buffer_free(&out.text);
}

static bool refuse(const Number *number, const Rules *rules, Redex *redex, Error *error)
{
    (void)number;
    (void)rules;
    (void)redex;
    error_set(error, ERROR_RUNTIME, "refused");
    return false;
}

TEST(a_strategy_that_fails_fails_a_drawing_unless_the_places_are_given)
{
    Writer out = {.style = {.columns = 80, .colour = true}};
    Canvas canvas = {&out, puzzle_rules};
    canvas.rules.strategy = &(Strategy){"refusal", refuse};
    Number *number = parsed("[10,11]");
    Error error = {0};
    assert_false(view_draw(FORMAT_TEXT, &canvas, number, NULL, NULL, &error));
    assert_string_equal(error.message, "refused");
    assert_int_equal(out.text.length, 0);
    error_clear(&error);

    assert_true(view_draw(FORMAT_TEXT, &canvas, number, &(Highlights){0}, NULL, &error));
    static const char *const spoilers[] = {"^", "Next", "educed", "35m"};
    for (size_t i = 0; i < COUNT_OF(spoilers); i++) {
        assert_null(strstr(buffer_text(&out.text), spoilers[i]));
    }
    buffer_free(&out.text);
    number_release(number);
}

static Number *tree_of(size_t leaves)
{
    return leaves == 1 ? number_leaf(1)
                       : number_pair(tree_of(leaves / 2), tree_of(leaves - leaves / 2));
}

static bool is_drawn(FormatKind format, size_t leaves)
{
    Writer out = {0};
    Error error = {0};
    Number *number = tree_of(leaves);
    bool is_whole = view_draw(format, &(Canvas){&out, puzzle_rules}, number, NULL, NULL, &error);
    assert_true(is_whole || (error.class == ERROR_LIMIT && error.hint && out.text.length == 0));
    error_clear(&error);
    number_release(number);
    buffer_free(&out.text);
    return is_whole;
}

TEST(a_figure_is_refused_only_if_its_reader_would_refuse_it)
{
    assert_true(is_drawn(FORMAT_MERMAID, 251));
    assert_false(is_drawn(FORMAT_MERMAID, 252));
    assert_true(is_drawn(FORMAT_TIKZ, 512));
    assert_false(is_drawn(FORMAT_TIKZ, 513));
    assert_true(is_drawn(FORMAT_SVG, 950));
    assert_false(is_drawn(FORMAT_SVG, 970));
    assert_true(is_drawn(FORMAT_DOT, 970));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_system_is_shown_in_its_own_terms_with_the_smallest_change),
        cmocka_unit_test(a_note_stays_one_line_of_text_in_every_format),
        cmocka_unit_test(single_steps_that_follow_one_another_are_one_reduction),
        cmocka_unit_test(a_strategy_that_fails_fails_a_drawing_unless_the_places_are_given),
        cmocka_unit_test(a_figure_is_refused_only_if_its_reader_would_refuse_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
