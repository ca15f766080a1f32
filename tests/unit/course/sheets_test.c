/* Properties of generated sheets, and names and rosters in each form that they take. */
#include "support/testing.h"

#include "base/random.h"
#include "course/sheets/grade.h"
#include "course/sheets/handout.h"
#include "course/sheets/markbook.h"
#include "support/flat_solver.h"
#include "text/character.h"

#include <string.h>

enum { SEEDS = 20 };

static int score_of(const Sheet *sheet, bool is_key)
{
    Buffer text = paper_text(paper_format("text"), &(Paper){.sheet = sheet, .is_key = is_key});
    Source source = source_from_string("sheet", buffer_text(&text));
    Returned returned;
    assert_true(returned_read(&source, &returned, &(Error){0}));
    Buffer note = {0};
    Grade grade = grade_sheet(&returned, &returned.header, &note, NULL);
    assert_string_equal(buffer_text(&note), is_key ? "" : "no answers found");
    assert_int_equal(grade.out_of, sheet->points);
    returned_free(&returned);
    buffer_free(&note);
    buffer_free(&text);
    return grade.score;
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
            Sheet sheet = sheet_generate(&(SheetHeader){seed, level, SHEET_USUAL_COUNT, 0});
            assert_int_equal(score_of(&sheet, true), points[level - 1]);
            assert_int_equal(score_of(&sheet, false), 0);
            for (int i = 0; i < SHEET_USUAL_COUNT; i++) {
                assert_worth_its_steps(&sheet.questions[i]);
            }
            sheet_free(&sheet);
        }
    }
}

TEST(so_does_one_on_any_topic)
{
    for (int level = 1; level <= SHEET_LEVELS; level++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Sheet sheet = sheet_generate(
                &(SheetHeader){seed, level, TOPIC_COUNT, topic_bit(TOPIC_COUNT) - 1});
            assert_int_equal(score_of(&sheet, true), sheet.points);
            assert_int_equal(score_of(&sheet, false), 0);
            sheet_free(&sheet);
        }
    }
}

TEST(a_damaged_sheet_is_marked_or_refused)
{
    static const char bytes[] = "[](),:#>= \n\r-19Lq\xC3\xFF";
    Sheet sheet = sheet_generate(&(SheetHeader){1, 2, SHEET_USUAL_COUNT, 0});
    Random random = {1};
    Markbook *book = markbook_new(NULL, true);
    size_t marked = 0;
    for (int round = 0; round < 200; round++) {
        Buffer text = paper_text(paper_format("text"), &(Paper){.sheet = &sheet, .is_key = true});
        for (int i = 0; i < 60; i++) {
            size_t place = random_below(&random, text.length);
            text.text[place] = bytes[random_below(&random, sizeof bytes - 1)];
        }
        Error error = {0};
        bool is_marked = markbook_add(book, &(Source){"sheet", text.text, text.length, 1}, &error);
        assert_int_equal(error.class, is_marked ? ERROR_NONE : ERROR_SYNTAX);
        marked += is_marked;
        error_clear(&error);
        buffer_free(&text);
    }
    markbook_close(book);
    size_t count = 0;
    const NamedText *letters = markbook_letters(book, &count);
    assert_int_equal(count, marked);
    assert_contains(buffer_text(&letters[0].text), "Question 1, ");
    markbook_free(book);
    sheet_free(&sheet);
}

