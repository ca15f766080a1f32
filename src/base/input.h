/* Reading users' text files. A byte-order mark is dropped; UTF-16 and binary data are refused. */
#ifndef BASE_INPUT_H
#define BASE_INPUT_H

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    FILE *stream;
    const char *name;  /* for messages */
    Buffer bytes;      /* what has been read and not yet dropped */
    size_t handed;     /* how many of them the last block held */
    size_t first_line; /* of `bytes` */
    bool has_started;
} Input;

/* Opens `path`, or standard input for "-". The Input borrows `path`. */
bool input_open(Input *input, const char *path, Error *error);

/* Reads from a stream that is already open, and that input_close() will close. */
Input input_from_stream(FILE *stream, const char *name);

/* The next few megabytes, in whole lines; empty at the end. A block lasts until the next call.
 * Its `first_line` is left alone, for the caller who counts the lines. */
bool input_read_block(Input *input, Source *block, Error *error);

/* All of the text, NUL-terminated. It lasts until the input is closed. */
bool input_read_all(Input *input, Source *source, Error *error);

void input_close(Input *input);

#endif
