/* Writing new files into a folder, without replacing any that is there. */
#ifndef APP_FOLDER_H
#define APP_FOLDER_H

#include "base/buffer.h"
#include "base/error.h"

/* Makes the folder, and those above it, unless they are there. */
bool folder_make(const char *folder, Error *error);

/* Fails if the folder has an entry of that name. Ask for every file before writing the first. */
bool folder_check_free(const char *folder, const char *name, Error *error);

bool folder_write(const char *folder, const char *name, const Buffer *text, Error *error);

#endif
