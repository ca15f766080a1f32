#include "support/testing.h"

#include "support/pty.h"

#include <signal.h>
#include <sys/wait.h>

/* Each job would take minutes. */
static void watch_then_interrupt(const char *command, const char *task)
{
    Pty pty;
    pty_start(&pty, command, 80, 24);
    pty_expect(&pty, task);
    pty_send(&pty, "\003");
    pty_expect(&pty, "interrupted");
    int status = pty_wait(&pty);
    assert_true(WIFSIGNALED(status));
    assert_int_equal(WTERMSIG(status), SIGINT);
    pty_close(&pty);
}

TEST(the_kernel_shows_progress_and_stops_on_ctrl_c)
{
    watch_then_interrupt(
        "exec snailfish -e 'let twins = {[n, 9 - n] for n in range(10)}' "
        "-e 'let quads = {[a, b] for a in twins for b in twins}' "
        "-e 'best({[[a, b], [[t, t], [t, t]]] for a in quads for b in quads for t in twins})'",
        "trying pairs: ");
}

TEST(a_search_shows_progress_and_stops_on_ctrl_c)
{
    watch_then_interrupt("exec snailfish --set tries=1000000000 -e 'find a where sum({a, a}) == a'",
                         "searching: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kernel_shows_progress_and_stops_on_ctrl_c),
        cmocka_unit_test(a_search_shows_progress_and_stops_on_ctrl_c),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