TEST(a_cell_stays_the_text_that_it_is)
{
    static const char *const cases[][2] = {
        {" A\t\033[1m\xC2\xA0\xC2\x9B B ", "A [1m B"},
        {"Zoë 李 \xF0\x9F\x90\x8C", "Zoë 李 \xF0\x9F\x90\x8C"},
        {"Zo\xEB \xC0\xAF \xED\xA0\x80 \xE6", "Zo� �� ��� �"},
        {"\uFEFFa\u2003\u200Bb\u202F", "a b"},
        {"\t=1+1", "'=1+1"},
        {"@a,\"b\"", "\"'@a,\"\"b\"\"\""},
        {"a;=b", "\"a;=b\""},
        {"0", "0"},
        {"S0071", "S0071"},
        {"123456789012345", "123456789012345"},
        {"1234567890123456", "\"=\"\"1234567890123456\"\"\""},
        {"0071", "\"=\"\"0071\"\"\""},
        {"12E3", "'12E3"},
        {"007\"&A1&\"", "\"007\"\"&A1&\"\"\""},
        {"007 Bond", "007 Bond"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer cell = {0};
        csv_append_text(&cell, cases[i][0]);
        assert_string_equal(buffer_text(&cell), cases[i][1]);
        buffer_free(&cell);
    }
}

TEST(no_two_people_share_a_file)
{
    static const char *const cases[][2] = {
        {"Ana Díaz", "Ana-Díaz"},
        {"ana díaz", "ana-díaz-2"},
        {"Ana Díaz 2", "Ana-Díaz-2-2"},
        {"Ana.Díaz", "Ana-Díaz-3"},
        {"../up/a.key", "up-a-key"},
        {"-rf", "rf"},
        {"..", "student"},
        {"/", "student-2"},
        {"Zoë", "Zoë"},
        {"ZOË", "ZOË-2"},
        {"ŁUCJA ȘTEFAN", "ŁUCJA-ȘTEFAN"},
        {"łucja ștefan", "łucja-ștefan-2"},
        {"Лёша", "Лёша"},
        {"ЛЁША", "ЛЁША-2"},
        {"Zoé", "Zoé"},
        {"Zoe\u0301", "Zoe\u0301-2"},
    };
    Census taken = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *stem = name_unique_stem(&taken, cases[i][0], '-');
        assert_string_equal(stem, cases[i][1]);
        free(stem);
    }
    census_free(&taken);
}

TEST(a_name_is_the_same_however_it_is_encoded)
{
    static const char *const same[][2] = {
        {"Ren\u00E9e", "RENE\u0301E"},    {"Vi\u1EC7t", "Vie\u0323\u0302t"},
        {"Vi\u1EC7t", "Vi\u00EA\u0323t"}, {"\u0130pek", "I\u0307pek"},
        {"\u0419", "\u0438\u0306"},       {"\uAE40", "\u1100\u1175\u11B7"},
        {"\u3058", "\u3057\u3099"},       {"O'Neil", "O\u2019Neil"},
    };
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        assert_true(names_match(same[i][0], same[i][1]));
    }
    assert_false(names_match("Ren\u00E9e", "Renee"));
    assert_false(names_match("Ren\u00E9e", "Rene\u00E9"));
    assert_int_equal(name_loose_key("D\u00EDaz, Ana"), name_loose_key("ana diaz"));
    assert_int_not_equal(name_loose_key("Ana Lee"), name_loose_key("Ann Lea"));
}

TEST(only_the_record_has_the_name_of_one)
{
    Source source = source_from_string("roster", "Name,ID\nclass,1\nclass,2\nAna,3\n");
    Roster roster;
    assert_true(roster_read(&source, &roster, &(Error){0}));
    roster_deal(&roster, &(SheetHeader){.level = 1, .count = 1});
    for (size_t i = 0; i < handout_count(&roster); i++) {
        Handout handout = handout_make(&roster, paper_format("text"), i);
        if (handout.kind != HANDOUT_SHEET) {
            assert_int_equal(is_record_file_name(handout.file.name),
                             handout.kind == HANDOUT_RECORD);
        }
        named_text_free(&handout.file);
    }
    assert_true(is_record_file_name("class-12.txt"));
    roster_free(&roster);
}

/* `expected` is each name and a bar, or else the error. */
static void assert_roster(const char *text, const char *expected)
{
    Source source = source_from_string("roster", text);
    Roster roster;
    Error error = {0};
    Buffer found = {0};
    if (!roster_read(&source, &roster, &error)) {
        buffer_printf(&found, "%zu: %s", error.place.line, error.message);
    }
    for (size_t i = 0; error.class == ERROR_NONE && i < roster.students.count; i++) {
        buffer_printf(&found, "%s|", roster.students.items[i].name);
    }
    assert_string_equal(buffer_text(&found), expected);
    buffer_free(&found);
    error_clear(&error);
    roster_free(&roster);
}

