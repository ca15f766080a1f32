/* What each fuzzer defines, and what they share. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "base/diagnostic.h"
#include "base/interrupt.h"

#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

/* False for bytes that the reader of files lets no further. */
static inline bool source_from_bytes(const uint8_t *data, size_t size, Source *source)
{
    *source = (Source){"fuzz", (const char *)data, size, 1};
    return !memchr(data, '\0', size);
}

static inline void require_harmless(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        require(text[i] == '\n' || ((unsigned char)text[i] >= ' ' && text[i] != '\x7F'));
    }
}

/* A failure must say why, and with no control character from the input. */
static inline void check_and_clear(bool has_succeeded, Error *error)
{
    require(has_succeeded == (error->class == ERROR_NONE));
    if (!has_succeeded) {
        Writer out = {0};
        diagnostic_write(&out, error);
        require_harmless(out.text.text, out.text.length);
        buffer_free(&out.text);
    }
    error_clear(error);
}

/* Settings under which each statement ends soon, and in the same way each time. */
#define SMALL_LIMITS "seed=1", "steps=300", "states=50", "tries=20"

static inline void on_time_up(int signal_number)
{
    (void)signal_number;
    interrupt_raise();
}

/* A script that runs long is interrupted, so a loop that ignores Ctrl-C shows up as a timeout. */
static inline void set_timer(suseconds_t microseconds)
{
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = on_time_up, .sa_flags = SA_RESTART},
              NULL);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value = {0, microseconds}}, NULL);
    interrupt_clear();
}

static inline bool discard(Writer *writer, const Buffer *text, Error *error)
{
    (void)writer;
    (void)text;
    (void)error;
    return true;
}

#endif
