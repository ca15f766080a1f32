/* Parses and runs a script, on a host with no files, under small limits. */
#include "fuzz/fuzz.h"

#include "base/interrupt.h"
#include "lang/interpreter.h"
#include "support/sealed_host.h"

#include <signal.h>
#include <sys/time.h>

static void on_time_up(int signal_number)
{
    (void)signal_number;
    interrupt_raise();
}

/* A script that runs long is interrupted, so a loop that ignores Ctrl-C shows up as a timeout. */
static void set_timer(suseconds_t microseconds)
{
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = on_time_up, .sa_flags = SA_RESTART},
              NULL);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value = {0, microseconds}}, NULL);
    interrupt_clear();
}

static bool discard(Writer *writer, const Buffer *text, Error *error)
{
    (void)writer;
    (void)text;
    (void)error;
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const limits[] = {"seed=1", "steps=300", "states=50", "tries=20", NULL};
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
