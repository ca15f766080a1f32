/* Writing to a stream. */
#ifndef BASE_OUTPUT_H
#define BASE_OUTPUT_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/writer.h"

/* True if all that was written to `stream` so far has been accepted. Cheap enough for loops. */
bool output_check(FILE *stream, Error *error);

/* A writer that sends its text to a stream. */
typedef struct {
    Writer writer;
    FILE *stream;
} StreamWriter;

StreamWriter output_writer(FILE *stream, Style style);

#endif
