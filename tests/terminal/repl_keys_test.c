/* The REPL's keys and signals, and the state in which it leaves the terminal. */
#include "support/prompt.h"

#include "base/memory.h"

#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <termios.h>

static bool is_in_line_mode(const Pty *pty)
{
    struct termios modes;
    assert_int_equal(tcgetattr(pty->slave, &modes), 0);
    return (modes.c_lflag & ICANON) && (modes.c_lflag & ECHO) && (modes.c_iflag & ICRNL);
}

static void type(Pty *pty, const char *keys, const char *shown)
{
    pty_send(pty, keys);
    pty_expect(pty, shown);
}

TEST(ctrl_c_discards_a_line_a_continuation_and_a_search)
{
    Pty pty;
    prompt_start(&pty);
    prompt_enter(&pty, "let count = 100", "\n");
    prompt_enter(&pty, "let count = count + 1", "\n");
    type(&pty, "let count = 0", "= 0");
    type(&pty, CTRL_C, "sf> ");
    type(&pty, "let count = 5 +\r", "... ");
    type(&pty, CTRL_C, "sf> ");
    type(&pty, "\022+", "let count = count ");
    type(&pty, CTRL_C, "^C");
    pty_expect(&pty, "sf> ");
    prompt_enter(&pty, "", "\n");
    prompt_enter(&pty, "count * 2", "202\r\n");
    prompt_leave(&pty);
}

TEST(ctrl_c_ends_a_paste_whose_end_is_lost)
{
    Pty pty;
    prompt_start(&pty);
    type(&pty, "before\033[200~let a = ", "before");
    pty_send(&pty, CTRL_C);
    pty_expect(&pty, "sf> ");
    prompt_enter(&pty, "6 * 7", "42\r\n");
    prompt_leave(&pty);
}

/* From Readline 8.3 on, Alt-x reads the name of a command by itself. */
TEST(ctrl_c_ends_alt_x)
{
    Pty pty;
    prompt_start(&pty);
    type(&pty, "\033xbeg", "beg");
    type(&pty, CTRL_C, "^C");
    pty_expect(&pty, "sf> ");
    prompt_enter(&pty, "6 * 7", "42\r\n");
    prompt_leave(&pty);
}

TEST(ctrl_c_stops_an_evaluation_and_keeps_the_bindings)
{
    Pty pty;
    prompt_start(&pty);
    type(&pty, "set steps = 1000000000000; let a = 6 * 7; a; reduce([1,100000000000])\r", "42\r\n");
    type(&pty, CTRL_C, "error: interrupted");
    pty_expect(&pty, "sf> ");
    prompt_enter(&pty, "a + 1", "43\r\n");
    prompt_leave(&pty);
}

TEST(ctrl_c_during_output_that_the_terminal_holds_up_keeps_the_bindings)
{
    Pty pty;
    prompt_start(&pty);
    type(&pty, "let a = 6 * 7; trace [1,100000000000]\r", "after split");
    while (poll(&(struct pollfd){.fd = pty.slave, .events = POLLOUT}, 1, 0) > 0) {
        sched_yield();
    }
    assert_int_equal(kill(pty.child, SIGINT), 0);
    pty_expect(&pty, "error: interrupted");
    pty_expect(&pty, "sf> ");
    prompt_enter(&pty, "a + 1", "43\r\n");
    prompt_leave(&pty);
}

TEST(each_way_of_leaving_restores_the_terminal)
{
    static const char *const ways[] = {CTRL_D,    "quit\r",   "exit\r",
                                       ":quit\r", "exit()\r", "exit(0)\r"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Pty pty;
        prompt_start(&pty);
        assert_false(is_in_line_mode(&pty));
        pty_send(&pty, ways[i]);
        assert_int_equal(pty_wait(&pty), 0);
        assert_true(is_in_line_mode(&pty));
        pty_close(&pty);
    }
}

TEST(a_signal_that_ends_it_restores_the_terminal)
{
    Pty pty;
    prompt_start(&pty);
    kill(pty.child, SIGTERM);
    int status = pty_wait(&pty);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
    assert_true(is_in_line_mode(&pty));
    pty_close(&pty);
}

TEST(ctrl_z_gives_the_terminal_back_and_fg_redraws_the_line)
{
    Pty pty;
    prompt_start_with(&pty, "set -m; snailfish; echo in the shell; read -r line; fg");
    type(&pty, "111 * ", "111 * ");
    type(&pty, "\032", "in the shell");
    assert_true(is_in_line_mode(&pty));
    type(&pty, "\n", "sf> 111 * ");
    assert_false(is_in_line_mode(&pty));
    prompt_enter(&pty, "3", "333\r\n");
    prompt_leave(&pty);
}

