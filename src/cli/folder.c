#include "cli/folder.h"

#include "base/memory.h"
#include "base/output.h"

#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>

bool folder_make(const char *folder, FolderMode mode, Error *error)
{
    bool is_there = true;
    size_t length = 0;
    do {
        length += strspn(folder + length, "/");
        length += strcspn(folder + length, "/");
        char *part = memory_copy_text(folder, length);
        is_there = mkdir(part, (mode_t)mode) == 0 || errno == EEXIST;
        if (!is_there) {
            error_set_errno(error, "make the folder", folder);
        }
        free(part);
    } while (is_there && folder[length] != '\0');
    return is_there;
}

bool folder_make_for(const char *path, FolderMode mode, Error *error)
{
    char *copy = memory_copy_text(path, strlen(path));
    bool is_there = folder_make(dirname(copy), mode, error);
    free(copy);
    return is_there;
}

static char *path_in(const char *folder, const char *name)
{
    size_t length = strlen(folder);
    Buffer path = {0};
    buffer_printf(&path, "%s%s%s", folder, length > 0 && folder[length - 1] == '/' ? "" : "/",
                  name);
    return buffer_take(&path);
}

bool folder_check_free(const char *folder, const char *name, Error *error)
{
    char *path = path_in(folder, name);
    struct stat status;
    bool is_free = lstat(path, &status) != 0;
    if (!is_free) {
        error_set(error, ERROR_FILE, "'%s' is already there, so no file was written", path);
        error_hint(error, "name another folder, or move the old files away");
    }
    free(path);
    return is_free;
}

bool folder_write(const char *folder, const char *name, const Buffer *text, Error *error)
{
    char *path = path_in(folder, name);
    Output output;
    bool is_open = output_open(&output, path, OUTPUT_KEEP_EXISTING, error);
    free(path);
    if (is_open) {
        buffer_write(text, output.stream);
    }
    return is_open && output_commit(&output, error);
}
