/* Named text, and places in it. A Source borrows its name and its text. */
#ifndef BASE_SOURCE_H
#define BASE_SOURCE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    const char *text; /* not NUL-terminated: a source may be one line of a larger one */
    size_t length;
    size_t first_line; /* the number, from 1, of the line on which `text` starts */
} Source;

/* The bytes of a source from `start` up to, but without, `end`. */
typedef struct {
    size_t start;
    size_t end;
} Span;

Source source_from_string(const char *name, const char *text);

/* Whether the bytes in `span` are just those of `word`. */
bool source_spells(const Source *source, Span span, const char *word);

/* Moves the first line of `rest` into `line`, without its LF, CRLF or CR. False at the end. */
bool source_take_line(Source *rest, Source *line);

/* The line that holds the byte at `offset`. The end of the text belongs to the last line. */
Source source_line_at(const Source *source, size_t offset);

#endif
