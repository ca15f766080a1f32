#include "support/prompt.h"

#include "base/interrupt.h"
#include "cli/folder.h"

#include <stdlib.h>
#include <unistd.h>

static const Buffer text = {(char[]){"new"}, 3, 4};

static void assert_file_is(const char *path, const char *expected)
{
    char *found = file_read(path);
    assert_string_equal(found, expected);
    free(found);
}

typedef struct {
    const char *folder;
    const char *name;
} NewFile;

static bool write_both(const NewFile files[2], Error *error)
{
    FileBatch batch = file_batch_begin();
    bool is_whole = file_batch_add(&batch, files[0].folder, files[0].name, &text, error) &&
                    file_batch_add(&batch, files[1].folder, files[1].name, &text, error);
    file_batch_end(&batch, is_whole);
    return is_whole;
}

static void assert_refused(const NewFile files[2], ErrorClass class)
{
    Error error = {0};
    assert_false(write_both(files, &error));
    assert_int_equal(error.class, class);
    assert_int_equal(access("class", F_OK), -1);
    error_clear(&error);
}

TEST(a_set_may_have_several_folders)
{
    const NewFile files[] = {{"a/b", "one"}, {"c/", "two"}};
    assert_true(write_both(files, &(Error){0}));
    assert_file_is("a/b/one", "new");
    assert_file_is("c/two", "new");
}

TEST(a_file_that_is_there_stops_the_whole_set)
{
    file_write("mine", "old");
    assert_refused((NewFile[]){{"class", "one"}, {".", "mine"}}, ERROR_FILE);
    assert_file_is("mine", "old");
}

TEST(a_failed_write_takes_back_the_files_and_folders_before_it)
{
    assert_refused((NewFile[]){{"class/a", "one"}, {"class", "no/such"}}, ERROR_FILE);
}

TEST(so_does_a_signal)
{
    interrupt_raise();
    assert_refused((NewFile[]){{"class", "1"}, {"class", "2"}}, ERROR_INTERRUPTED);
    interrupt_clear();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_set_may_have_several_folders),
        cmocka_unit_test(a_file_that_is_there_stops_the_whole_set),
        cmocka_unit_test(a_failed_write_takes_back_the_files_and_folders_before_it),
        cmocka_unit_test(so_does_a_signal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
