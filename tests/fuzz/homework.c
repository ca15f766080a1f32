/* Reads a homework, checks each number against its line, and sums it by kernel and by stepper. */
#include "fuzz/fuzz.h"

#include "core/sum.h"
#include "text/homework.h"
#include "text/number_lexer.h"
#include "text/number_text.h"

static void check_lines(const Homework *homework, Source rest)
{
    size_t index = 0;
    for (Source line; source_take_line(&rest, &line);) {
        if (number_lexer_scan(&line, 0).kind != NUMBER_TOKEN_END) {
            require(index < number_list_count(homework->numbers));
            require(homework_line(homework, index) == line.first_line);
            Number *expected = number_parse(&line, &(Error){0});
            Number *number = number_list_get(homework->numbers, index++);
            require(expected && number_equal(number, expected));
            number_release(expected);
            number_release(number);
        }
    }
    require(index == number_list_count(homework->numbers));
}

static void check_sum(const Homework *homework)
{
    Reducer reducer = {.rules = puzzle_rules};
    reducer.rules.step_limit = 1000; /* too low for the kernel */
    Error error = {0};
    Number *stepped = sum_in_order(&reducer, homework->numbers, &error);
    check_and_clear(stepped != NULL, &error);
    if (stepped) {
        Number *sum = sum_in_order(&(Reducer){.rules = puzzle_rules}, homework->numbers, &error);
        require(sum && number_equal(sum, stepped));
        number_release(sum);
        number_release(stepped);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = input_from_text("fuzz", (const char *)data, size);
    Homework homework;
    Error error = {0};
    bool is_read = homework_read(&input, &homework, &error);
    check_and_clear(is_read, &error);
    if (is_read) {
        check_lines(&homework, (Source){"fuzz", (const char *)data, size, 1});
        check_sum(&homework);
        homework_free(&homework);
    }
    input_close(&input);
    return 0;
}
