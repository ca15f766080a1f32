#include "base/output.h"

#include "base/interrupt.h"
#include "base/memory.h"
#include "base/random.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char *temporary_beside(const char *path)
{
    const char *slash = strrchr(path, '/');
    Buffer name = {0};
    buffer_append_bytes(&name, path, slash ? (size_t)(slash + 1 - path) : 0);
    buffer_printf(&name, ".snailfish-%" PRIu64 ".tmp", random_fresh_seed());
    return buffer_take(&name);
}

/* The successor of a file that exists keeps its permissions, and the links that lead to it. */
static void open_successor(Output *output, const struct stat *existing)
{
    char *resolved = realpath(output->path, NULL);
    if (resolved) {
        free(output->path);
        output->path = resolved;
    }
    if (existing && access(output->path, W_OK) != 0) {
        return;
    }
    output->temporary = temporary_beside(output->path);
    output->stream = fopen(output->temporary, "wx");
    if (output->stream && existing) {
        fchmod(fileno(output->stream), existing->st_mode & 0777);
    }
}

/* Replacing the file behind /dev/stdout would lose all else that has been written there. */
static int standard_stream_for(const struct stat *file)
{
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        struct stat open;
        if (fstat(descriptor, &open) == 0 && open.st_dev == file->st_dev &&
            open.st_ino == file->st_ino) {
            return descriptor;
        }
    }
    return -1;
}

static void forget(Output *output)
{
    free(output->path);
    free(output->temporary);
    *output = (Output){0};
}

bool output_open(Output *output, const char *path, OutputMode mode, Error *error)
{
    *output = (Output){.path = memory_copy_text(path, strlen(path))};
    struct stat status;
    bool exists = stat(path, &status) == 0;
    bool is_loose_link = !exists && lstat(path, &status) == 0;
    int standard = exists ? standard_stream_for(&status) : -1;
    if ((exists || is_loose_link) && mode == OUTPUT_KEEP_EXISTING) {
        errno = EEXIST;
    } else if (standard >= 0) {
        output->stream = fdopen(dup(standard), "w");
    } else if (is_loose_link || (exists && !S_ISREG(status.st_mode))) {
        output->stream = fopen(path, "w");
    } else {
        open_successor(output, exists ? &status : NULL);
    }
    if (!output->stream) {
        error_set_errno(error, "write", path);
        forget(output);
        return false;
    }
    return true;
}

bool output_commit(Output *output, Error *error)
{
    bool is_whole = !ferror(output->stream);
    is_whole = fclose(output->stream) == 0 && is_whole;
    output->stream = NULL;
    if (!is_whole || (output->temporary && rename(output->temporary, output->path) != 0)) {
        error_set_errno(error, "write", output->path);
        output_discard(output);
        return false;
    }
    forget(output);
    return true;
}

void output_discard(Output *output)
{
    if (output->stream) {
        fclose(output->stream);
    }
    if (output->temporary) {
        unlink(output->temporary);
    }
    forget(output);
}

bool output_check(FILE *stream, Error *error)
{
    if (!ferror(stream)) {
        return true;
    }
    /* Ctrl-C ends a write that is waiting for a slow terminal, which is no fault of the stream. */
    if (interrupt_check(error)) {
        error_set(error, ERROR_FILE, "cannot write the output: %s", strerror(errno));
    }
    return false;
}

static bool send_to_stream(Writer *writer, const Buffer *text, Error *error)
{
    FILE *stream = ((StreamWriter *)writer)->stream;
    buffer_write(text, stream);
    return output_check(stream, error);
}

StreamWriter output_writer(FILE *stream, Style style)
{
    return (StreamWriter){{.style = style, .send = send_to_stream}, stream};
}
