#include "support/testing.h"

#include "view/escape.h"

static void assert_escaped(void (*escape)(Buffer *, const char *), const char *text,
                           const char *expected)
{
    Buffer escaped = {0};
    escape(&escaped, text);
    assert_string_equal(buffer_text(&escaped), expected);
    buffer_free(&escaped);
}

TEST(markup_stays_text)
{
    assert_escaped(escape_xml, "<b a=\"&\">é", "&lt;b a=&quot;&amp;&quot;&gt;é");
    assert_escaped(json_append_string, "</script>\"\\\né", "\"\\u003c/script>\\\"\\\\\\u000aé\"");
    assert_escaped(escape_dot, "\"\\N&lt;", "\\\"\\\\N&amp;lt;");
    assert_escaped(escape_mermaid, "\"<b>#35;", "#34;#60;b#62;#35;35#59;");
    assert_escaped(escape_mermaid, "$$", "#36;#8288;#36;");
    assert_escaped(escape_tex, "\\a%", "\\texttt{\\char92}a\\texttt{\\char37}");
}

TEST(a_combining_accent_goes_onto_its_letter_in_tex)
{
    assert_escaped(escape_tex, "Rene\u0301e Franc\u0327ois", "Ren\\'{e}e Fran\\c{c}ois");
    assert_escaped(escape_tex, "\u0301a\u0334é", "aé");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markup_stays_text),
        cmocka_unit_test(a_combining_accent_goes_onto_its_letter_in_tex),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
