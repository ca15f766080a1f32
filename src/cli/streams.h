/* The library's inputs and writers, on the C library's streams. */
#ifndef CLI_STREAMS_H
#define CLI_STREAMS_H

#include "base/input.h"
#include "base/output.h"
#include "text/homework.h"

#include <stdio.h>

/* Opens `path`, or standard input for "-". The Input borrows `path`, and may be closed even if
 * this fails. */
bool input_open(Input *input, const char *path, Error *error);

/* Standard input, with one line in each block, so that nothing waits for the next. */
Input input_open_lines(void);

/* Opens, reads and closes. On failure there is nothing to free. */
bool homework_load(const char *path, Homework *homework, Error *error);

#endif
