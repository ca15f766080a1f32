/* The library through its one header, under a front end that has no files and no terminal. */
#include "support/testing.h"

#include "session/manual.h"
#include "snailfish.h"
#include "support/sealed_host.h"

#include <string.h>

static Writer out;
static Frontend frontend;
static Session *session;

static void report(Frontend *self, const Error *error)
{
    diagnostic_write(self->host.out, error);
}

static int open_session(void **state)
{
    (void)state;
    out = (Writer){.style = {.columns = 80}};
    frontend = (Frontend){.host = sealed_host(&out), .report = report};
    session = session_new(&frontend, &(SessionOptions){0}, &(Error){0});
    return session == NULL;
}

static int close_session(void **state)
{
    (void)state;
    session_free(session);
    buffer_free(&out.text);
    return 0;
}

static const char *fed(const char *lines)
{
    buffer_truncate(&out.text, 0);
    session_feed(session, lines);
    return buffer_text(&out.text);
}

TEST(an_entry_runs_once_it_is_complete)
{
    assert_string_equal(fed("let a = [[1,2],"), "");
    assert_string_equal(session_prompt(session), "... ");
    assert_string_equal(fed("3]; mag(a)"), "27\n");
    assert_string_equal(fed("mag("), "");
    session_cancel_entry(session);
    assert_string_equal(fed("set split = 5"), "");
    assert_string_equal(session_prompt(session), "sf (split 5)> ");
}

TEST(it_does_without_what_the_front_end_lacks)
{
    assert_contains(fed(":edit"), "`:edit` is not available here");
    assert_contains(fed(":save a.sf"), "`:save` is not available here");
    assert_contains(fed("step [10,1]"), "[[5,5],1]");
    assert_string_equal(fed("clear"), "");
    fed("quit");
    assert_true(session_is_over(session));
    assert_string_equal(fed("1\n2"), "1\n2\n");
    assert_false(session_is_over(session));
}

TEST(a_script_can_start_afresh_and_keep_the_names)
{
    fed("let kept = 6; let f = 1; fn mag(x) = 0; set split = 3");
    StringList arguments = {(const char *[]){"word"}, 1, 1};
    Source script =
        source_from_string("script", "fn f(x) = mag(x); print map({6}, f), reduce(6), args; kept");
    Error error = {0};
    assert_false(session_run_afresh(session, &script, &arguments, &error));
    assert_contains(error.message, "'kept' is not defined");
    error_clear(&error);
    assert_string_equal(buffer_text(&out.text), "{6} 6 {\"word\"}\n");
    assert_string_equal(fed("print kept, mag(6), type(f)"), "6 0 function\n");
}

TEST(a_detour_is_filmed_as_one_reduction_until_a_reset)
{
    size_t kept = session_keep_rules(session, &puzzle_rules);
    Detour detour = {"[10,11]", true, {(const char *[]){"R", "L"}, 1, 2}};
    Error error = {0};
    for (; detour.paths.count <= 2; detour.paths.count++) {
        Buffer film = {0};
        assert_true(session_film_detour(session, kept, &detour, &film, &error));
        assert_contains(film.text, "[\"add\",\"[10,11]\"");
        assert_contains(film.text, "[\"split\",\"[10,[5,6]]\"");
        assert_contains(film.text, "[\"split\",\"[[5,5],[5,6]]\"");
        assert_null(strstr(film.text, "[\"start\""));
        assert_contains(film.text, "This is your choice: the puzzle strategy would split 10");
        buffer_free(&film);
    }
    detour = (Detour){"[1,11]", true, {(const char *[]){"L"}, 1, 1}};
    assert_false(session_film_detour(session, kept, &detour, &out.text, &error));
    assert_string_equal(error.message, "nothing can fire there");
    error_clear(&error);
    fed(":reset");
    assert_false(session_film_detour(session, kept, &detour, &out.text, &error));
    assert_contains(error.message, "rules are gone");
    error_clear(&error);
}

