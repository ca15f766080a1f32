/* The kernel's reader of clean lines against the ordinary one. */
#include "support/testing.h"

#include "explore/generator.h"
#include "text/clean_lines.h"
#include "text/homework.h"
#include "text/number_text.h"

static void append_line(Buffer *text, Random *random, const char *ending)
{
    Number *line = generate_random(random, &puzzle_rules);
    number_append_text(text, line);
    buffer_append(text, ending);
    number_release(line);
}

static void assert_item_is_line(const NumberList *list, size_t index, const Source *line)
{
    Number *expected = number_parse(line, &(Error){0});
    Number *item = number_list_get(list, index);
    assert_non_null(expected);
    assert_true(number_equal(item, expected));
    number_release(item);
    number_release(expected);
}

TEST(whatever_it_takes_of_damaged_text_is_right)
{
    Random random = {4};
    CleanReader *reader = clean_reader_new();
    size_t taken = 0;
    for (int round = 0; round < 3000; round++) {
        Buffer text = {0};
        for (int i = 0; i < 20; i++) {
            append_line(&text, &random, round % 2 == 0 ? "\n" : "\r\n");
        }
        text.text[random_below(&random, 200)] = "[],05\n\r #\xff"[random_below(&random, 10)];
        Source whole = source_from_string("test", text.text);
        Source rest = whole;
        NumberList *list = number_list_new();
        clean_reader_take(reader, &rest, list);
        for (size_t i = 0; i < number_list_count(list); i++, taken++) {
            Source line;
            assert_true(source_take_line(&whole, &line));
            assert_item_is_line(list, i, &line);
        }
        assert_ptr_equal(rest.text, whole.text);
        assert_int_equal(rest.first_line, whole.first_line);
        number_list_free(list);
        buffer_free(&text);
    }
    assert_true(taken > 3000);
    clean_reader_free(reader);
}

TEST(a_large_file_keeps_its_order_and_its_line_numbers)
{
    const char *const odd_endings[] = {"\n\n", " # remark\n", "\n[10,[1,[1,[1,[1,1]]]]]\n"};
    Random random = {5};
    Buffer text = {0};
    for (size_t i = 1; i <= 100000; i++) {
        append_line(&text, &random, i % 23456 == 0 ? odd_endings[i % 3] : "\n");
    }
    Input input = input_from_text("test", text.text, text.length);
    Homework homework;
    assert_true(homework_read(&input, &homework, &(Error){0}));

    size_t index = 0;
    Source rest = source_from_string("test", text.text);
    for (Source line; source_take_line(&rest, &line);) {
        if (line.length > 0) {
            assert_int_equal(homework_line(&homework, index), line.first_line);
            assert_item_is_line(homework.numbers, index++, &line);
        }
    }
    assert_int_equal(number_list_count(homework.numbers), index);
    homework_free(&homework);
    input_close(&input);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_it_takes_of_damaged_text_is_right),
        cmocka_unit_test(a_large_file_keeps_its_order_and_its_line_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
