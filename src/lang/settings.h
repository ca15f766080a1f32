/* What `set` changes. */
#ifndef LANG_SETTINGS_H
#define LANG_SETTINGS_H

#include "base/random.h"
#include "base/writer.h"
#include "core/reduce.h"
#include "lang/help_entry.h"
#include "lang/value/value.h"

typedef struct Machine Machine;

typedef enum {
    SETTING_DEPTH,
    SETTING_SPLIT,
    SETTING_STRATEGY, /* from here to the mistake are the pieces of the rules */
    SETTING_HALVES,
    SETTING_NEIGHBOUR,
    SETTING_WEIGHTS,
    SETTING_MISTAKE,
    SETTING_SEED,
    SETTING_STEPS,
    SETTING_STATES,
    SETTING_TRIES,
    SETTING_COUNT
} SettingId;

/* The rules borrow from the values, so a copy of the rules needs a settings_copy() beside it. */
typedef struct {
    Value values[SETTING_COUNT]; /* NO_VALUE for a piece that is the puzzle's */
    Reducer reducer;             /* its rules follow from those */
    Random random;               /* starts again whenever the seed is set */
    uint64_t times_seeded;
    bool has_ceilings; /* the limits on work can only be lowered */
    Machine *machine;  /* calls the pieces that are functions; NULL if there can be none */
} Settings;

/* The puzzle's rules, and a fresh seed. */
Settings settings_default(Progress *progress);
Settings settings_copy(const Settings *settings);
void settings_free(Settings *settings);

static inline int64_t settings_integer(const Settings *settings, SettingId id)
{
    return settings->values[id].integer;
}

bool settings_set(Settings *settings, const char *name, Value value, Error *error);

/* The same from "NAME=VALUE", as on a command line. Errors are ERROR_USAGE. */
bool settings_assign(Settings *settings, const char *assignment, Error *error);

/* Sets the strategy or the mistake, whichever `variant` is, and clears the other. */
bool settings_vary(Settings *settings, Value variant, Error *error);

/* Back to the defaults; or only the pieces of the rules. */
void settings_reset(Settings *settings);
void settings_reset_pieces(Settings *settings);

/* Shows, in the hint of an error, how that setting is written. */
void settings_hint(const char *name, Error *error);

/* One setting, or each if `name` is NULL, as the statement that would set it. */
bool settings_write(Writer *out, const Settings *settings, const char *name, Error *error);

/* The help of one setting after another, then NULL. */
const HelpEntry *settings_help(size_t index);

/* The strings that a setting takes, one after another, then NULL. The first is the puzzle's. */
const char *settings_choice(SettingId id, size_t index);

#endif
