/* Properties of generated sheets, and names in each place that they go. */
#include "support/testing.h"

#include "base/random.h"
#include "course/sheets/grade.h"
#include "course/sheets/names.h"
#include "course/sheets/paper.h"
#include "course/sheets/stems.h"
#include "support/flat_solver.h"

#include <string.h>

enum { SEEDS = 40 };

static int score_of(const Sheet *sheet, bool is_key)
{
    Buffer text = {0};
    paper_append_text(&text, &(Paper){sheet, "A Student", is_key});
    Source source = source_from_string("sheet", buffer_text(&text));
    Grade grade;
    assert_true(grade_sheet(&source, &grade, NULL, &(Error){0}));
    assert_int_equal(grade.out_of, sheet->points);
    int score = grade.score;
    grade_free(&grade);
    buffer_free(&text);
    return score;
}

static void assert_worth_its_steps(const Question *question)
{
    Flat flat = flat_from_number(question->number);
    if (question->kind == QUESTION_MAGNITUDE) {
        assert_int_equal(question->integer, flat_magnitude(&flat));
    }
    int steps = 0;
    while (flat_step(&flat)) {
        steps++;
    }
    assert_int_equal(question->points, question_is_derivation(question) ? steps : 1);
}

TEST(a_key_scores_full_marks_and_a_blank_sheet_nothing)
{
    static const int points[SHEET_LEVELS] = {6, 19, 41};
    for (int level = 1; level <= SHEET_LEVELS; level++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Sheet sheet = sheet_generate(&(SheetHeader){seed, level, SHEET_USUAL_COUNT});
            assert_int_equal(score_of(&sheet, true), points[level - 1]);
            assert_int_equal(score_of(&sheet, false), 0);
            for (int i = 0; i < SHEET_USUAL_COUNT; i++) {
                assert_worth_its_steps(&sheet.questions[i]);
            }
            sheet_free(&sheet);
        }
    }
}

TEST(a_damaged_sheet_is_marked_within_bounds_or_refused)
{
    static const char bytes[] = "[](),:#>= \n\r-19Lq\xC3\xFF";
    Sheet sheet = sheet_generate(&(SheetHeader){1, 2, SHEET_USUAL_COUNT});
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        Buffer text = {0};
        paper_append_text(&text, &(Paper){&sheet, "", true});
        for (int i = 0; i < 60; i++) {
            size_t place = random_below(&random, text.length);
            text.text[place] = bytes[random_below(&random, sizeof bytes - 1)];
        }
        Grade grade;
        Buffer letter = {0};
        Error error = {0};
        if (grade_sheet(&(Source){"sheet", text.text, text.length, 1}, &grade, &letter, &error)) {
            assert_true(grade.score >= 0 && grade.score <= grade.out_of);
            assert_contains(buffer_text(&letter), "Question 1, ");
        } else {
            assert_int_equal(error.class, ERROR_SYNTAX);
        }
        error_clear(&error);
        grade_free(&grade);
        buffer_free(&letter);
        buffer_free(&text);
    }
    sheet_free(&sheet);
}

static void assert_written(void (*append)(Buffer *, const char *), const char *typed,
                           const char *expected)
{
    char *name = name_clean(typed, strlen(typed));
    Buffer text = {0};
    append(&text, name);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
    free(name);
}

TEST(names_stay_text)
{
    assert_written(buffer_append, " A\t\033[1m\xC2\xA0\xC2\x9B B ", "A [1m B");
    assert_written(buffer_append, "Zoë 李 \xF0\x9F\x90\x8C", "Zoë 李 \xF0\x9F\x90\x8C");
    assert_written(buffer_append, "Zo\xEB \xC0\xAF \xED\xA0\x80 \xE6", "Zo� �� ��� �");
    assert_written(buffer_append, "a\u2003\u200Bb\u202F", "a b");
    assert_written(name_append_csv, "\t=1+1", "'=1+1");
    assert_written(name_append_csv, "@a,\"b\"", "\"'@a,\"\"b\"\"\"");
    assert_written(name_append_csv, "a;=b", "\"a;=b\"");
    assert_written(name_append_html, "<b>&", "&lt;b&gt;&amp;");
    assert_written(name_append_tex, "\\é%e\xCC\x81", "{\\char92}é{\\char37}e");
}

TEST(no_two_people_share_a_file)
{
    static const char *const cases[][2] = {
        {"Ana Díaz", "Ana-Díaz"},   {"ana díaz", "ana-díaz-2"},  {"Ana Díaz 2", "Ana-Díaz-2-2"},
        {"Ana.Díaz", "Ana-Díaz-3"}, {"../up/a.key", "up-a-key"}, {"-rf", "rf"},
        {"..", "student"},          {"/", "student-2"},          {"ANA DÍAZ", "ANA-DÍAZ-4"},
    };
    Stems stems = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *stem = stems_take(&stems, cases[i][0]);
        assert_string_equal(stem, cases[i][1]);
        free(stem);
    }
    stems_free(&stems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_scores_full_marks_and_a_blank_sheet_nothing),
        cmocka_unit_test(a_damaged_sheet_is_marked_within_bounds_or_refused),
        cmocka_unit_test(names_stay_text),
        cmocka_unit_test(no_two_people_share_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
