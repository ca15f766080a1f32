/* Checks a log, alone and against a homework. */
#include "fuzz/fuzz.h"

#include "debug/check/check.h"

#include "text/homework.h"

static void check_text(Source log, const Lines *homework, bool is_strict)
{
    Input input = input_from_text(log.name, log.text, log.length);
    Writer out = {.style = {.columns = 80}};
    Error error = {0};
    check_log(&input, homework, is_strict, &out, &error);
    check_and_clear(out.text.length > 0, &error);
    require_harmless(buffer_text(&out.text), out.text.length);
    buffer_free(&out.text);
    input_close(&input);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Source log;
    if (!source_from_bytes(data, size, &log)) {
        return 0;
    }
    check_text(log, NULL, size % 2 == 0);
    Lines homework = lines_from_text("[1,1]\n[2,2]\n[[[[4,3],4],4],[7,[[8,4],9]]]\n");
    check_text(log, &homework, false);
    lines_free(&homework);

    return 0;
}
