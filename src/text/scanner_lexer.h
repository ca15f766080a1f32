/* The smallest pieces of free text. grammar/scanner.re implements this. */
#ifndef TEXT_SCANNER_LEXER_H
#define TEXT_SCANNER_LEXER_H

#include "base/buffer.h"
#include "base/source.h"

#include <stdint.h>

typedef enum {
    ATOM_END,
    ATOM_LINE_END,
    ATOM_INTEGER,
    ATOM_DECIMAL,
    ATOM_WORD,
    ATOM_OPEN,  /* of any shape */
    ATOM_CLOSE, /* likewise */
    ATOM_COMMA,
    ATOM_OPERATOR,
    ATOM_ELLIPSIS, /* what a printer puts for a part that it leaves out */
    ATOM_SIGN
} AtomKind;

typedef struct {
    AtomKind kind;
    char first; /* its first byte, which tells the shape of a bracket */
    Span span;
    int64_t value; /* of an integer */
} Atom;

/* Replaces `atom` with the one after it, past blanks. */
void atom_advance(const Source *source, Atom *atom);

/* The first atom at or after `offset`. */
static inline Atom atom_at(const Source *source, size_t offset)
{
    Atom atom = {.span.end = offset};
    atom_advance(source, &atom);
    return atom;
}

static inline Atom atom_after(const Source *source, Atom atom)
{
    return atom_at(source, atom.span.end);
}

/* `source` itself if it has no colour codes or other escape sequences, or else a copy in `plain`
 * without them. */
Source source_without_colours(const Source *source, Buffer *plain);

#endif
