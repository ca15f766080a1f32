/* The history file: its place, its format, and that it loses nothing. */
#include "support/prompt.h"

#include "cli/repl/history.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define HISTORY_FILE "state/snailfish/history"

static void start(Pty *pty)
{
    prompt_start_with(pty, "XDG_STATE_HOME=$PWD/state exec snailfish --color=never");
}

static void set_history(const char *text)
{
    mkdir("state", 0700);
    mkdir("state/snailfish", 0700);
    remove(HISTORY_FILE);
    file_write(HISTORY_FILE, text);
}

static void assert_file_is(const char *path, const char *expected)
{
    char *text = file_read(path);
    assert_string_equal(text, expected);
    free(text);
}

static void assert_is_private(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

TEST(entries_are_stored_in_the_documented_place_and_format)
{
    Pty pty;
    prompt_start_with(&pty, "exec snailfish");
    prompt_enter(&pty, "6 * 7", "42");
    prompt_enter(&pty, "6 * 7", "42");
    prompt_enter(&pty, "", "\n");
    prompt_enter(&pty, ":time len(\r\r\"\\n\")", "time: ");
    prompt_leave(&pty);
    assert_file_is(".local/state/snailfish/history", "6 * 7\n:time len(\\n\\n\"\\\\n\")\n");
    assert_is_private(".local/state/snailfish/history");
}

/* Every release must read this text as the first one did. */
TEST(a_stored_entry_comes_back_whole)
{
    set_history("111 * 5\nprint 6 *\\n\\n#1 remark\\n7, \"a\\\\\\\\n\"\n");
    Pty pty;
    start(&pty);
    prompt_enter(&pty, UP, "42 a\\n\r\n");
    prompt_enter(&pty, UP UP, "555\r\n");
    prompt_leave(&pty);
}

TEST(two_at_once_and_a_killed_one_lose_nothing)
{
    set_history("cut sho");
    Pty first;
    Pty second;
    start(&first);
    start(&second);
    prompt_enter(&first, "11 * 1", "11\r\n");
    prompt_enter(&second, "11 * 2", "22\r\n");
    pty_send(&first, "11 * 3; reduce([1,100000000000])\r");
    pty_expect(&first, "33\r\n");
    kill(first.child, SIGKILL);
    pty_wait(&first);
    pty_close(&first);
    prompt_enter(&second, "11 * 4", "44\r\n");
    prompt_leave(&second);
    assert_file_is(HISTORY_FILE,
                   "cut sho\n11 * 1\n11 * 2\n11 * 3; reduce([1,100000000000])\n11 * 4\n");
    assert_is_private(HISTORY_FILE);
}

enum { RACED_ENTRIES = 50 };

static void send_numbered(Pty *pty, const char *name, int number)
{
    Buffer keys = {0};
    buffer_printf(&keys, "let %s = %d\r", name, number);
    pty_send(pty, buffer_text(&keys));
    buffer_free(&keys);
}

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

TEST(trimming_drops_only_the_oldest_while_two_write)
{
    Buffer old = {0};
    buffer_append(&old, "oldest\n");
    buffer_append_repeated(&old, "let old = 0\n", (HISTORY_MOST_BYTES - 500) / 12);
    set_history(buffer_text(&old));
    buffer_free(&old);
    Pty ptys[2];
    start(&ptys[0]);
    start(&ptys[1]);
    for (int i = 0; i < RACED_ENTRIES; i++) {
        send_numbered(&ptys[0], "one", i);
        send_numbered(&ptys[1], "two", i);
        pty_expect(&ptys[0], "sf> ");
        pty_expect(&ptys[1], "sf> ");
    }
    prompt_leave(&ptys[0]);
    prompt_leave(&ptys[1]);

    char *text = file_read(HISTORY_FILE);
    assert_true(strlen(text) < HISTORY_TRIMMED_BYTES + 2000);
    assert_true(strlen(text) > HISTORY_TRIMMED_BYTES - 2000);
    assert_memory_equal(text, "let old = 0\n", 12);
    assert_int_equal(count_of(text, "\nlet one = "), RACED_ENTRIES);
    assert_int_equal(count_of(text, "\nlet two = "), RACED_ENTRIES);
    free(text);
    assert_is_private(HISTORY_FILE);
}

TEST(a_home_that_cannot_be_written_is_no_error)
{
    Pty pty;
    prompt_start_with(&pty, "HOME=/dev/null exec snailfish");
    prompt_enter(&pty, "6 * 7", "42\r\n");
    prompt_enter(&pty, UP "0", "420\r\n");
    assert_null(strstr(buffer_text(&pty.output), "error"));
    prompt_leave(&pty);
}

TEST(a_history_that_is_no_regular_file_is_left_alone)
{
    set_history("");
    remove(HISTORY_FILE);
    assert_int_equal(mkfifo(HISTORY_FILE, 0600), 0);
    Pty pty;
    start(&pty);
    prompt_enter(&pty, "6 * 7", "42\r\n");
    prompt_leave(&pty);
    struct stat status;
    assert_true(stat(HISTORY_FILE, &status) == 0 && S_ISFIFO(status.st_mode));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_are_stored_in_the_documented_place_and_format),
        cmocka_unit_test(a_stored_entry_comes_back_whole),
        cmocka_unit_test(two_at_once_and_a_killed_one_lose_nothing),
        cmocka_unit_test(trimming_drops_only_the_oldest_while_two_write),
        cmocka_unit_test(a_home_that_cannot_be_written_is_no_error),
        cmocka_unit_test(a_history_that_is_no_regular_file_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
