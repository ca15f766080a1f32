/* Making folders, and writing new files into them. */
#ifndef CLI_FOLDER_H
#define CLI_FOLDER_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/memory.h"
#include "cli/signals.h"

/* The permissions of a new folder, before the umask. */
typedef enum { FOLDER_PRIVATE = 0700, FOLDER_ORDINARY = 0777 } FolderMode;

/* Makes the folder that the file at `path` is to be in, and those above it, unless they are there.
 */
bool folder_make_for(const char *path, FolderMode mode, Error *error);

/* The caller frees what these return. The first gives an absolute path, or NULL. */
char *folder_make_temporary(Error *error);
char *folder_path(const char *folder, const char *name);

/* For a temporary folder: a new file in place of whatever is at `path`, even a link. */
bool file_write_afresh(const char *path, const Buffer *text, Error *error);

typedef ARRAY(char *) MadePaths;

/* New files that are written all or none. Signals are held from its beginning to its end. */
typedef struct {
    MadePaths made; /* files and folders, in order */
    SignalHold hold;
} FileBatch;

FileBatch file_batch_begin(void);

/* Makes the folder if need be. Fails if it has an entry of that name, or a signal has come. */
bool file_batch_add(FileBatch *batch, const char *folder, const char *name, const Buffer *text,
                    Error *error);

/* Without `is_whole`, removes every file and folder that the batch made. */
void file_batch_end(FileBatch *batch, bool is_whole);

#endif
