/* What `help`, completion and the reference say about one word of the language. */
#ifndef LANG_HELP_ENTRY_H
#define LANG_HELP_ENTRY_H

typedef struct {
    const char *name;
    const char *signature;
    const char *summary; /* a sentence */
    const char *example; /* one line of code, which the tests run */
    const char *result;  /* what it prints; NULL if that is too long to quote */
} HelpEntry;

#endif
