/* The lines of an entry, as they gather. An Entry starts as {0}. */
#ifndef SESSION_ENTRY_H
#define SESSION_ENTRY_H

#include "base/buffer.h"
#include "base/source.h"

/* What errors call an entry. */
#define ENTRY_NAME "<entry>"

typedef struct {
    Buffer text; /* whole lines */
    size_t lines;
    size_t parsed_length;  /* how much of the text the parser has found incomplete */
    ptrdiff_t open_blocks; /* brackets, and `do` with no `end` yet */
    bool is_in_else_if;    /* whose `do` goes on with the block that is open */
    bool could_end_here;   /* as far as its last token says */
    bool has_tokens;
    bool has_code; /* anything that a homework would not have */
} Entry;

void entry_add_line(Entry *entry, const Source *line);

/* Parsing a long entry anew after each line would take quadratic time. So it is parsed only where
 * it could end, and whenever it has doubled, to find a mistake that leaves a bracket open. */
bool entry_is_worth_parsing(const Entry *entry);

/* Whether the text is blank, or has the tokens of whole pairs and no others. */
bool entry_looks_like_homework(const Source *text);

void entry_clear(Entry *entry);

#endif
