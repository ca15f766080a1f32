#include "support/testing.h"

#include "lang/syntax/parse.h"
#include "lang/syntax/token.h"

/* re2c cannot warn of a rule that another shadows, so each token is tried here. */
TEST(every_kind_of_token_is_scanned)
{
    Source source = source_from_string(
        "test",
        "12 \"a\\\"b\" ends and assert do else end false fn for if in let match not or "
        "print then true [ ] ( ) { } , ; : .. = => + - * / % == != < <= > >= \"open\n1.5 é");
    size_t offset = 0;
    for (TokenKind kind = TOKEN_INTEGER; kind <= TOKEN_STRAY; kind++) {
        Token token = token_scan(&source, offset);
        assert_int_equal(token.kind, kind);
        assert_int_equal(token.follows_newline, kind == TOKEN_FRACTION);
        offset = token.span.end;
    }
    assert_int_equal(token_scan(&source, offset).kind, TOKEN_END_OF_TEXT);
}

TEST(the_lexer_stays_inside_its_slice)
{
    Source source = {.text = "<=", .length = 1};
    assert_int_equal(token_scan(&source, 0).kind, TOKEN_LESS);
}

static bool accept_statement(StatementTaker *taker, const Statement *statement, Error *error)
{
    (void)taker;
    (void)error;
    return statement->span.end > statement->span.start;
}

static void assert_each_parses_as(ParseStatus status, const char *const *texts)
{
    for (; *texts; texts++) {
        Source source = source_from_string("test", *texts);
        Symbols symbols = {0};
        Error error = {0};
        if (parse_program(&source, &symbols, &(StatementTaker){accept_statement}, &error) !=
            status) {
            fail_msg("wrong status for: %s", *texts);
        }
        symbols_free(&symbols);
        error_clear(&error);
    }
}

TEST(unfinished_entries_are_incomplete)
{
    assert_each_parses_as(PARSE_INCOMPLETE, (const char *const[]){"[1,",
                                                                  "{1",
                                                                  "f(",
                                                                  "1 +\n",
                                                                  "let a =",
                                                                  "fn f(x) =",
                                                                  "print 1,",
                                                                  "if a then b\n",
                                                                  "for x in xs do\nprint x\n",
                                                                  "match x { 0 => 1,",
                                                                  "1 + let a = 1\n",
                                                                  "draw x to",
                                                                  "find a where",
                                                                  "if a do\n",
                                                                  "if a do 1 else if b do\n",
                                                                  "while a do",
                                                                  "fn f() do\nreturn\n",
                                                                  "{1:",
                                                                  "with depth = 1\n",
                                                                  NULL});
}

TEST(entries_that_nothing_can_mend_fail)
{
    assert_each_parses_as(PARSE_FAILED, (const char *const[]){"[1,2,", "1 + )", "\"open", "[1 2",
                                                              "step\n", "1 2", NULL});
}

TEST(finished_entries_are_complete)
{
    assert_each_parses_as(PARSE_COMPLETE,
                          (const char *const[]){"", "# remark", "print", "set", "set depth",
                                                "if a do 1 else if b do 2 end", "let a = 1",
                                                "trace a as json to \"x\"", NULL});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_token_is_scanned),
        cmocka_unit_test(the_lexer_stays_inside_its_slice),
        cmocka_unit_test(unfinished_entries_are_incomplete),
        cmocka_unit_test(entries_that_nothing_can_mend_fail),
        cmocka_unit_test(finished_entries_are_complete),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
