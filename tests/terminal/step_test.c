/* `step` on a real terminal: its keys, and that the terminal is left as it was found. */
#include "support/testing.h"

#include "support/pty.h"

#include <signal.h>
#include <sys/wait.h>
#include <termios.h>

#define EXAMPLE "[[[[4,3],4],4],[7,[[8,4],9]]] + [1,1]"
#define STEP_THEN_PRINT "snailfish -e 'step " EXAMPLE "; print \"kept\", _'"
#define SCREEN_RESTORED "\033[?25h\033[?1049l"

static bool reads_lines(const Pty *pty)
{
    struct termios modes;
    assert_int_equal(tcgetattr(pty->slave, &modes), 0);
    return (modes.c_lflag & ICANON) && (modes.c_lflag & ECHO);
}

static void start_stepping(Pty *pty)
{
    pty_start(pty, "exec " STEP_THEN_PRINT, 80, 24);
    pty_expect(pty, "q: quit");
    assert_false(reads_lines(pty));
}

static int end_restored(Pty *pty)
{
    pty_expect(pty, SCREEN_RESTORED);
    int status = pty_wait(pty);
    assert_true(reads_lines(pty));
    return status;
}

TEST(q_keeps_the_state_on_screen)
{
    Pty pty;
    start_stepping(&pty);
    pty_send(&pty, "\033[F");
    pty_expect(&pty, "Step 5 of 5");
    pty_send(&pty, "\033[1~");
    pty_expect(&pty, "Step 0 of 5");
    pty_send(&pty, "4\r\033[D\033OD\033[1;5X\033[Cq");
    assert_int_equal(end_restored(&pty), 0);
    pty_expect(&pty, "kept [[[[0,7],4],[[7,8],[0,13]]],[1,1]]");
    pty_close(&pty);
}

TEST(play_runs_to_the_end)
{
    Pty pty;
    start_stepping(&pty);
    pty_send(&pty, "+++++p");
    pty_expect(&pty, "Step 5 of 5");
    pty_send(&pty, "q");
    assert_int_equal(end_restored(&pty), 0);
    pty_close(&pty);
}

TEST(a_resized_window_is_redrawn)
{
    Pty pty;
    start_stepping(&pty);
    pty_resize(&pty, 24, 30);
    pty_expect(&pty, "(pairs past");
    pty_send(&pty, "q");
    assert_int_equal(end_restored(&pty), 0);
    pty_close(&pty);
}

TEST(signals_end_it_with_the_terminal_restored)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof signals / sizeof signals[0]; i++) {
        Pty pty;
        start_stepping(&pty);
        if (signals[i] == SIGINT) {
            pty_send(&pty, "\003");
        } else {
            kill(pty.child, signals[i]);
        }
        int status = end_restored(&pty);
        assert_true(WIFSIGNALED(status));
        assert_int_equal(WTERMSIG(status), signals[i]);
        pty_close(&pty);
    }
}

TEST(control_z_gives_the_terminal_back_until_fg)
{
    Pty pty;
    pty_start(&pty, "set -m; " STEP_THEN_PRINT "; echo suspended; read line; fg", 80, 24);
    pty_expect(&pty, "q: quit");
    pty_send(&pty, "n");
    pty_expect(&pty, "Step 1 of 5");
    pty_send(&pty, "\032");
    pty_expect(&pty, SCREEN_RESTORED);
    pty_expect(&pty, "suspended");
    assert_true(reads_lines(&pty));
    pty_send(&pty, "\n");
    pty_expect(&pty, "Step 1 of 5");
    pty_send(&pty, "q");
    assert_int_equal(end_restored(&pty), 0);
    pty_close(&pty);
}

TEST(explain_folds_a_long_number_on_a_terminal)
{
    Pty pty;
    pty_start(&pty, "exec snailfish --color=never -e 'explain " EXAMPLE "'", 30, 24);
    pty_expect(&pty, "step 1   [[[[[4,3],4],4],[7,[[\r\n             ^^^^^ +3\r\n         8,4]");
    assert_int_equal(pty_wait(&pty), 0);
    pty_close(&pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(q_keeps_the_state_on_screen),
        cmocka_unit_test(play_runs_to_the_end),
        cmocka_unit_test(a_resized_window_is_redrawn),
        cmocka_unit_test(signals_end_it_with_the_terminal_restored),
        cmocka_unit_test(control_z_gives_the_terminal_back_until_fg),
        cmocka_unit_test(explain_folds_a_long_number_on_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
