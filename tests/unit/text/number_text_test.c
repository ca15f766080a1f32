#include "support/testing.h"

#include "base/memory.h"
#include "explore/generator.h"
#include "text/number_reader.h"
#include "text/number_writer.h"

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

static Number *read_as(const char *text, Notation notation)
{
    Source source = source_from_string("test", text);
    Error error = {0};
    Number *number = number_parse(&source, notation, &error);
    assert_int_equal(error.class, number ? ERROR_NONE : ERROR_SYNTAX);
    error_clear(&error);
    return number;
}

TEST(other_languages_pairs_are_read_only_in_loose_notation)
{
    const char *const spellings[] = {"((1, 2), 30)", "[[1 2] 30]", "((1 . 2) . 30)"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        Number *number = read_as(spellings[i], NOTATION_LOOSE);
        assert_number_is(number, "[[1,2],30]");
        number_release(number);
        assert_null(read_as(spellings[i], NOTATION_PUZZLE));
    }
}

TEST(what_is_no_pair_is_refused_in_any_notation)
{
    const char *const texts[] = {"(0.25)", "[1,2)", "[1]", "[1,-2]", "[1,99999999999999999999]",
                                 ""};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_null(read_as(texts[i], NOTATION_LOOSE));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(other_languages_pairs_are_read_only_in_loose_notation),
        cmocka_unit_test(what_is_no_pair_is_refused_in_any_notation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
