#include "base/output.h"

#include "base/interrupt.h"

#include <errno.h>
#include <string.h>

bool output_check(FILE *stream, Error *error)
{
    if (!ferror(stream)) {
        return true;
    }
    /* Ctrl-C ends a write that is waiting for a slow terminal, which is no fault of the stream. */
    if (interrupt_check(error)) {
        error_set(error, ERROR_FILE, "cannot write the output: %s", strerror(errno));
    }
    return false;
}

static bool send_to_stream(Writer *writer, const Buffer *text, Error *error)
{
    FILE *stream = ((StreamWriter *)writer)->stream;
    buffer_write(text, stream);
    return output_check(stream, error);
}

StreamWriter output_writer(FILE *stream, Style style)
{
    return (StreamWriter){{.style = style, .send = send_to_stream}, stream};
}
