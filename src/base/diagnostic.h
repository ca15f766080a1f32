/* Showing people where something is wrong. */
#ifndef BASE_DIAGNOSTIC_H
#define BASE_DIAGNOSTIC_H

#include "base/writer.h"

/* The error's place, its message, the line that it quotes, its detail and its hint. */
void diagnostic_write(Writer *out, const Error *error);

/* The line that holds the start of `span`, made printable and cut to fit, and its underline. */
void diagnostic_quote(Writer *out, const Source *source, Span span);

/* The same for the place of an error that has one. */
void diagnostic_quote_place(Writer *out, const Place *place);

/* A line with ^~~~ from that column, counted from 0. */
void diagnostic_underline(Writer *out, size_t column, size_t width);

#endif
