/* File names for people. */
#ifndef COURSE_SHEETS_STEMS_H
#define COURSE_SHEETS_STEMS_H

#include "base/hash_index.h"
#include "base/memory.h"

#include <wchar.h>

typedef struct {
    wchar_t *folded; /* from name_fold() */
    size_t uses;
} Stem;

/* Those that have been handed out. It starts as {0}. */
typedef struct {
    ARRAY(Stem) taken;
    HashIndex index;
} Stems;

/* A file name without its extension: "Ana Díaz" gets "Ana-Díaz", and her namesake "Ana-Díaz-2".
 * The name comes from name_clean(). No stem holds a dot or a slash, and no two differ only in case.
 */
char *stems_take(Stems *stems, const char *name);

void stems_free(Stems *stems);

#endif
