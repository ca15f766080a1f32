/* Reading a number from text. Errors are ERROR_SYNTAX, with a place. */
#ifndef TEXT_NUMBER_READER_H
#define TEXT_NUMBER_READER_H

#include "core/number.h"

typedef enum {
    NOTATION_PUZZLE, /* [1,2], with any blanks */
    NOTATION_LOOSE   /* also as other languages print pairs: (1, 2), [1 2] and (1 . 2) */
} Notation;

/* Reads the number that starts at `*offset`, and moves the offset past it.
 * On failure the offset is at the token that does not fit. */
Number *number_scan(const Source *source, size_t *offset, Notation notation, Error *error);

/* Reads a source that holds one number and nothing else, but for blanks and comments. */
Number *number_parse(const Source *source, Notation notation, Error *error);

#endif
