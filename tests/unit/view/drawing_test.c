#include "support/testing.h"

#include "explore/generator.h"
#include "text/number_text.h"
#include "view/drawing.h"
#include "view/terminal/number_style.h"
#include "view/terminal/underline.h"

#include <ctype.h>
#include <string.h>

#define FULL "[[[[9,8],[7,6]],[[5,4],[3,2]]],[[[9,8],[7,6]],[[5,4],[3,2]]]]"

static Path path_of(const char *text)
{
    Path path;
    assert_true(path_from_text(text, strlen(text), &path));
    return path;
}

/* The puzzle's next step, without the number after it. */
static bool foresee(const Number *number, Event *step)
{
    Redex redex;
    if (!redex_due(number, &redex)) {
        return false;
    }
    number_release(step_fire(number, &puzzle_rules, &redex, step, &(Error){0}));
    step->after = NULL;
    return true;
}

static char *drawn(const Number *number, int columns, bool has_step)
{
    Event step;
    Drawing drawing = {.number = number, .rules = &puzzle_rules};
    if (has_step && foresee(number, &step)) {
        drawing.step = &step;
    }
    Writer out = {.style = {.columns = columns}};
    draw_in_text(&out, &drawing);
    return buffer_take(&out.text);
}

static void assert_drawn(const char *text, int columns, const char *expected)
{
    Number *number = parsed(text);
    char *drawing = drawn(number, columns, true);
    assert_string_equal(drawing, expected);
    free(drawing);
    number_release(number);
}

static void assert_fits_top_down(const Number *number, int columns, size_t widest)
{
    char *drawing = drawn(number, columns, true);
    assert_contains(drawing, "below");
    for (const char *line = drawing; *line; line += strcspn(line, "\n") + 1) {
        assert_true(strcspn(line, "\n") <= widest);
    }
    free(drawing);
}

TEST(leaves_stand_in_order_and_pairs_between_them)
{
    Number *number = parsed("[[1,2],1000]");
    Layout layout = layout_tree(number, NULL, (Spacing){10, 4});
    static const int expected[] = {19, 10, 5, 15, 29};
    assert_int_equal(layout.count, COUNT_OF(expected));
    for (size_t i = 0; i < layout.count; i++) {
        assert_int_equal(layout.nodes[i].x, expected[i]);
    }
    assert_int_equal(layout.width, 38);
    layout_free(&layout);
    number_release(number);
}

TEST(an_outline_keeps_each_path_in_its_place)
{
    Number *states[] = {parsed("[[1,2],3]"), parsed("[0,[4,15]]"), parsed("[0,[40,5]]")};
    Number *outline = NULL;
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        outline = layout_widen(outline, states[i], NULL);
    }
    assert_number_is(outline, "[[1,2],[40,15]]");
    Path right = path_of("R");
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        Layout layout = layout_tree(states[i], outline, (Spacing){10, 4});
        assert_int_equal(layout_node_at(&layout, &right)->x, 30);
        layout_free(&layout);
        number_release(states[i]);
    }
    number_release(outline);
}

TEST(a_tree_is_drawn_top_down_with_its_next_step)
{
    assert_drawn("[7,[6,[5,[4,[3,2]]]]]", 80,
                 "depth\n"
                 "0    .--+---.\n"
                 "1    7   .--+---.\n"
                 "2        6   .--+---.\n"
                 "3            5   .--+--.\n"
                 "~~~~~~~~~~~~~~~~~|~~~~~|~~~ pairs below this line explode\n"
                 "4                4   .-+-.\n"
                 "5               +3   3   2\n"
                 "                     ^^^^^\n");
}

TEST(a_tree_too_wide_is_drawn_sideways)
{
    assert_drawn("[[1,2],[11,4]]", 10,
                 "depth (pairs past the line explode)\n"
                 " 0  1  2  3\n"
                 " .--+- 1    :\n"
                 " +  '- 2    :\n"
                 " '--+- 11 <<:\n"
                 "    '- 4    :\n");
}

TEST(a_question_gives_nothing_away)
{
    Number *number = parsed("[[[[[9,8],1],2],3],14]");
    Drawing drawing = {.number = number, .rules = &puzzle_rules};
    Writer out = {.style = {.columns = 80}};
    draw_in_text(&out, &drawing);
    Buffer text = out.text;
    draw_svg(&text, &drawing);
    draw_tikz(&text, &drawing);
    static const char *const spoilers[] = {"^", "+8", "lost", "Next", "bold", "bfseries"};
    for (size_t i = 0; i < COUNT_OF(spoilers); i++) {
        assert_null(strstr(buffer_text(&text), spoilers[i]));
    }
    assert_contains(buffer_text(&text), ">14</text>");
    assert_contains(buffer_text(&text), "{14};");
    buffer_free(&text);
    number_release(number);
}

