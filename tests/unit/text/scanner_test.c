#include "support/testing.h"

#include "base/memory.h"
#include "text/number_text.h"
#include "text/scanner.h"

#include <inttypes.h>

static void describe(Buffer *out, const Scanned *item)
{
    static const char *const names[] = {
        [SCANNED_DAMAGED_PAIR] = "damaged", [SCANNED_DECIMAL] = "decimal", [SCANNED_WORD] = "word"};
    int length = (int)(item->span.end - item->span.start);
    if (item->kind == SCANNED_PAIR) {
        number_append_text(out, item->pair);
        buffer_append(out, item->lacks_comma ? "?" : "");
    } else if (item->kind == SCANNED_INTEGER) {
        buffer_printf(out, "%" PRId64 "%s", item->value, item->is_grouped ? "?" : "");
    } else if (item->kind == SCANNED_PATH) {
        Path path = scanned_path(item);
        path_append_text(out, &path);
    } else if (item->kind == SCANNED_LINE_END) {
        buffer_append(out, "$");
    } else if (item->kind == SCANNED_SIGN) {
        buffer_printf(out, "%.*s", length, item->text);
    } else {
        const char *name = item->is_shortened ? "shortened" : names[item->kind];
        buffer_printf(out, "%s<%.*s>", name, length, item->text);
    }
}

static void assert_scans_as(const char *text, const char *items)
{
    Source source = source_from_string("test", text);
    Scan scan = scan_text(&source);
    Buffer found = {0};
    for (const Scanned *item = scan.items; item->kind != SCANNED_END; item++) {
        buffer_append(&found, item == scan.items ? "" : " ");
        describe(&found, item);
    }
    assert_string_equal(buffer_text(&found), items);
    buffer_free(&found);
    scan_free(&scan);
}

TEST(pairs_are_read_as_languages_print_them)
{
    assert_scans_as("[[1,2],30] ((1, 2), 30) ((1 . 2) . 30)", "[[1,2],30] [[1,2],30] [[1,2],30]");
    assert_scans_as("[[1 2] 30]; [[1,2]3]", "[[1,2],30]? ; [[1,2],3]?");
    assert_scans_as("[5.0,\033[1;31m1\033(B\033[m0.00] [1,384]", "[5,10] [1,384]");
    assert_scans_as("[[1,\r\n  2],3]\n[4,5]", "[[1,2],3] $ [4,5]");
    assert_scans_as("(3, [1,2]) [x [1,2]]", "( 3 , [1,2] ) [ word<x> [1,2] ]");
}

TEST(damage_is_one_item)
{
    assert_scans_as("[[0,5,4],5] ok", "damaged<[[0,5,4],5]> word<ok>");
    assert_scans_as("[[1,2],3 oh no [1,2]", "damaged<[[1,2],3> word<oh> word<no> [1,2]");
    assert_scans_as("[[1,2],3\n[4,5]", "damaged<[[1,2],3> $ [4,5]");
    assert_scans_as("[1,2],[3,4]],5].", "damaged<[1,2],[3,4]],5]> .");
    assert_scans_as("[7.5,1] [[None, -1], 2]", "damaged<[7.5,1]> damaged<[[None, -1], 2]>");
    assert_scans_as("(( . 7) . (8 . 8))", "damaged<(( . 7) . (8 . 8))>");
    assert_scans_as("((nil 7) (8 8))", "damaged<((nil 7) (8 8))>");
    assert_scans_as("[[1,2],3 + [4,5]", "damaged<[[1,2],3> + [4,5]");
    assert_scans_as("[ [ [Array], 4 ], 5 ]", "shortened<[ [ [Array], 4 ], 5 ]>");
    assert_scans_as("[[1,2],[3...", "shortened<[[1,2],[3...>");
}

TEST(other_brackets_are_signs)
{
    assert_scans_as("[12:01] [3] (4 lost)", "[ 12 : 1 ] [ 3 ] ( 4 word<lost> )");
    assert_scans_as("((3*1)+2)", "( ( 3 * 1 ) + 2 )");
    assert_scans_as("((1,2) + (3,4))", "( [1,2] + [3,4] )");
    assert_scans_as("{1,2}", "{ 1 , 2 }");
}

TEST(numerals_are_read_one_way)
{
    assert_scans_as("5.0 7.5 1.0.3 -4 130.", "5 decimal<7.5> decimal<1.0.3> - 4 130 .");
    assert_scans_as("1,384 1,234,567.0 1, 384", "1384? 1234567? 1 , 384");
    assert_scans_as("1,3845 4140,399 0,123 1,2.0", "1 , 3845 4140 , 399 0 , 123 1 , 2");
    assert_scans_as("99999999999999999999", "decimal<99999999999999999999>");
}

TEST(paths_and_words_are_told_apart)
{
    assert_scans_as("llR or L->R, L", "LLR word<or> LRL");
    assert_scans_as("I'll L Roll", "word<I'll> L word<Roll>");
    assert_scans_as("part2=>3\u00D7\u00B5s caf\u00E9",
                    "word<part> 2 => 3 \u00D7 word<\u00B5s> word<caf\u00E9>");
}

TEST(items_know_their_neighbours)
{
    Source source = source_from_string("test", "Part1 x\ny");
    Scan scan = scan_text(&source);
    const bool is_joined[] = {false, true, false, false, false};
    assert_int_equal(scan.count, COUNT_OF(is_joined));
    for (size_t i = 0; i < scan.count; i++) {
        assert_int_equal(scan.items[i].is_joined, is_joined[i]);
    }
    assert_int_equal(scan.items[-1].kind, SCANNED_LINE_END);
    assert_true(scanned_is(&scan.items[0], "star part"));
    assert_false(scanned_is(&scan.items[0], "par parts"));
    scan_free(&scan);
}

static void assert_damage_is(const char *text, size_t column, const char *message)
{
    Source source = source_from_string("test", text);
    Scan scan = scan_text(&source);
    Error error = {0};
    scan_explain_damage(&scan, scan.items, &error);
    assert_string_equal(error.message, message);
    assert_int_equal(error.place.column, column);
    error_clear(&error);
    scan_free(&scan);
}

TEST(damage_is_explained_at_its_place)
{
    assert_damage_is("[[0,5,4],5]", 6, "expected ']', found ','");
    assert_damage_is("[[1,2]3]", 7, "expected ',', found '3'");
    assert_damage_is("[7.5,1]", 2, "expected a regular number or a pair, found '7.5'");
    assert_damage_is("[[1,2],3 so", 9, "the number is cut short: expected ']'");
    assert_damage_is("[1,2],3]", 8, "this ']' has no '[' to close");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_are_read_as_languages_print_them),
        cmocka_unit_test(damage_is_one_item),
        cmocka_unit_test(other_brackets_are_signs),
        cmocka_unit_test(numerals_are_read_one_way),
        cmocka_unit_test(paths_and_words_are_told_apart),
        cmocka_unit_test(items_know_their_neighbours),
        cmocka_unit_test(damage_is_explained_at_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
