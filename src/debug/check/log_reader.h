/* Reading a log as a stream of mentions, each with some of its neighbours in sight. */
#ifndef DEBUG_CHECK_LOG_READER_H
#define DEBUG_CHECK_LOG_READER_H

#include "base/input.h"
#include "debug/check/notation.h"

/* It starts as {input}. */
typedef struct {
    Input *input;
    const LogNotation *notation; /* NULL until the log has shown a number */
    bool has_addresses;          /* before that, it showed where objects are in memory */

    Buffer text; /* the block, if it had to be copied */
    Source rest; /* what is not yet read of it */
    bool is_at_end;
    Prefix prefix; /* a sign that waits for its number */

    ARRAY(Mention) mentions;
    size_t next;
} LogReader;

/* Sets `mention` to the next, or to NULL at the end, and points `context` at it.
 * It lasts until the next call. */
bool log_reader_next(LogReader *reader, Mention **mention, Context *context, Error *error);

/* The puzzle's, until the log has shown another. */
const LogNotation *log_reader_notation(const LogReader *reader);

void log_reader_free(LogReader *reader);

#endif
