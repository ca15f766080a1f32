/* What `set` changes. */
#ifndef LANG_SETTINGS_H
#define LANG_SETTINGS_H

#include "base/random.h"
#include "core/reduce.h"
#include "lang/help_entry.h"
#include "lang/value/value.h"

typedef struct {
    Reducer reducer;
    Random random; /* starts again from the rules' seed whenever that is set */
    int64_t state_limit;
    int64_t try_limit;
} Settings;

/* The puzzle's rules, and a fresh seed. */
Settings settings_default(Progress *progress);

bool settings_set(Settings *settings, const char *name, Value value, Error *error);

/* The same from "NAME=VALUE", as on a command line. Errors are ERROR_USAGE. */
bool settings_assign(Settings *settings, const char *assignment, Error *error);

/* Shows, in the hint of an error, how that setting is written. */
void settings_hint(const char *name, Error *error);

/* Every setting, each as the statement that would set it. */
void settings_append(Buffer *buffer, const Settings *settings);

/* The help of one setting after another, then NULL. */
const HelpEntry *settings_help(size_t index);

#endif
