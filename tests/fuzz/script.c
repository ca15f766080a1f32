/* Parses and runs a script, on a host with no files, under small limits. */
#include "fuzz/fuzz.h"

#include "lang/interpreter.h"
#include "support/sealed_host.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const limits[] = {SMALL_LIMITS, NULL};
    Source source;
    if (!source_from_bytes(data, size, &source)) {
        return 0;
    }
    Writer out = {.style = {.columns = STYLE_DEFAULT_COLUMNS}, .send = discard};
    Host host = sealed_host(&out);
    Interpreter *interpreter = interpreter_new(&host);
    Error error = {0};
    for (const char *const *limit = limits; *limit; limit++) {
        require(settings_assign(interpreter_settings(interpreter), *limit, &error));
    }
    set_timer(10000);
    bool has_run = interpreter_run_source(interpreter, &source, &error);
    set_timer(0);
    check_and_clear(has_run, &error);
    interpreter_free(interpreter);
    buffer_free(&out.text);
    return 0;
}
