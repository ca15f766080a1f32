/* Copying the working directory. Links to it would be quicker, but a solver can write through one.
 *
 * Everything is copied to its own absolute path under the scratch directory. A symbolic link
 * becomes a link to the copy of its target, which is made too if it lies elsewhere. */
#include "cli/tester/scratch.h"

#include "base/interrupt.h"
#include "base/memory.h"
#include "cli/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OPEN_DIRECTORIES = 32 };

typedef struct {
    size_t files;
    uint64_t bytes;
} CopySize;

typedef struct {
    const char *scratch;
    const char *original;
    CopySize most;
    CopySize size;
    Error *error;
} Mirror;

static bool copy_entry(Mirror *mirror, const char *from);

bool scratch_is_within(const char *path, const char *directory)
{
    size_t length = strlen(directory);
    return strncmp(path, directory, length) == 0 &&
           (path[length] == '/' || path[length] == '\0' || directory[length - 1] == '/');
}

static char *path_of_copy(const Mirror *mirror, const char *from)
{
    Buffer path = {0};
    buffer_printf(&path, "%s%s", mirror->scratch, from);
    return buffer_take(&path);
}

static bool copy_bytes(int from, int to)
{
    char chunk[1 << 16];
    ssize_t count = 0;
    while ((count = read(from, chunk, sizeof chunk)) > 0) {
        if (write(to, chunk, (size_t)count) != count) {
            return false;
        }
    }
    return count == 0;
}

/* It keeps its times, or a build tool would start afresh. One that cannot be read is left out. */
static bool copy_file(const Mirror *mirror, const char *from, const char *to,
                      const struct stat *status)
{
    int source = open(from, O_RDONLY);
    if (source < 0) {
        return true;
    }
    int target = open(to, O_WRONLY | O_CREAT | O_EXCL, status->st_mode & S_IRWXU);
    bool is_copied = target >= 0 && copy_bytes(source, target);
    if (is_copied) {
        futimens(target, (struct timespec[]){{0, UTIME_OMIT}, {status->st_mtime, 0}});
    } else {
        error_set_errno(mirror->error, "make a scratch copy of", from);
    }
    close(source);
    if (target >= 0) {
        close(target);
    }
    return is_copied;
}

static bool copy_directory(Mirror *mirror, const char *from, const char *to)
{
    if (mkdir(to, S_IRWXU) != 0 && errno != EEXIST) {
        error_set_errno(mirror->error, "make a scratch copy of", from);
        return false;
    }
    DIR *directory = opendir(from);
    if (!directory) {
        return true;
    }
    bool is_copied = true;
    for (const struct dirent *entry; is_copied && (entry = readdir(directory));) {
        const char *name = entry->d_name;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && strcmp(name, ".git") != 0) {
            char *path = folder_path(from, name);
            is_copied = copy_entry(mirror, path);
            free(path);
        }
    }
    closedir(directory);
    return is_copied;
}

/* A link that leads nowhere is left out. */
static bool copy_link(Mirror *mirror, const char *from, const char *to)
{
    char *target = realpath(from, NULL);
    if (!target) {
        return true;
    }
    char *target_copy = path_of_copy(mirror, target);
    bool is_copied = folder_make_for(target_copy, FOLDER_PRIVATE, mirror->error) &&
                     symlink(target_copy, to) == 0;
    if (!is_copied) {
        error_set_errno(mirror->error, "make a scratch copy of", from);
    } else if (!scratch_is_within(target, mirror->original) &&
               !scratch_is_within(mirror->original, target)) {
        is_copied = copy_entry(mirror, target);
    }
    free(target_copy);
    free(target);
    return is_copied;
}

static bool has_room_for(Mirror *mirror, const struct stat *status)
{
    mirror->size.files++;
    mirror->size.bytes += S_ISREG(status->st_mode) ? (uint64_t)status->st_size : 0;
    bool has_too_many = mirror->size.files > mirror->most.files;
    if (has_too_many || mirror->size.bytes > mirror->most.bytes) {
        error_set_limit(mirror->error, "--input copies the working directory, and it has",
                        has_too_many ? MAX_MIRRORED_FILES : MAX_MIRRORED_BYTES,
                        has_too_many ? "file" : "byte");
        error_hint(mirror->error, "run this in a directory that holds little but your solver");
        return false;
    }
    return interrupt_check(mirror->error);
}

static bool copy_entry(Mirror *mirror, const char *from)
{
    struct stat status;
    if (scratch_is_within(from, mirror->scratch) || lstat(from, &status) != 0) {
        return true;
    }
    char *to = path_of_copy(mirror, from);
    bool is_new = lstat(to, &(struct stat){0}) != 0;
    bool is_copied = has_room_for(mirror, &status);
    if (is_copied && S_ISDIR(status.st_mode)) {
        is_copied = copy_directory(mirror, from, to);
    } else if (is_copied && is_new && S_ISLNK(status.st_mode)) {
        is_copied = copy_link(mirror, from, to);
    } else if (is_copied && is_new && S_ISREG(status.st_mode)) {
        is_copied = copy_file(mirror, from, to, &status);
    }
    free(to);
    return is_copied;
}

char *scratch_mirror(const char *scratch, const char *original, Error *error)
{
    Mirror mirror = {scratch, original, {MAX_MIRRORED_FILES, MAX_MIRRORED_BYTES}, .error = error};
    char *copy = path_of_copy(&mirror, original);
    if (!folder_make_for(copy, FOLDER_PRIVATE, error) || !copy_entry(&mirror, original)) {
        free(copy);
        return NULL;
    }
    return copy;
}

/* Each entry is copied as far as `share` goes, while `left` lasts. */
static bool copy_shares(Mirror *mirror, const char *inner, CopySize share, CopySize left)
{
    DIR *directory = opendir(mirror->original);
    if (!directory) {
        return true;
    }
    Error *error = mirror->error;
    for (const struct dirent *entry; left.files > share.files && left.bytes > share.bytes &&
                                     error->class == ERROR_NONE && (entry = readdir(directory));) {
        if (entry->d_name[0] == '.' || strcmp(entry->d_name, inner) == 0) {
            continue;
        }
        char *path = folder_path(mirror->original, entry->d_name);
        mirror->most = share;
        mirror->size = (CopySize){0};
        if (!copy_entry(mirror, path) && error->class == ERROR_LIMIT) {
            error_clear(error);
        }
        left.files -= mirror->size.files;
        left.bytes -= mirror->size.bytes < share.bytes ? mirror->size.bytes : share.bytes;
        free(path);
    }
    closedir(directory);
    return error->class == ERROR_NONE;
}

/* Shared code is small and build folders are large, so all get a little before any gets more. */
bool scratch_mirror_around(const char *scratch, const char *original, const char *inner,
                           Error *error)
{
    const CopySize total = {MAX_MIRRORED_FILES / 10, MAX_MIRRORED_BYTES / 10};
    Mirror mirror = {scratch, original, .error = error};
    return copy_shares(&mirror, inner, (CopySize){total.files / 100, total.bytes / 100}, total) &&
           copy_shares(&mirror, inner, (CopySize){total.files / 4, total.bytes / 4}, total);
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
