/* Making folders, and writing new files into one without replacing any that is there. */
#ifndef CLI_FOLDER_H
#define CLI_FOLDER_H

#include "base/buffer.h"
#include "base/error.h"

/* The permissions of a new folder, before the umask. */
typedef enum { FOLDER_PRIVATE = 0700, FOLDER_ORDINARY = 0777 } FolderMode;

/* Makes the folder, and those above it, unless they are there. */
bool folder_make(const char *folder, FolderMode mode, Error *error);

/* The same for the folder that the file at `path` is to be in. */
bool folder_make_for(const char *path, FolderMode mode, Error *error);

/* Fails if the folder has an entry of that name. Ask for every file before writing the first. */
bool folder_check_free(const char *folder, const char *name, Error *error);

bool folder_write(const char *folder, const char *name, const Buffer *text, Error *error);

#endif
