#include "support/testing.h"

#include "base/interrupt.h"
#include "base/memory.h"
#include "cli/process.h"
#include "cli/signals.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

static ProcessResult run_script(const char *script, const Buffer *input, double seconds)
{
    Process process = {(const char *[]){"sh", "-c", script, NULL}, NULL, input, seconds, 1000000};
    ProcessResult result;
    assert_true(process_run(&process, &result, &(Error){0}));
    return result;
}

TEST(the_streams_stay_apart_and_large_ones_do_not_block)
{
    Buffer input = {0};
    buffer_append_repeated(&input, "[1,2]\n", 100000);
    ProcessResult result = run_script("cat; echo oh >&2; exit 3", &input, 60);
    assert_int_equal(result.end, PROCESS_EXITED);
    assert_int_equal(result.code, 3);
    assert_string_equal(buffer_text(&result.out), buffer_text(&input));
    assert_string_equal(buffer_text(&result.err), "oh\n");
    assert_true(result.has_read_input);
    process_result_free(&result);

    result = run_script("true", &input, 60);
    assert_false(result.has_read_input);
    process_result_free(&result);
    buffer_free(&input);
}

TEST(each_way_of_ending_is_told_apart)
{
    const struct {
        const char *script;
        double seconds;
        ProcessEnd end;
    } cases[] = {
        {"kill -9 $$", 60, PROCESS_KILLED},
        {"sleep 60", 0.05, PROCESS_TIMED_OUT},
        {"cat /dev/zero", 60, PROCESS_SAID_TOO_MUCH},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ProcessResult result = run_script(cases[i].script, &(Buffer){0}, cases[i].seconds);
        assert_int_equal(result.end, cases[i].end);
        process_result_free(&result);
    }
    Process missing = {(const char *[]){"./no-such-program", NULL}, NULL, &(Buffer){0}, 60, 100};
    ProcessResult result;
    assert_true(process_run(&missing, &result, &(Error){0}));
    assert_int_equal(result.end, PROCESS_NOT_STARTED);
    assert_int_equal(result.code, ENOENT);
    process_result_free(&result);
}

TEST(an_interrupt_ends_the_program_and_its_children)
{
    /* They all inherit this pipe, so its end of file shows that none is left. */
    int witness[2];
    assert_int_equal(pipe(witness), 0);
    signals_catch_interrupt();
    const char *words[] = {"sh", "-c", "sleep 600 & kill -INT $PPID; wait", NULL};
    ProcessResult result;
    Error error = {0};
    assert_false(process_run(&(Process){words, NULL, &(Buffer){0}, 600, 100}, &result, &error));
    assert_int_equal(error.class, ERROR_INTERRUPTED);
    close(witness[1]);
    alarm(30);
    assert_int_equal(read(witness[0], &(char){0}, 1), 0);
    alarm(0);
    close(witness[0]);
    interrupt_clear();
    error_clear(&error);
    process_result_free(&result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_streams_stay_apart_and_large_ones_do_not_block),
        cmocka_unit_test(each_way_of_ending_is_told_apart),
        cmocka_unit_test(an_interrupt_ends_the_program_and_its_children),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