TEST(the_example_of_each_term_prints_what_it_says)
{
    for (size_t i = 0; manual_term(i); i++) {
        const char *result = manual_term(i)->result;
        const char *printed = fed(manual_term(i)->example);
        assert_memory_equal(printed, result, strlen(result));
        assert_string_equal(printed + strlen(result), "\n");
    }
}

/* `expected` is the text with its one completion in place, or NULL for a file's name. */
static void assert_completes(const char *typed, const char *expected)
{
    Completions found = session_complete(session, typed);
    assert_int_equal(found.is_file_name, expected == NULL);
    assert_int_equal(found.words.count, expected != NULL);
    if (expected) {
        assert_memory_equal(typed, expected, found.start);
        assert_string_equal(found.words.items[0].word, expected + found.start);
    }
    free(found.words.items);
}

TEST(completion_depends_on_what_stands_before_the_word)
{
    fed("let walrus = 1; fn left_most(x) = x");
    assert_completes("1 +\n  2*wal", "1 +\n  2*walrus");
    assert_completes("xs[1:wal", "xs[1:walrus");
    assert_completes("left_m", "left_most");
    assert_completes(":rel", ":reload");
    assert_completes(":time wal", ":time walrus");
    assert_completes("help confl", "help confluence");
    assert_completes("1; set tri", "1; set tries");
    assert_completes("set strategy = \"split-f", "set strategy = \"split-first");
    assert_completes("with mistake = \"split-above-t", "with mistake = \"split-above-ten");
    assert_completes("1 + with neigh", "1 + with neighbour");
    assert_completes("compare x under \"puzzle\", \"rightm",
                     "compare x under \"puzzle\", \"rightmost");
    assert_completes("draw x as mer", "draw x as mermaid");
    assert_completes("compare x under \"puzzle\" to \"rightm", NULL);
    assert_completes("load(\"wal", NULL);
    assert_completes(":edit wal", NULL);
}

TEST(a_script_is_checked_without_being_run)
{
    Error error = {0};
    Source script = source_from_string("", "1 / 0");
    assert_int_equal(script_check(&script, &error), SCRIPT_COMPLETE);
    script = source_from_string("", "1\n[1,");
    assert_int_equal(script_check(&script, &error), SCRIPT_INCOMPLETE);
    script = source_from_string("", "1\n2 $ 3");
    assert_int_equal(script_check(&script, &error), SCRIPT_INVALID);
    assert_int_equal(error.place.span.start, 4);
    assert_int_equal(error.place.span.end, 5);
    error_clear(&error);
}

TEST(each_lexeme_has_its_class)
{
    static const char letters[] = "kbnisc(o!"; /* in the order of LexemeClass */
    Source script = source_from_string("", "trace mag(a + 12) # why\n\"#\" $ # end");
    char classes[] = "                                   ";
    for (Lexeme lexeme = {0}; script_next_lexeme(&script, &lexeme);) {
        memset(classes + lexeme.span.start, letters[lexeme.class],
               lexeme.span.end - lexeme.span.start);
    }
    assert_string_equal(classes, "kkkkk bbb(n o ii( ccccccsss ! ccccc");
}

#define SESSION_TEST(name) cmocka_unit_test_setup_teardown(name, open_session, close_session)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SESSION_TEST(an_entry_runs_once_it_is_complete),
        SESSION_TEST(it_does_without_what_the_front_end_lacks),
        SESSION_TEST(a_script_can_start_afresh_and_keep_the_names),
        SESSION_TEST(a_detour_is_filmed_as_one_reduction_until_a_reset),
        SESSION_TEST(the_example_of_each_term_prints_what_it_says),
        SESSION_TEST(completion_depends_on_what_stands_before_the_word),
        cmocka_unit_test(a_script_is_checked_without_being_run),
        cmocka_unit_test(each_lexeme_has_its_class),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
