#include "support/testing.h"

#include "base/memory.h"
#include "explore/generator.h"
#include "text/number_text.h"

TEST(what_is_written_reads_back)
{
    Random random = {3};
    Rules rules = {.depth = 7, .threshold = 1000};
    for (int i = 0; i < 300; i++) {
        Number *number = generate_random(&random, &rules);
        Buffer text = {0};
        number_append_text(&text, number);
        Number *again = parsed(buffer_text(&text));
        assert_true(number_equal(number, again));
        number_release(again);
        number_release(number);
        buffer_free(&text);
    }
}

TEST(what_is_no_pair_is_refused)
{
    const char *const texts[] = {
        "(1, 2)", "[1 2]", "[1,2)", "[1]", "[1,-2]", "[1,99999999999999999999]", ""};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Source source = source_from_string("test", texts[i]);
        Error error = {0};
        assert_null(number_parse(&source, &error));
        assert_int_equal(error.class, ERROR_SYNTAX);
        error_clear(&error);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(what_is_no_pair_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
