/* Finding the name that a misspelt one was meant to be. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include <stdbool.h>
#include <stddef.h>

/* Start one as {.typed = name}, offer it every candidate, then read `closest`. */
typedef struct {
    const char *typed;
    const char *closest; /* NULL while nothing is close enough */
    size_t distance;
} Spelling;

void spelling_offer(Spelling *spelling, const char *candidate);

/* Whether `list`, whose words each stand between two spaces, has this one. */
bool spelling_is_listed(const char *word, size_t length, const char *list);

#endif
