/* Running another program, with no shell, within limits, and leaving no process behind. */
#ifndef CLI_PROCESS_H
#define CLI_PROCESS_H

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    const char *const *words; /* the program, looked for on PATH, and its arguments; then NULL */
    const char *directory;    /* where it runs, or NULL for here */
    const Buffer *input;      /* its standard input */
    double seconds;
    size_t output_limit; /* in bytes, for standard output and standard error each */
} Process;

typedef enum {
    PROCESS_EXITED,      /* `code` is its exit status */
    PROCESS_KILLED,      /* `code` is the signal */
    PROCESS_NOT_STARTED, /* `code` is an errno */
    PROCESS_TIMED_OUT,
    PROCESS_SAID_TOO_MUCH
} ProcessEnd;

typedef struct {
    ProcessEnd end;
    int code;
    Buffer out;
    Buffer err;
    bool has_read_input; /* any of it */
} ProcessResult;

/* Fails only on Ctrl-C, or if the system has no process or pipe to give. Either way the program
 * and its children have ended, and `result` is to be freed. */
bool process_run(const Process *process, ProcessResult *result, Error *error);

void process_result_free(ProcessResult *result);

#endif
