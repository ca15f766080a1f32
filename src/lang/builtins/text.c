/* The built-ins that turn values into text, and text into values. */
#include "lang/builtins/builtin.h"

#include "lang/value/list.h"
#include "lang/value/value_text.h"
#include "text/homework.h"
#include "text/number_reader.h"

static Value run_str(const Call *call)
{
    if (call->arguments[0].type == VALUE_STRING) {
        return value_retain(call->arguments[0]);
    }
    /* Text that was cut is past the limit, and so makes no string. */
    Buffer text = {0};
    value_append_literal(&text, call->arguments[0], MAX_STRING_BYTES);
    Value string = value_string(buffer_text(&text), text.length, call->error);
    buffer_free(&text);
    return string;
}

static Value run_parse(const Call *call)
{
    Source source = source_from_string("", call->arguments[0].string->text);
    Error cause = {0};
    Number *number = number_parse(&source, NOTATION_PUZZLE, &cause);
    if (!number) {
        error_set(call->error, ERROR_RUNTIME, "this string is not a number: %s", cause.message);
        error_detail(call->error, "at character %zu of: %s", cause.place.column,
                     cause.place.excerpt);
        error_clear(&cause);
    }
    return value_from_number(number);
}

static Value run_load(const Call *call)
{
    Input input;
    if (!call->host->open_input(call->host, call->arguments[0].string->text, &input, call->error)) {
        return NO_VALUE;
    }
    Homework homework;
    bool is_read = homework_read(&input, &homework, call->error);
    input_close(&input);
    return is_read ? list_finish(list_from_numbers(homework_take_numbers(&homework)), true)
                   : NO_VALUE;
}

const Builtin text_builtins[] = {
    {{"str", "str(x)", "The value as the string that print shows.", "\"x = \" + str([1,2])",
      "x = [1,2]"},
     .run = run_str,
     .parameters = {TAKES_ANY}},
    {{"parse", "parse(string)", "The number that the string spells.", "parse(\"[[1, 2], 3]\")",
      "[[1,2],3]"},
     .run = run_parse,
     .trait = TRAIT_GIVES_NUMBER,
     .parameters = {TAKES_STRING}},
    {{"load", "load(file)", "The lines of a homework file, as a list; \"-\" is standard input.",
      "len(load(\"examples/sample.txt\"))", "10"},
     .run = run_load,
     .parameters = {TAKES_STRING}},
    {.run = NULL},
};
