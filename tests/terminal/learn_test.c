/* `snailfish learn` on a real terminal. With seed 1, "split" first asks about [[3,[7,2]],11]. */
#include "support/testing.h"

#include "support/pty.h"

#define UP "\033[A"
#define PAUSE "Press Enter to go on."

static void start(Pty *pty)
{
    pty_start(pty, "exec snailfish learn split --seed 1 --color never", 80, 24);
    pty_expect(pty, "Part 4 of 11");
    pty_expect(pty, PAUSE);
}

static void type(Pty *pty, const char *keys, const char *reply, const char *prompt)
{
    pty_send(pty, keys);
    pty_expect(pty, reply);
    pty_expect(pty, prompt);
}

static void leave(Pty *pty, const char *keys, const char *last_words)
{
    pty_send(pty, keys);
    pty_expect(pty, last_words);
    assert_int_equal(pty_wait(pty), 0);
    pty_close(pty);
}

TEST(up_recalls_the_number_and_then_a_typing_error)
{
    Pty pty;
    start(&pty);
    type(&pty, "\r", "[[3,[7,2]],11]", "> ");
    type(&pty, UP "\177\177\177[5,6]\r", "cut short", "> ");
    type(&pty, UP "]\r", "Right.", "> ");
    leave(&pty, "quit\r", "You got 1 of 1 right.");
}

TEST(the_commands_work_at_a_pause)
{
    Pty pty;
    start(&pty);
    type(&pty, "hint\r", "Nothing is asked yet.", PAUSE);
    type(&pty, "skip\r", "Part 5 of 11", PAUSE);
    leave(&pty, "quit\r", "snailfish learn explode");
}

TEST(control_c_and_control_d_leave)
{
    const char *const keys[] = {"\003", "\004"};
    for (size_t i = 0; i < 2; i++) {
        Pty pty;
        start(&pty);
        leave(&pty, keys[i], "snailfish learn split");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(up_recalls_the_number_and_then_a_typing_error),
        cmocka_unit_test(the_commands_work_at_a_pause),
        cmocka_unit_test(control_c_and_control_d_leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
