/* A number's text, as the puzzle prints it: [[1,2],3]. Errors in reading it are ERROR_SYNTAX, with
 * a place. */
#ifndef TEXT_NUMBER_TEXT_H
#define TEXT_NUMBER_TEXT_H

#include "base/buffer.h"
#include "core/number.h"

void number_append_text(Buffer *buffer, const Number *number);

/* Reads the number that starts at `*offset`, and moves the offset past it.
 * On failure the offset is at the token that does not fit. */
Number *number_scan(const Source *source, size_t *offset, Error *error);

/* Reads a source that holds one number and nothing else, but for blanks and comments. */
Number *number_parse(const Source *source, Error *error);

#endif
