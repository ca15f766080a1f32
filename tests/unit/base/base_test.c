#include "support/testing.h"

#include "base/hash_index.h"
#include "base/integer.h"
#include "base/random.h"
#include "base/spelling.h"
#include "base/writer.h"

#include <string.h>

TEST(counts_are_grouped_and_agree_with_their_noun)
{
    Buffer text = {0};
    buffer_append_count(&text, 1, "step");
    buffer_append(&text, "; ");
    buffer_append_count(&text, 1002003, "step");
    assert_string_equal(buffer_text(&text), "1 step; 1,002,003 steps");
    buffer_printf(&text, "%300s", "end");
    assert_int_equal(strlen(text.text), 323);
    buffer_free(&text);
}

TEST(prose_breaks_at_spaces_and_hangs_within_its_margin)
{
    Writer out = {.style = {.columns = 12}};
    Indent indent = writer_indent(&out, "# ");
    buffer_append(&out.text, "- ");
    writer_say(&out, "one two three\nfour unbreakable");
    writer_outdent(&out, indent);
    assert_string_equal(out.text.text, "# - one two\n#   three\n#   four\n#   unbreakable\n");
    buffer_free(&out.text);
}

TEST(the_generator_is_splitmix64)
{
    /* The first outputs of Vigna's reference implementation for the seed 0. */
    Random random = {0};
    assert_true(random_next(&random) == UINT64_C(0xE220A8397B1DCDAF));
    assert_true(random_next(&random) == UINT64_C(0x6E789E6AA1B965F4));
}

TEST(arithmetic_overflows_exactly_at_the_edges)
{
    int64_t result = 0;
    assert_true(integer_add(INT64_MAX - 1, 1, &result) && result == INT64_MAX);
    assert_false(integer_add(INT64_MIN, -1, &result));
    assert_true(integer_subtract(-1, INT64_MIN, &result) && result == INT64_MAX);
    assert_false(integer_subtract(0, INT64_MIN, &result));
    assert_true(integer_multiply(INT64_MIN / 2, 2, &result) && result == INT64_MIN);
    assert_true(integer_multiply(2, INT64_MIN / 2, &result) && result == INT64_MIN);
    assert_false(integer_multiply(INT64_MIN, -1, &result));
    assert_false(integer_multiply(-2, INT64_MIN / 2, &result));
    assert_false(integer_from_digits("9223372036854775808", 19, &result));
}

TEST(spelling_prefers_the_nearest_and_ignores_the_far)
{
    Spelling spelling = {.typed = "reudce"};
    spelling_offer(&spelling, "range");
    assert_null(spelling.closest);
    spelling_offer(&spelling, "reduced");
    spelling_offer(&spelling, "reduce");
    spelling_offer(&spelling, "redice");
    assert_string_equal(spelling.closest, "reduce");
}

TEST(a_hash_index_keeps_colliding_items_as_it_grows)
{
    HashIndex index = {0};
    for (size_t i = 0; i < 1000; i++) {
        hash_index_add(&index, i % 100, i);
    }
    size_t total = 0;
    HashSearch search = hash_index_search(&index, 7);
    for (size_t position = 0; hash_search_next(&search, &position);) {
        total += position;
    }
    assert_int_equal(total, 10 * 7 + 4500);
    hash_index_free(&index);
}

TEST(a_long_line_is_quoted_around_the_caret)
{
    Buffer line = {0};
    buffer_append_repeated(&line, "a", 500);
    buffer_append(&line, "HERE");
    buffer_append_repeated(&line, "b", 500);
    Source source = source_from_string("long", buffer_text(&line));
    Error error = {0};
    error_set(&error, ERROR_SYNTAX, "wrong");
    error_locate(&error, &source, (Span){500, 504});
    assert_int_equal(error.place.column, 501);
    assert_true(strlen(error.place.excerpt) < 200);
    assert_memory_equal(error.place.excerpt + error.place.caret_start, "HERE", 4);
    error_clear(&error);
    buffer_free(&line);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_grouped_and_agree_with_their_noun),
        cmocka_unit_test(prose_breaks_at_spaces_and_hangs_within_its_margin),
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(arithmetic_overflows_exactly_at_the_edges),
        cmocka_unit_test(spelling_prefers_the_nearest_and_ignores_the_far),
        cmocka_unit_test(a_hash_index_keeps_colliding_items_as_it_grows),
        cmocka_unit_test(a_long_line_is_quoted_around_the_caret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
