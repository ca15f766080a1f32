/* The limits on numbers, programs and files. docs/limits.md lists them for users. */
#ifndef BASE_BOUNDS_H
#define BASE_BOUNDS_H

enum {
    MAX_NESTING = 1000,             /* levels of source, of a number, or of lists in lists */
    MAX_LEAVES = 1000000,           /* regular numbers in one snailfish number */
    MAX_LIST_ITEMS = 20000000,      /* items in a list, nested ones too; lines of a homework */
    MAX_STRING_BYTES = 10000000,    /* bytes in a string value */
    MAX_TEXT_BYTES = 128000000,     /* bytes in a file that is read whole, or in one line */
    MAX_CALL_DEPTH = 1000000,       /* calls in progress */
    MAX_VALUES_IN_CALLS = 20000000, /* their arguments, locals and unfinished expressions */
    MAX_KEPT_STATE_LEVELS = 2500000 /* levels of pairs, over all the states that `steps` keeps */
};

#endif