TEST(resizing_redraws_the_line_and_rewraps_the_help)
{
    Pty pty;
    prompt_start(&pty);
    type(&pty, "help ru", "help ru");
    pty_resize(&pty, 40, 24);
    pty_expect(&pty, "sf> help ru");
    prompt_enter(&pty, "les", "A snailfish number is a regular number\r\n");
    prompt_leave(&pty);
}

TEST(tab_completes_each_kind_of_word)
{
    file_write("two words.sf", "print 12 * 12\n");
    Pty pty;
    prompt_start(&pty);
    prompt_enter(&pty, "let walrus = 21; fn twice(x) = 2 * x", "\n");
    prompt_enter(&pty, "pri\t twi\t(wal\t)", "42\r\n");
    prompt_enter(&pty, "1+len({is_p\t(1)})*998", "999\r\n");
    prompt_enter(&pty, ":va\t", "walrus = 21");
    prompt_enter(&pty, "help rul\t", "1. Explode");
    prompt_enter(&pty, "set tri\t = 77; set", "\nset tries = 77\r\n");
    prompt_enter(&pty, "len(load(\"exam\tsam\t)) * 7", "70\r\n");
    prompt_enter(&pty, ":lo\texamples/sam\t", "10 lines");
    prompt_enter(&pty, ":load two\t", "144\r\n");
    prompt_enter(&pty, "\t5 * 5", "25\r\n");
    type(&pty, "lef\t\t\t", "left_of");
    type(&pty, "\025set strategy = \"ri\t\r", "sf (strategy rightmost)> ");
    prompt_leave(&pty);
}

TEST(a_closing_bracket_blinks_to_its_match)
{
    Pty pty;
    prompt_start(&pty);
    type(&pty, "1000000 + mag([1,2", "[1,2");
    type(&pty, "]", "]\b\b\b\b\b");
    prompt_enter(&pty, ")", "1000007\r\n");
    prompt_leave(&pty);
}

TEST(inputrc_is_honoured)
{
    file_write(".inputrc", "set editing-mode vi\n"
                           "$if snailfish\n\"\\C-t\": \"mag([9,1])\"\n$endif\n"
                           "$if another\n\"\\C-t\": \"0\"\n$endif\n");
    Pty pty;
    prompt_start_with(&pty, "exec snailfish");
    prompt_enter(&pty, "\024", "29\r\n");
    prompt_enter(&pty, "91 * 11 + 1\0330x", "12\r\n");
    prompt_leave(&pty);
    remove(".inputrc");
}

/* Under the sanitizers, a leak makes the status nonzero. */
TEST(ten_thousand_entries_with_errors_and_interrupts)
{
    enum { ROUNDS = 100, ENTRIES_IN_ROUND = 100 };
    static const char *const entries[] = {
        "let n = n + 1\r",    "[n,11] + [1,n]\r",   "undefined\r", "[1,2,3]\r", ":vars\r",
        "fn f(x) =\rx + n\r", "{f(1), \"text\"}\r", "help mag\r",  ":time n\r", "f(true)\r",
    };
    Pty pty;
    prompt_start(&pty);
    prompt_enter(&pty, "let n = 0", "\n");
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < ENTRIES_IN_ROUND; i++) {
            type(&pty, entries[i % COUNT_OF(entries)], "\n");
            pty_expect(&pty, "sf> ");
        }
        type(&pty, "{n,\r", "... ");
        type(&pty, CTRL_C, "sf> ");
        type(&pty, "6 * 7; for i in range(9999999) do for j in range(9999999) do end end\r",
             "42\r\n");
        type(&pty, CTRL_C, "interrupted");
        pty_expect(&pty, "sf> ");
    }
    prompt_enter(&pty, "n * 1001", "1001000\r\n");
    prompt_leave(&pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ctrl_c_discards_a_line_a_continuation_and_a_search),
        cmocka_unit_test(ctrl_c_ends_a_paste_whose_end_is_lost),
        cmocka_unit_test(ctrl_c_ends_alt_x),
        cmocka_unit_test(ctrl_c_stops_an_evaluation_and_keeps_the_bindings),
        cmocka_unit_test(ctrl_c_during_output_that_the_terminal_holds_up_keeps_the_bindings),
        cmocka_unit_test(each_way_of_leaving_restores_the_terminal),
        cmocka_unit_test(a_signal_that_ends_it_restores_the_terminal),
        cmocka_unit_test(ctrl_z_gives_the_terminal_back_and_fg_redraws_the_line),
        cmocka_unit_test(resizing_redraws_the_line_and_rewraps_the_help),
        cmocka_unit_test(tab_completes_each_kind_of_word),
        cmocka_unit_test(a_closing_bracket_blinks_to_its_match),
        cmocka_unit_test(inputrc_is_honoured),
        cmocka_unit_test(ten_thousand_entries_with_errors_and_interrupts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
