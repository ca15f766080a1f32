/* A copy of the working directory, inside a temporary one. */
#ifndef CLI_TESTER_SCRATCH_H
#define CLI_TESTER_SCRATCH_H

#include "base/error.h"

enum { MAX_MIRRORED_FILES = 100000, MAX_MIRRORED_BYTES = 1000000000 };

/* Copies the directory `original`, an absolute path with no link in it, to that same path under
 * `scratch`. No link in the copy leads out of it, so nothing done there reaches the original.
 * Returns the path of the copy, to free(), or NULL. */
char *scratch_mirror(const char *scratch, const char *original, Error *error);

/* Copies what fits of the entries of `original`, but for hidden ones and the one named `inner`. */
bool scratch_mirror_around(const char *scratch, const char *original, const char *inner,
                           Error *error);

void scratch_remove(const char *scratch);

/* Whether `path` is `directory` or lies under it, going by their text. */
bool scratch_is_within(const char *path, const char *directory);

#endif
