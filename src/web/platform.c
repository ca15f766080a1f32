/* The library's platform, on WASI: one thread, and no files. */
#include "base/platform.h"

#include "web/bridge.h"

#include <locale.h>
#include <stdlib.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

/* All of a page's text is UTF-8. */
__attribute__((constructor)) static void choose_locale(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

size_t platform_core_count(void)
{
    return 1;
}

bool platform_run_workers(ParallelJob *job, size_t count)
{
    (void)job;
    (void)count;
    return false;
}

uint64_t platform_entropy(void)
{
    uint64_t bits = 0;
    getentropy(&bits, sizeof bits);
    return bits;
}

double platform_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int platform_character_width(wchar_t character)
{
    return wcwidth(character);
}

void platform_out_of_memory(void)
{
    static char message[] = "snailfish: error: out of memory\n";
    bridge_send("error", "", &(Buffer){.text = message, .length = sizeof message - 1});
    _Exit(STATUS_RUN_FAILED);
}
