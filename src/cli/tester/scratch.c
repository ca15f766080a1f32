#include "cli/tester/scratch.h"

#include "base/memory.h"
#include "cli/folder.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OPEN_DIRECTORIES = 32 };

char *scratch_create(Error *error)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    Buffer pattern = {0};
    buffer_printf(&pattern, "%s/snailfish-XXXXXX", parent);
    char *scratch = mkdtemp(pattern.text) ? realpath(pattern.text, NULL) : NULL;
    if (!scratch) {
        error_set_errno(error, "make a directory in", parent);
    }
    buffer_free(&pattern);
    return scratch;
}

bool scratch_is_within(const char *path, const char *directory)
{
    size_t length = strlen(directory);
    return strncmp(path, directory, length) == 0 &&
           (path[length] == '/' || path[length] == '\0' || directory[length - 1] == '/');
}

bool scratch_write(const char *path, const Buffer *text, Error *error)
{
    if (!folder_make_for(path, FOLDER_PRIVATE, error)) {
        return false;
    }
    unlink(path);
    FILE *file = fopen(path, "wx");
    bool is_written = file && fwrite(buffer_text(text), 1, text->length, file) == text->length;
    is_written = file && fclose(file) == 0 && is_written;
    if (!is_written) {
        error_set_errno(error, "write", path);
    }
    return is_written;
}

/* A solver may leave a directory that cannot be written, and so cannot be emptied. */
static int unlock(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)kind;
    (void)place;
    if (S_ISDIR(status->st_mode)) {
        chmod(path, S_IRWXU);
    }
    return 0;
}

static int discard(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void scratch_remove(const char *scratch)
{
    nftw(scratch, unlock, OPEN_DIRECTORIES, FTW_PHYS);
    nftw(scratch, discard, OPEN_DIRECTORIES, FTW_PHYS | FTW_DEPTH);
}
