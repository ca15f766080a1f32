/* Checks a log, alone and against a homework, and reads it as a solver's output. */
#include "fuzz/fuzz.h"

#include "debug/check/checker.h"
#include "debug/trial/printed.h"
#include "text/homework.h"

static void check_log(Source log, bool is_strict, Operands *operands)
{
    Checker checker = checker_new(is_strict, operands);
    Error error = {0};
    bool is_read = checker_read(&checker, &log, &error);
    check_and_clear(is_read, &error);
    if (is_read) {
        checker_finish(&checker);
    }
    if (checker_is_done(&checker)) {
        Buffer details = {0};
        verdict_append_details(&details, &checker.findings.verdict, &(Style){.columns = 80});
        require_harmless(buffer_text(&details), details.length);
        buffer_free(&details);
    }
    checker_free(&checker);
}

static void check_with_homework(Source log)
{
    Source text = source_from_string("homework", "[1,1]\n[2,2]\n[[[[4,3],4],4],[7,[[8,4],9]]]\n");
    Homework homework;
    require(homework_recognise(&text, &homework));
    Lines lines = lines_from_list(homework.numbers);
    Operands operands;
    require(operands_open(&operands, &lines, &(Error){0}));
    check_log(log, false, &operands);
    operands_close(&operands);
    lines_free(&lines);
    homework_free(&homework);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Source log;
    if (!source_from_bytes(data, size, &log)) {
        return 0;
    }
    check_log(log, size % 2 == 0, NULL);
    check_with_homework(log);

    Buffer output = {0};
    buffer_append_bytes(&output, log.text, log.length);
    free(figures_in(&output, &(Buffer){0}).items);
    buffer_free(&output);
    return 0;
}
