/* The view statements under a host that shows figures, as a page does. */
#include "support/testing.h"

#include "lang/interpreter.h"
#include "support/sealed_host.h"

#include <string.h>

typedef struct {
    Host host;
    Writer out;
    Interpreter *interpreter;
    Buffer formats; /* of the figures so far */
    Rules rules;    /* of the last */
} Gallery;

static bool keep_figure(Host *host, FormatKind format, const Canvas *canvas, Error *error)
{
    (void)error;
    Gallery *gallery = (Gallery *)host;
    assert_contains(buffer_text(&canvas->out->text), format == FORMAT_SVG ? "<svg" : "<html");
    buffer_printf(&gallery->formats, "%s ", format_name(format));
    gallery->rules = canvas->rules;
    return true;
}

static bool pretend_to_render(Host *host, const Buffer *dot, Buffer *svg, Error *error)
{
    (void)host;
    (void)error;
    bool is_large = strstr(buffer_text(dot), "s3") != NULL;
    buffer_printf(svg, "<svg width=\"50pt\" height=\"%dpt\"/>", is_large ? 25000 : 24000);
    return true;
}

static void run(Gallery *gallery, const char *script)
{
    *gallery = (Gallery){.out = {.style = {.columns = STYLE_DEFAULT_COLUMNS}}};
    gallery->host = sealed_host(&gallery->out);
    gallery->host.show_figure = keep_figure;
    gallery->host.render_dot = pretend_to_render;
    gallery->interpreter = interpreter_new(&gallery->host);
    Source source = source_from_string("script", script);
    assert_true(interpreter_run_source(gallery->interpreter, &source, &(Error){0}));
}

static void close_gallery(Gallery *gallery)
{
    interpreter_free(gallery->interpreter);
    buffer_free(&gallery->out.text);
    buffer_free(&gallery->formats);
}

static void assert_shown(const char *script, const char *formats, const char *text)
{
    Gallery gallery;
    run(&gallery, script);
    assert_string_equal(buffer_text(&gallery.formats), formats);
    assert_contains(buffer_text(&gallery.out.text), text);
    close_gallery(&gallery);
}

TEST(a_view_is_a_figure_unless_it_names_a_format)
{
    assert_shown("draw 10; trace 10; explain 10; step 10; trace 10 as text", "svg html html html ",
                 "after split:    [5,5]");
    assert_shown("graph 10; compare 10 under \"puzzle\", \"leftmost\"", "svg svg ", "2 states");
}

TEST(a_figure_too_large_is_shown_as_text)
{
    assert_shown("graph [10,11]", "", "4 states");
    assert_shown("compare [1,500] under \"puzzle\", \"leftmost\"", "", "puzzle ends after");
    assert_shown("let x = 1; for i in range(10) do let x = [x,x] end; draw x", "", "Next, [1,1]");
}

TEST(the_rules_of_a_figure_outlast_its_statement)
{
    Gallery gallery;
    run(&gallery, "trace with halves = fn(n) = [n - 1, 1] in 10");
    Number *halves = gallery.rules.halves->halve(12, &gallery.rules, &(Error){0});
    assert_number_is(halves, "[11,1]");
    number_release(halves);
    close_gallery(&gallery);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_is_a_figure_unless_it_names_a_format),
        cmocka_unit_test(a_figure_too_large_is_shown_as_text),
        cmocka_unit_test(the_rules_of_a_figure_outlast_its_statement),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
