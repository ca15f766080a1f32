/* From text to a program that is ready to run. grammar/language.ebnf is the grammar. */
#ifndef LANG_SYNTAX_PARSE_H
#define LANG_SYNTAX_PARSE_H

#include "lang/syntax/tree.h"

typedef enum {
    PARSE_COMPLETE,
    PARSE_INCOMPLETE, /* right so far, but more lines must follow */
    PARSE_FAILED
} ParseStatus;

/* Unless the program is complete, `*program` is NULL and `error` says why. */
ParseStatus parse_program(const Source *source, Symbols *symbols, Program **program, Error *error);

#endif
