#include "support/testing.h"

#include "text/number_text.h"

#include <stdlib.h>
#include <string.h>

Number *parsed(const char *text)
{
    Source source = source_from_string("test", text);
    Error error = {0};
    Number *number = number_parse(&source, &error);
    if (!number) {
        fail_msg("%s: %s", text, error.message);
    }
    return number;
}

void assert_number_is(const Number *number, const char *text)
{
    assert_non_null(number);
    Buffer written = {0};
    number_append_text(&written, number);
    assert_string_equal(buffer_text(&written), text);
    buffer_free(&written);
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part)) {
        fail_msg("\"%s\" is not in:\n%s", part, text);
    }
}
