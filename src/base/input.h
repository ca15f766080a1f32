/* Reading users' text files. A byte-order mark is dropped; UTF-16 and binary data are refused. */
#ifndef BASE_INPUT_H
#define BASE_INPUT_H

#include "base/buffer.h"
#include "base/error.h"

/* Where a front end gets bytes from. An implementation embeds this as its first member. */
typedef struct ByteStream ByteStream;
struct ByteStream {
    /* Appends up to `most` bytes. */
    bool (*read)(ByteStream *stream, Buffer *bytes, size_t most, Error *error);
    void (*close)(ByteStream *stream);
    bool is_at_end; /* read() sets it */
};

typedef struct {
    ByteStream *stream;
    const char *name;  /* for messages */
    Buffer bytes;      /* what has been read and not yet dropped */
    size_t handed;     /* how many of them the last block held */
    size_t first_line; /* of `bytes` */
    bool has_started;
    bool is_raw; /* set it before reading, to get any bytes just as they are */
} Input;

/* Reads from a stream, which input_close() will close. The Input borrows `name`. */
Input input_from_stream(ByteStream *stream, const char *name);

/* Reads a file that is in memory. The Input borrows `name` and `bytes`. */
Input input_from_text(const char *name, const char *bytes, size_t length);

/* The next few megabytes, in whole lines; empty at the end. A block lasts until the next call.
 * Its `first_line` is left alone, for the caller who counts the lines. */
bool input_read_block(Input *input, Source *block, Error *error);

/* All of the text, NUL-terminated. It lasts until the input is closed. */
bool input_read_all(Input *input, Source *source, Error *error);

/* Does nothing to an Input that is {0}. */
void input_close(Input *input);

#endif
