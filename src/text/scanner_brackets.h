/* The scanner's reading of brackets: which start a pair, which a damaged one, and which neither. */
#ifndef TEXT_SCANNER_BRACKETS_H
#define TEXT_SCANNER_BRACKETS_H

#include "text/scanner.h"
#include "text/scanner_lexer.h"

/* It starts as {source}. The offsets keep any text from being tried over and over. */
typedef struct {
    const Source *source;
    size_t lone_openers; /* on this line, and not yet closed */
    size_t pairs_from;   /* no pair starts before this */
    size_t damage_from;  /* no damaged pair does */
    size_t wrapped_from; /* no pair that runs over a line end does */
    size_t strays_from;  /* no closing bracket before this is stray */
} BracketReader;

/* Give it each atom that is no part of an earlier item. If a pair or a damaged pair starts
 * there, it makes `item` that. */
void bracket_reader_read(BracketReader *reader, Atom atom, Scanned *item);

#endif