TEST(a_roster_is_read_as_schools_export_it)
{
    assert_roster("Ana Díaz\n\n# name\nLee, Kim\nRob \"Bo\" Hill\n",
                  "Ana Díaz|Lee, Kim|Rob \"Bo\" Hill|");
    assert_roster("Ana\n=SUM(1,2)\nLee; Kim\n", "Ana|=SUM(1,2)|Lee; Kim|");
    assert_roster("Students,,\nName,Role\nAna,Student\nKim,Student\n", "Ana|Kim|");
    assert_roster("Name:,10b\nID,First name,Surname\n7,Ana,Díaz\n", "Ana Díaz|");
    assert_roster("Name,First name\nDe Anand,Ana\n", "Ana De Anand|");
    assert_roster("NOM;PRÉNOM\nRoy;Zoé\n", "Zoé Roy|");
    assert_roster("Name\nAna Díaz\n", "Ana Díaz|");
    assert_roster("Name,ID,Email\r\nAna Díaz,7,a@x\r\n,,\r\n\"Lee, Kim\",8\r\n",
                  "Ana Díaz|Lee, Kim|");
    assert_roster("Class 10b, spring;;\n\n#;Last name;First_Name\n1;Díaz;Ana\n", "Ana Díaz|");
    assert_roster("sep=;\nName;Vorname\nvon Berg;Ana\nLee;Kim\n", "Ana von Berg|Kim Lee|");
    assert_roster("Student\tName\tNotes\n7\tAna Díaz\t\"two\nlines\"\n", "Ana Díaz|");
    assert_roster("Name,First name\nAna Díaz,Ana\nName,First name\nKim Lee,Kim",
                  "Ana Díaz|Kim Lee|");
}

TEST(captions_are_no_students)
{
    assert_roster("Student,ID,Quiz (7)\n,,Manual Posting\n    Points Possible,,10.00\n"
                  "\"Lee, Kim\",41,9.00\n",
                  "Lee, Kim|");
    assert_roster("Last Name,First Name,Email,Quiz\nDate,,,3-Jan\nPoints,,,100\n"
                  "Class average,,,80\nLee,Kim,k@x,80\n",
                  "Kim Lee|");
    assert_roster("ID,Name\n7,Ana\n8,Kim\nTotal: 2,\n", "Ana|Kim|");
    assert_roster("Class 10b\nAna\nSok Sum\n\nTotal: 2 students\n", "Ana|Sok Sum|");
    assert_roster("Name,ID\nAna,7\nNew Kid,\nKim,8\n", "Ana|New Kid|Kim|");
    assert_roster("\"Name (Last, First)\",ID\nAna,7\nAna,8\n", "Ana|Ana|");
    assert_roster("Name,ID\nAna,7\nKim Lee,8\nKim Lee 2,9\n", "Ana|Kim Lee|Kim Lee 2|");
    assert_roster("Maths\n\nName\nAna\n", "Ana|");
}

TEST(an_unclear_roster_is_refused)
{
    assert_roster("Who,ID\nAna,7\n", "1: it is unclear which column holds the names");
    assert_roster("Ana\nKim\nNome\nSam\n",
                  "3: it is unclear whether these are titles or a student");
    assert_roster("Ana\nNome\nSam\n", "2: it is unclear whether these are titles or a student");
    assert_roster("Name,ID,Mark\nAna,7,12\nKim,8,16\nMoyenne,,14\n",
                  "4: it is unclear whether this is a student");
    assert_roster("Name,ID\nAna,7\nKim,8\nTotal,2\n", "4: it is unclear whether this is a student");
    assert_roster("Spring 2027\nAna\nKim\n", "1: it is unclear whether this is a student");
    assert_roster("Ana, Kim, Sam\n", "1: it is unclear which column holds the names");
    assert_roster("Ana Díaz, 7\n", "1: it is unclear which column holds the names");
    assert_roster("Name,Full name\nAna,Kim\n", "1: it is unclear which column holds the names");
    assert_roster("Student,Who\n1007,Ana\n", "2: it is unclear which column holds the names");
    assert_roster("Who,Role\nAna,Student\nKim,Student\n",
                  "3: it is unclear which column holds the names");
    assert_roster("ID,Name\n7,Lee, Kim\n", "2: this row has more cells than there are titles");
    assert_roster("ID,Name\n7,Ana\n8,\n", "3: this row has no name");
    assert_roster("ID,Name\n7,\"Ana\n8,Kim\n", "2: this row opens a quote that is never closed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_scores_full_marks_and_a_blank_sheet_nothing),
        cmocka_unit_test(so_does_one_on_any_topic),
        cmocka_unit_test(a_damaged_sheet_is_marked_or_refused),
        cmocka_unit_test(a_cell_stays_the_text_that_it_is),
        cmocka_unit_test(no_two_people_share_a_file),
        cmocka_unit_test(a_name_is_the_same_however_it_is_encoded),
        cmocka_unit_test(only_the_record_has_the_name_of_one),
        cmocka_unit_test(a_roster_is_read_as_schools_export_it),
        cmocka_unit_test(captions_are_no_students),
        cmocka_unit_test(an_unclear_roster_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
