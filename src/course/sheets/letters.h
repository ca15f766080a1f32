/* Letters as people tell them apart, however they were typed. The C library's view of them depends
 * on the locale, and a class must get the same files and seeds everywhere. */
#ifndef COURSE_SHEETS_LETTERS_H
#define COURSE_SHEETS_LETTERS_H

#include <stddef.h>
#include <stdint.h>

typedef enum { ACCENTS_COUNT, ACCENTS_IGNORED } Accents;

/* A hash of valid UTF-8, wide enough to stand for it. Case plays no part, nor whether a letter and
 * its accents are one character or several. */
uint64_t letters_key(const char *text, size_t length, Accents accents);

#endif
