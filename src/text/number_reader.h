/* Reading a number from text. Errors are ERROR_SYNTAX, with a place. */
#ifndef TEXT_NUMBER_READER_H
#define TEXT_NUMBER_READER_H

#include "core/number.h"

/* Reads the number that starts at `*offset`, and moves the offset past it.
 * On failure the offset is at the token that does not fit. */
Number *number_scan(const Source *source, size_t *offset, Error *error);

/* Reads a source that holds one number and nothing else, but for blanks and comments. */
Number *number_parse(const Source *source, Error *error);

#endif
