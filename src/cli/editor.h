/* The user's own editor: $VISUAL, or else $EDITOR, or else vi. */
#ifndef CLI_EDITOR_H
#define CLI_EDITOR_H

#include "base/buffer.h"
#include "base/error.h"

bool editor_edit_file(const char *path, Error *error);

/* The same through a temporary file. On failure the text is as it was. */
bool editor_edit_text(Buffer *text, Error *error);

#endif
