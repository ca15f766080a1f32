/* Writing a file so that it is whole or not there at all, and nothing of the user's is lost.
 *
 * The text goes to a temporary file beside the target, which takes the target's name only when
 * everything is on the disk. Signals are held meanwhile, so that none leaves it behind. A device,
 * a pipe or the standard output is written directly.
 */
#ifndef CLI_OUTPUT_FILE_H
#define CLI_OUTPUT_FILE_H

#include "base/writer.h"

/* Which file may be replaced. */
typedef enum {
    REPLACE_NOTHING,
    REPLACE_VIEW, /* one that a view signed, or whose whole text the new one has anyway */
    REPLACE_ANYTHING
} ReplacePolicy;

/* Borrows `path`. Under REPLACE_VIEW, a refusal comes with the first text that differs. */
Writer *output_file_open(const char *path, ReplacePolicy policy, Style style, Error *error);

/* Frees the writer. The file takes its place only with `is_whole`. */
bool output_file_close(Writer *writer, bool is_whole, Error *error);

/* All at once. */
bool output_file_write(const char *path, ReplacePolicy policy, const Buffer *text, Error *error);

#endif
