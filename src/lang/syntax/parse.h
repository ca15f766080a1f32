/* From text to syntax trees. grammar/language.ebnf is the grammar. */
#ifndef LANG_SYNTAX_PARSE_H
#define LANG_SYNTAX_PARSE_H

#include "lang/syntax/tree.h"

typedef enum {
    PARSE_COMPLETE,
    PARSE_INCOMPLETE, /* right so far, but more lines must follow */
    PARSE_FAILED
} ParseStatus;

/* Is given each top-level statement, which lasts only for the call: a long script's trees would be
 * several times the size of its code. An implementation embeds this as its first member. */
typedef struct StatementTaker StatementTaker;
struct StatementTaker {
    bool (*take)(StatementTaker *taker, const Statement *statement, Error *error);
};

/* Unless the text is complete, `error` says why. */
ParseStatus parse_program(const Source *source, Symbols *symbols, StatementTaker *taker,
                          Error *error);

#endif