TEST(reduced_numbers_fit_80_columns_and_every_state_of_their_sums_100)
{
    Random random = {4};
    for (int round = 0; round < 20; round++) {
        Number *operand = round == 0 ? parsed(FULL) : generate_random(&random, &puzzle_rules);
        assert_fits_top_down(operand, 200, 80);
        Number *state = number_pair(parsed(FULL), operand);
        Error error = {0};
        for (Redex redex; redex_due(state, &redex);) {
            assert_fits_top_down(state, 100, 100);
            assert_fits_top_down(state, 80, 80);
            Number *next = step_fire(state, &puzzle_rules, &redex, &(Event){0}, &error);
            number_release(state);
            state = next;
        }
        number_release(state);
    }
}

TEST(crowded_leaves_never_run_together)
{
    Number *number = parsed("[[11,22],[33,44]]");
    char *drawing = drawn(number, 12, false);
    static const char *const labels[] = {"11", "22", "33", "44"};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        const char *label = strstr(drawing, labels[i]);
        assert_non_null(label);
        assert_false(isdigit((unsigned char)label[-1]) || isdigit((unsigned char)label[2]));
    }
    assert_contains(drawing, "below");
    free(drawing);
    number_release(number);
}

TEST(a_subtree_knows_its_columns)
{
    Number *number = parsed("[[100,2],[3,[45,6]]]");
    Path path = path_of("RR");
    Span span = number_text_span(number, &path);
    assert_int_equal(span.start, strlen("[[100,2],[3,"));
    assert_int_equal(span.end - span.start, strlen("[45,6]"));
    number_release(number);
}

TEST(colour_tells_depths_and_redexes_apart)
{
    Number *number = parsed("[[1,2],10]");
    Buffer text = {0};
    number_append_styled(&text, number, &puzzle_rules, &(Style){.colour = true});
    assert_contains(buffer_text(&text), "\033[0;34m[\033[0;33m[\033[0m1,2");
    assert_contains(buffer_text(&text), "\033[0;1;4;35m10\033[0;34m]\033[0m");
    buffer_free(&text);
    number_release(number);
}

TEST(carets_stay_under_their_places_when_the_text_is_folded)
{
    Number *number = parsed("[[6,[5,[4,[3,2]]]],1]");
    Event step;
    assert_true(foresee(number, &step));
    Grid grid = underline_step(number, &step, &puzzle_rules);
    Writer out = {0};
    underline_write_folded(&out, &grid, 0, 12);
    Buffer text = out.text;
    assert_string_equal(buffer_text(&text), "[[6,[5,[4,[3\n"
                                            "       +3 ^^\n"
                                            ",2]]]],1]\n"
                                            "^^^   +2\n");
    buffer_free(&text);
    grid_free(&grid);
    number_release(number);
}

TEST(carets_go_under_what_differs_and_a_long_text_is_cut_around_the_first)
{
    Number *number = parsed("[[1,[2,3]],[[4,15],[6,7]]]");
    Number *other = parsed("[[1,[2,3]],[[4,[7,8]],6]]");
    Grid grid = underline_differences(number, other, &puzzle_rules);
    Writer out = {0};
    underline_write_cut(&out, &grid, 0, 80);
    underline_write_cut(&out, &grid, 0, 8);
    assert_string_equal(buffer_text(&out.text), "[[1,[2,3]],[[4,15],[6,7]]]\n"
                                                "               ^^  ^^^^^\n"
                                                "...[[4,15],...\n"
                                                "       ^^\n");
    buffer_free(&out.text);
    grid_free(&grid);
    number_release(other);
    number_release(number);
}

TEST(each_node_of_a_figure_names_its_path)
{
    Number *number = parsed("[1,[2,3]]");
    Buffer svg = {0};
    draw_svg(&svg, &(Drawing){.number = number, .rules = &puzzle_rules});
    assert_contains(buffer_text(&svg), "<g data-path=\"\">");
    const char *group = strstr(buffer_text(&svg), "<g data-path=\"RL\">");
    assert_non_null(group);
    assert_ptr_equal(strstr(group, ">2</text>\n</g>") + strlen(">2</text>\n"),
                     strstr(group, "</g>"));
    buffer_free(&svg);
    number_release(number);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leaves_stand_in_order_and_pairs_between_them),
        cmocka_unit_test(an_outline_keeps_each_path_in_its_place),
        cmocka_unit_test(a_tree_is_drawn_top_down_with_its_next_step),
        cmocka_unit_test(a_tree_too_wide_is_drawn_sideways),
        cmocka_unit_test(a_question_gives_nothing_away),
        cmocka_unit_test(reduced_numbers_fit_80_columns_and_every_state_of_their_sums_100),
        cmocka_unit_test(crowded_leaves_never_run_together),
        cmocka_unit_test(a_subtree_knows_its_columns),
        cmocka_unit_test(colour_tells_depths_and_redexes_apart),
        cmocka_unit_test(carets_stay_under_their_places_when_the_text_is_folded),
        cmocka_unit_test(carets_go_under_what_differs_and_a_long_text_is_cut_around_the_first),
        cmocka_unit_test(each_node_of_a_figure_names_its_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
