/* The help of every word of the language, gathered from the tables that define the words. */
#ifndef LANG_HELP_H
#define LANG_HELP_H

#include "lang/help_entry.h"

#include <stddef.h>

typedef enum { HELP_KEYWORDS, HELP_BUILTINS, HELP_SETTINGS, HELP_SECTION_COUNT } HelpSection;

/* One entry of a section after another, then NULL. A name can be in several sections. */
const HelpEntry *help_entry(HelpSection section, size_t index);

#endif
