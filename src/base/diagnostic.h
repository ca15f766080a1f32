/* Showing people where something is wrong. */
#ifndef BASE_DIAGNOSTIC_H
#define BASE_DIAGNOSTIC_H

#include "base/writer.h"

/* The error's place, its message, the line that it quotes, its detail and its hint. */
void diagnostic_write(Writer *out, const Error *error);

/* The line of a place, made printable and cut to fit, and its underline. */
void diagnostic_quote_place(Writer *out, const Place *place);

#endif
