#include "support/testing.h"

#include "cli/streams.h"
#include "lang/help.h"
#include "lang/interpreter.h"
#include "support/model_program.h"
#include "support/sealed_host.h"

#include <string.h>

typedef struct {
    Writer output;
    Host host;
    Interpreter *interpreter;
    Error error;
} Fixture;

static void begin(Fixture *fixture)
{
    *fixture = (Fixture){0};
    fixture->output = (Writer){.style = {.columns = STYLE_DEFAULT_COLUMNS}};
    fixture->host = sealed_host(&fixture->output);
    fixture->interpreter = interpreter_new(&fixture->host);
}

static void end(Fixture *fixture)
{
    error_clear(&fixture->error);
    interpreter_free(fixture->interpreter);
    buffer_free(&fixture->output.text);
}

/* The text is freed at once, as an entry's is in the REPL. */
static bool run(Fixture *fixture, const char *text)
{
    char *copy = memory_copy_text(text, strlen(text));
    Source source = source_from_string("entry", copy);
    bool has_run = interpreter_run_source(fixture->interpreter, &source, &fixture->error);
    free(copy);
    return has_run;
}

TEST(a_function_outlives_its_entry_and_still_quotes_it)
{
    Fixture fixture;
    begin(&fixture);
    assert_true(run(&fixture, "fn f(x) = [1,2] + x"));
    assert_false(run(&fixture, "f(3)"));
    assert_string_equal(fixture.error.place.excerpt, "fn f(x) = [1,2] + x");
    end(&fixture);
}

TEST(an_error_keeps_the_bindings_and_undoes_a_with)
{
    Fixture fixture;
    begin(&fixture);
    assert_false(run(&fixture, "let a = {1, 2}; let a = put(a, 0, with split = 2 in b)"));
    error_clear(&fixture.error);
    assert_true(run(&fixture, "print a, reduce(9)"));
    assert_string_equal(buffer_text(&fixture.output.text), "{1, 2} 9\n");
    end(&fixture);
}

static bool open_example(Host *host, const char *path, Input *input, Error *error)
{
    (void)host;
    return input_open(input, path, error);
}

static void check_example(const HelpEntry *entry)
{
    Fixture fixture;
    begin(&fixture);
    fixture.host.open_input = open_example;
    if (!run(&fixture, entry->example)) {
        fail_msg("%s: %s", entry->example, fixture.error.message);
    }
    const char *printed = buffer_text(&fixture.output.text);
    assert_true(strlen(printed) > 0);
    if (entry->result) {
        Buffer expected = {0};
        buffer_printf(&expected, "%s\n", entry->result);
        assert_string_equal(printed, buffer_text(&expected));
        buffer_free(&expected);
    }
    end(&fixture);
}

TEST(every_example_in_the_help_prints_what_it_promises)
{
    for (HelpSection section = 0; section < HELP_SECTION_COUNT; section++) {
        assert_non_null(help_entry(section, 0));
        for (size_t i = 0; help_entry(section, i); i++) {
            check_example(help_entry(section, i));
        }
    }
}

TEST(random_programs_print_what_the_model_does)
{
    enum { PROGRAMS = 1500 };
    int compared = 0;
    for (uint64_t seed = 0; seed < PROGRAMS; seed++) {
        Buffer text = {0};
        Buffer expected = {0};
        Fixture fixture;
        begin(&fixture);
        if (model_program(seed, &text, &expected)) {
            compared++;
            if (!run(&fixture, text.text) ||
                strcmp(buffer_text(&fixture.output.text), expected.text) != 0) {
                fail_msg("seed %d: %s\n%s", (int)seed,
                         fixture.error.message ? fixture.error.message : "other output", text.text);
            }
        }
        end(&fixture);
        buffer_free(&text);
        buffer_free(&expected);
    }
    assert_true(compared > PROGRAMS / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_function_outlives_its_entry_and_still_quotes_it),
        cmocka_unit_test(an_error_keeps_the_bindings_and_undoes_a_with),
        cmocka_unit_test(random_programs_print_what_the_model_does),
        cmocka_unit_test(every_example_in_the_help_prints_what_it_promises),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
