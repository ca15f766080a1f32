#include "cli/folder.h"

#include "base/interrupt.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void note_made(MadePaths *made, const char *path)
{
    if (made) {
        ARRAY_PUSH(made, memory_copy_text(path, strlen(path)));
    }
}

static bool make_folders(const char *folder, FolderMode mode, MadePaths *made, Error *error)
{
    bool is_there = true;
    size_t length = 0;
    do {
        length += strspn(folder + length, "/");
        length += strcspn(folder + length, "/");
        char *part = memory_copy_text(folder, length);
        if (mkdir(part, (mode_t)mode) == 0) {
            note_made(made, part);
        } else if (errno != EEXIST) {
            error_set_errno(error, "make the folder", folder);
            is_there = false;
        }
        free(part);
    } while (is_there && folder[length] != '\0');
    return is_there;
}

bool folder_make_for(const char *path, FolderMode mode, Error *error)
{
    char *copy = memory_copy_text(path, strlen(path));
    bool is_there = make_folders(dirname(copy), mode, NULL, error);
    free(copy);
    return is_there;
}

char *folder_make_temporary(Error *error)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    char *pattern = folder_path(parent, "snailfish-XXXXXX");
    char *folder = mkdtemp(pattern) ? realpath(pattern, NULL) : NULL;
    if (!folder) {
        error_set_errno(error, "make a directory in", parent);
    }
    free(pattern);
    return folder;
}

char *folder_path(const char *folder, const char *name)
{
    size_t length = strlen(folder);
    Buffer path = {0};
    buffer_printf(&path, "%s%s%s", folder, length > 0 && folder[length - 1] == '/' ? "" : "/",
                  name);
    return buffer_take(&path);
}

static bool write_new(const char *path, const Buffer *text, MadePaths *made)
{
    FILE *stream = fopen(path, "wx");
    if (!stream) {
        return false;
    }
    note_made(made, path);
    size_t count = fwrite(buffer_text(text), 1, text->length, stream);
    return fclose(stream) == 0 && count == text->length;
}

bool file_write_afresh(const char *path, const Buffer *text, Error *error)
{
    if (!folder_make_for(path, FOLDER_PRIVATE, error)) {
        return false;
    }
    unlink(path);
    bool is_written = write_new(path, text, NULL);
    if (!is_written) {
        error_set_errno(error, "write", path);
    }
    return is_written;
}

FileBatch file_batch_begin(void)
{
    return (FileBatch){.hold = signal_hold_begin()};
}

bool file_batch_add(FileBatch *batch, const char *folder, const char *name, const Buffer *text,
                    Error *error)
{
    if (!make_folders(folder, FOLDER_ORDINARY, &batch->made, error)) {
        return false;
    }
    char *path = folder_path(folder, name);
    bool is_written = write_new(path, text, &batch->made);
    if (!is_written && errno == EEXIST) {
        error_set(error, ERROR_FILE, "'%s' is already there, so no file was written", path);
        error_hint(error, "name another folder, or move the old files away");
    } else if (!is_written) {
        error_set_errno(error, "write", path);
        error_detail(error, "so no file was written");
    }
    free(path);
    return is_written && interrupt_check(error);
}

void file_batch_end(FileBatch *batch, bool is_whole)
{
    while (batch->made.count > 0) {
        char *path = batch->made.items[--batch->made.count];
        if (!is_whole) {
            remove(path);
        }
        free(path);
    }
    free(batch->made.items);
    signal_hold_end(&batch->hold);
}
