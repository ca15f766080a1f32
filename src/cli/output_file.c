#include "cli/output_file.h"

#include "base/memory.h"
#include "base/random.h"
#include "cli/signals.h"
#include "view/view.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* With its comment signs and its line ends. */
enum { LONGEST_SIGNATURE = sizeof VIEW_SIGNATURE + 16 };

typedef struct {
    Writer writer;
    const char *path; /* as the user gave it */
    FILE *stream;
    bool must_be_new;

    /* Unless `stream` is the target itself: */
    char *temporary;
    char *target; /* with its links followed, so that they stay links */
    SignalHold hold;

    /* If the old file may only be repeated: */
    FILE *original;
    Buffer surplus; /* what the new text has after it */
} OutputFile;

static bool is_signature(const char *line)
{
    size_t length = strcspn(line, "\r\n");
    bool is_found = false;
    for (FormatKind format = 0; !is_found && format < FORMAT_COUNT; format++) {
        Buffer signature = {0};
        format_append_signature(&signature, format);
        is_found = signature.length == length + 1 && memcmp(signature.text, line, length) == 0;
        buffer_free(&signature);
    }
    return is_found && length > 0;
}

static bool ends_in_signature(FILE *file)
{
    char tail[LONGEST_SIGNATURE + 1] = "";
    fseek(file, -LONGEST_SIGNATURE, SEEK_END); /* a shorter file is read from its start */
    size_t length = fread(tail, 1, LONGEST_SIGNATURE, file);
    rewind(file);
    Source text = {"", tail, length, 1};
    return is_signature(source_line_at(&text, length).text);
}

static bool refuse_to_replace(const OutputFile *file, Error *error)
{
    error_set(error, ERROR_FILE, "'%s' already exists, and holds something else", file->path);
    error_hint(error, "name another file, or write `to!` in place of `to` to replace it");
    return false;
}

/* Reads on in the original, and tells whether the new text still agrees with it. */
static bool repeats_original(OutputFile *file, const Buffer *text)
{
    char old[BUFSIZ];
    size_t done = 0;
    for (size_t count = 1; count > 0; done += count) {
        size_t left = text->length - done;
        count = fread(old, 1, left < sizeof old ? left : sizeof old, file->original);
        if (memcmp(old, buffer_text(text) + done, count) != 0) {
            return false;
        }
    }
    buffer_append(&file->surplus, buffer_text(text) + done);
    return file->surplus.length <= LONGEST_SIGNATURE;
}

/* A signature may be added to a file that has none. */
static bool has_repeated_all(const OutputFile *file)
{
    return getc(file->original) == EOF && !ferror(file->original) &&
           (file->surplus.length == 0 || is_signature(file->surplus.text));
}

static bool fail_to_write(const OutputFile *file, Error *error)
{
    error_set_errno(error, "write", file->path);
    return false;
}

static bool send_to_file(Writer *writer, const Buffer *text, Error *error)
{
    OutputFile *file = (OutputFile *)writer;
    if (file->original && !repeats_original(file, text)) {
        return refuse_to_replace(file, error);
    }
    return fwrite(buffer_text(text), 1, text->length, file->stream) == text->length ||
           fail_to_write(file, error);
}

static char *temporary_beside(const char *path)
{
    const char *slash = strrchr(path, '/');
    Buffer name = {0};
    buffer_append_bytes(&name, path, slash ? (size_t)(slash + 1 - path) : 0);
    buffer_printf(&name, ".snailfish-%" PRIu64 ".tmp", random_fresh_seed());
    return buffer_take(&name);
}

static FILE *open_temporary(OutputFile *file)
{
    char *resolved = realpath(file->path, NULL);
    file->target = resolved ? resolved : memory_copy_text(file->path, strlen(file->path));
    file->temporary = temporary_beside(file->target);
    file->hold = signal_hold_begin();
    return fopen(file->temporary, "wx");
}

static FILE *open_successor(OutputFile *file, const struct stat *existing, ReplacePolicy policy)
{
    if (access(file->path, W_OK) != 0) {
        return NULL;
    }
    if (policy == REPLACE_VIEW && existing->st_size > 0) {
        file->original = fopen(file->path, "r");
        if (!file->original) {
            return NULL;
        }
        if (ends_in_signature(file->original)) {
            fclose(file->original);
            file->original = NULL;
        }
    }
    FILE *stream = open_temporary(file);
    if (stream) {
        fchmod(fileno(stream), existing->st_mode & 0777);
    }
    return stream;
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

/* On failure, errno says why. */
static FILE *open_stream(OutputFile *file, ReplacePolicy policy)
{
    struct stat status;
    if (lstat(file->path, &status) != 0) {
        file->must_be_new = policy != REPLACE_ANYTHING;
        return open_temporary(file);
    }
    if (policy == REPLACE_NOTHING) {
        errno = EEXIST;
        return NULL;
    }
    bool leads_somewhere = stat(file->path, &status) == 0;
    int standard = leads_somewhere ? standard_stream_for(&status) : -1;
    if (standard >= 0) {
        fflush(stdout);
        return fdopen(dup(standard), "w");
    }
    return leads_somewhere && S_ISREG(status.st_mode) ? open_successor(file, &status, policy)
                                                      : fopen(file->path, "w");
}

Writer *output_file_open(const char *path, ReplacePolicy policy, Style style, Error *error)
{
    OutputFile *file = memory_allocate(sizeof *file);
    *file = (OutputFile){{.style = style, .send = send_to_file}, .path = path};
    file->stream = open_stream(file, policy);
    if (!file->stream) {
        fail_to_write(file, error);
        output_file_close(&file->writer, false, error);
        return NULL;
    }
    return &file->writer;
}

static bool commit(OutputFile *file, Error *error)
{
    if (!writer_flush(&file->writer, error)) {
        return false;
    }
    if (file->original && !has_repeated_all(file)) {
        return refuse_to_replace(file, error);
    }
    if (fflush(file->stream) != 0 || (file->temporary && fsync(fileno(file->stream)) != 0)) {
        return fail_to_write(file, error);
    }
    if (file->must_be_new && access(file->target, F_OK) == 0) {
        error_set(error, ERROR_FILE, "'%s' has been made meanwhile, so it is kept", file->path);
        return false;
    }
    return !file->temporary || rename(file->temporary, file->target) == 0 ||
           fail_to_write(file, error);
}

bool output_file_close(Writer *writer, bool is_whole, Error *error)
{
    OutputFile *file = (OutputFile *)writer;
    bool is_committed = is_whole && commit(file, error);
    if (file->stream) {
        fclose(file->stream);
    }
    if (file->original) {
        fclose(file->original);
    }
    if (file->temporary) {
        if (file->stream && !is_committed) {
            unlink(file->temporary);
        }
        signal_hold_end(&file->hold);
    }
    free(file->temporary);
    free(file->target);
    buffer_free(&file->surplus);
    buffer_free(&writer->text);
    free(file);
    return is_committed;
}

bool output_file_write(const char *path, ReplacePolicy policy, const Buffer *text, Error *error)
{
    Writer *file = output_file_open(path, policy, (Style){0}, error);
    return file && output_file_close(file, send_to_file(file, text, error), error);
}
