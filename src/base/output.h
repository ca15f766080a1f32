/* Writing a file so that it is whole or not there at all.
 *
 * The text goes to a temporary file beside the target, which takes the target's name only when
 * everything has been written. A device, a pipe or the standard output is written directly.
 */
#ifndef BASE_OUTPUT_H
#define BASE_OUTPUT_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/writer.h"

typedef enum { OUTPUT_REPLACE, OUTPUT_KEEP_EXISTING } OutputMode;

typedef struct {
    FILE *stream;
    char *path;
    char *temporary; /* NULL when `stream` is the target itself */
} Output;

bool output_open(Output *output, const char *path, OutputMode mode, Error *error);

/* Each of these ends the Output. */
bool output_commit(Output *output, Error *error);
void output_discard(Output *output);

/* True if all that was written to `stream` so far has been accepted. Cheap enough for loops. */
bool output_check(FILE *stream, Error *error);

/* A writer that sends its text to a stream. */
typedef struct {
    Writer writer;
    FILE *stream;
} StreamWriter;

StreamWriter output_writer(FILE *stream, Style style);

#endif
