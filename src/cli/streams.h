/* The library's inputs and writers, on the C library's streams. */
#ifndef CLI_STREAMS_H
#define CLI_STREAMS_H

#include "base/input.h"
#include "base/writer.h"
#include "text/homework.h"

#include <stdio.h>

/* Opens `path`, or standard input for "-". The Input borrows `path`, and may be closed even if
 * this fails. */
bool input_open(Input *input, const char *path, Error *error);

/* Standard input, with one line in each block, so that nothing waits for the next. */
Input input_open_lines(void);

/* Opens, reads and closes. On failure there is nothing to free. */
bool homework_load(const char *path, Homework *homework, Error *error);

/* True if all that was written to `stream` so far has been accepted. Cheap enough for loops. */
bool output_check(FILE *stream, Error *error);

/* A writer that sends its text to a stream. */
typedef struct {
    Writer writer;
    FILE *stream;
} StreamWriter;

StreamWriter output_writer(FILE *stream, Style style);

#endif
