/* What the REPL shows on a terminal, and what it makes of a paste. */
#include "support/prompt.h"

#include "base/memory.h"
#include "lang/help.h"

#include <string.h>

TEST(the_banner_offers_a_sum_that_explodes_and_splits)
{
    Pty pty;
    prompt_start(&pty);
    const char *banner = buffer_text(&pty.output);
    assert_memory_equal(banner, "Try: ", 5);
    char *suggestion = memory_copy_text(banner + 5, strcspn(banner + 5, "\r"));
    const char *second_line = strchr(banner, '\n') + 1;
    assert_contains(second_line, "help");
    assert_ptr_equal(strchr(second_line, '\n'), strrchr(banner, '\n'));
    prompt_enter(&pty, suggestion, "after explode");
    assert_contains(buffer_text(&pty.output), "after split");
    free(suggestion);
    prompt_leave(&pty);
}

TEST(the_prompt_shows_continuation_and_other_rules)
{
    Pty pty;
    prompt_start(&pty);
    pty_send(&pty, "mag([9,\r");
    pty_expect(&pty, "... ");
    prompt_enter(&pty, "1])", "29\r\n");
    pty_send(&pty, "set depth = 2; set split = 5\r");
    pty_expect(&pty, "sf (depth 2, split 5)> ");
    prompt_enter(&pty, ":reset", "as at the start");
    prompt_leave(&pty);
}

TEST(an_error_keeps_the_bindings)
{
    Pty pty;
    prompt_start(&pty);
    prompt_enter(&pty, "let a = [[1,2],3]; print mag(a + b)", ":1:34: error: 'b' is not defined");
    prompt_enter(&pty, "mag(a + [4,5])", "125\r\n");
    prompt_leave(&pty);
}

TEST(colour_marks_depth_redexes_and_notes)
{
    Pty pty;
    prompt_start_with(&pty, "exec snailfish");
    prompt_enter(&pty, "[[1,2],3]", "\033[0;34m[\033[0;33m[");
    prompt_enter(&pty, "[[[[[1,2],3],4],5],6]", "\033[0;1;4;31m[1,2]");
    prompt_enter(&pty, "[1,12]", "\033[0;1;4;35m12");
    prompt_enter(&pty, "_", "\033[0;2mnote: not reduced; reduce(_)");
    prompt_leave(&pty);
}

TEST(colour_follows_the_environment_and_the_option)
{
    static const struct {
        const char *command;
        bool has_colour;
    } cases[] = {
        {"NO_COLOR=1 exec snailfish", false},
        {"TERM=dumb exec snailfish", false},
        {"exec snailfish --color=never", false},
        {"NO_COLOR=1 exec snailfish --color=always", true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Pty pty;
        prompt_start_with(&pty, cases[i].command);
        prompt_enter(&pty, "[1,12]", "not reduced");
        assert_int_equal(strstr(buffer_text(&pty.output), "\033[0") != NULL, cases[i].has_colour);
        prompt_leave(&pty);
    }
}

TEST(long_values_are_cut_and_wide_lists_of_pairs_are_stacked)
{
    Pty pty;
    prompt_start(&pty);
    prompt_enter(&pty, "{[i,0] for i in range(100)}", " [39,0],\r\n ... 60 more items}");
    prompt_enter(&pty, "print _", "[98,0], [99,0]}");
    prompt_enter(&pty, "steps([10,1])", "{[10,1], [[5,5],1]}");
    prompt_leave(&pty);
}

static void ask_for_help(Pty *pty, const HelpEntry *entry)
{
    Buffer keys = {0};
    buffer_printf(&keys, "help %s\r", entry->name);
    pty_send(pty, buffer_text(&keys));
    pty_expect(pty, entry->signature);
    pty_expect(pty, entry->example);
    pty_expect(pty, "sf> ");
    buffer_free(&keys);
}

TEST(every_word_has_help)
{
    Pty pty;
    prompt_start(&pty);
    for (HelpSection section = 0; section < HELP_SECTION_COUNT; section++) {
        for (size_t i = 0; help_entry(section, i); i++) {
            ask_for_help(&pty, help_entry(section, i));
        }
    }
    prompt_leave(&pty);
}

TEST(a_paste_is_one_entry_with_crlf_too)
{
    Pty pty;
    prompt_start(&pty);
    prompt_enter(&pty, PASTED("let a = 6\r\nfor i in {7} do\r\n\tprint a * i\r\nend\r\n"),
                 "42\r\n");
    prompt_enter(&pty, PASTED("let a = 1\r\nmissing\r\n"), "<entry>:2:1: error");
    prompt_enter(&pty, PASTED("let b = 11 * 11\n:vars\n"), "b = 121");
    prompt_enter(&pty, "let c = [1,\r\n2]\r\nmag(c) * 111", "777\r\n");
    prompt_leave(&pty);
}

/* [1,1] + [2,2] is [[1,1],[2,2]], whose magnitude is 3 * 5 + 2 * 10. */
TEST(a_pasted_homework_becomes_a_list)
{
    Pty pty;
    prompt_start(&pty);
    prompt_enter(&pty, PASTED("[1,1]\r\n[2,2]\r\n"), "mag(sum(lines))");
    prompt_enter(&pty, "mag(sum(lines))", "35\r\n");

    pty_send(&pty, "[3,3]\r\n[4,4]\r\n\r\n[5,5]\r\n");
    pty_expect(&pty, "3 lines are now the list `lines2`");
    pty_expect(&pty, "sf> ");
    prompt_enter(&pty, "lines + lines2", "{[1,1], [2,2], [3,3], [4,4], [5,5]}");

    pty_send(&pty, "[6,6]\r[7,7]\rlen(_) * 444\r");
    pty_expect(&pty, "888\r\n");
    pty_expect(&pty, "sf> ");
    prompt_leave(&pty);
}

TEST(pairs_that_are_typed_one_by_one_are_no_homework)
{
    Pty pty;
    prompt_start(&pty);
    prompt_enter(&pty, "[1, 1]", "[1,1]\r\n");
    prompt_enter(&pty, "[2, 2]", "[2,2]\r\n");
    prompt_enter(&pty, "lines", "'lines' is not defined");
    prompt_leave(&pty);
}

TEST(the_saved_script_has_where_the_stepper_was_left)
{
    Pty pty;
    prompt_start(&pty);
    pty_send(&pty, "step [10,1]\r");
    pty_expect(&pty, "\033[?1049h");
    pty_send(&pty, "q");
    pty_expect(&pty, "sf> ");
    prompt_enter(&pty, ":save stepped.sf", "Saved");
    prompt_leave(&pty);
    char *script = file_read("stepped.sf");
    assert_contains(script, "([10,1])\nset ");
    free(script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_banner_offers_a_sum_that_explodes_and_splits),
        cmocka_unit_test(the_prompt_shows_continuation_and_other_rules),
        cmocka_unit_test(an_error_keeps_the_bindings),
        cmocka_unit_test(colour_marks_depth_redexes_and_notes),
        cmocka_unit_test(colour_follows_the_environment_and_the_option),
        cmocka_unit_test(long_values_are_cut_and_wide_lists_of_pairs_are_stacked),
        cmocka_unit_test(every_word_has_help),
        cmocka_unit_test(a_paste_is_one_entry_with_crlf_too),
        cmocka_unit_test(a_pasted_homework_becomes_a_list),
        cmocka_unit_test(pairs_that_are_typed_one_by_one_are_no_homework),
        cmocka_unit_test(the_saved_script_has_where_the_stepper_was_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
