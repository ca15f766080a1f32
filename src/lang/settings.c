#include "lang/settings.h"

#include "base/integer.h"
#include "base/memory.h"
#include "base/spelling.h"
#include "core/strategy.h"

#include <inttypes.h>
#include <string.h>

typedef enum { DEPTH, SPLIT, STRATEGY, SEED, STEPS, STATES, TRIES, SETTING_COUNT } SettingId;

typedef struct {
    HelpEntry help;
    int64_t lowest;
    int64_t highest;
} Setting;

static const Setting table[SETTING_COUNT] = {
    [DEPTH] = {{"depth", "set depth = 4", "A pair inside this many pairs explodes.",
                "set depth = 2; [1,2] + [[3,4],5]", "[[1,5],[0,9]]"},
               1,
               MAX_NESTING},
    [SPLIT] = {{"split", "set split = 10", "A regular number this large splits.",
                "set split = 5; reduce([7,1])", "[[3,4],1]"},
               2,
               INT64_MAX},
    [STRATEGY] = {{"strategy", "set strategy = \"puzzle\"",
                   "Which redex fires first: puzzle, leftmost, rightmost, split-first or random.",
                   "set strategy = \"rightmost\"; next([10,11])", "[10,[5,6]]"},
                  0,
                  STRATEGY_COUNT - 1},
    [SEED] = {{"seed", "set seed = N",
               "Fixes random() and the random strategy, which otherwise vary from run to run.",
               "set seed = 7; let a = random(); set seed = 7; a == random()", "true"},
              0,
              INT64_MAX},
    [STEPS] = {{"steps", "set steps = 10000000", "The most steps that one reduction may take.",
                "set steps = 1; reduce(10)", "[5,5]"},
               0,
               INT64_MAX},
    [STATES] = {{"states", "set states = 100000",
                 "The most states that graph and normal_forms explore.",
                 "set states = 4; normal_forms([10,11])", "{[[5,5],[5,6]]}"},
                1,
                100000000},
    [TRIES] = {{"tries", "set tries = 10000", "The most candidates that find tries.",
                "set tries = 5; find a where mag(a) > 0", NULL},
               1,
               INT64_MAX},
};

Settings settings_default(Progress *progress)
{
    Settings settings = {
        .reducer = {.rules = puzzle_rules, .progress = progress},
        .random = {random_fresh_seed()},
        .state_limit = 100000,
        .try_limit = 10000,
    };
    settings.reducer.rules.seed = settings.random.state;
    return settings;
}

static void read_values(const Settings *settings, int64_t values[SETTING_COUNT])
{
    const Rules *rules = &settings->reducer.rules;
    values[DEPTH] = rules->depth;
    values[SPLIT] = rules->threshold;
    values[STRATEGY] = rules->strategy - strategies;
    values[SEED] = (int64_t)rules->seed;
    values[STEPS] = rules->step_limit;
    values[STATES] = settings->state_limit;
    values[TRIES] = settings->try_limit;
}

static void store(Settings *settings, SettingId id, int64_t value)
{
    int64_t values[SETTING_COUNT];
    read_values(settings, values);
    values[id] = value;
    Rules *rules = &settings->reducer.rules;
    rules->depth = values[DEPTH];
    rules->threshold = values[SPLIT];
    rules->strategy = &strategies[values[STRATEGY]];
    rules->seed = (uint64_t)values[SEED];
    rules->step_limit = values[STEPS];
    settings->state_limit = values[STATES];
    settings->try_limit = values[TRIES];
    if (id == SEED) {
        settings->random = (Random){(uint64_t)value};
    }
}

static bool find_setting(const char *name, SettingId *id, Error *error)
{
    Spelling spelling = {.typed = name};
    for (*id = 0; *id < SETTING_COUNT; (*id)++) {
        if (strcmp(name, table[*id].help.name) == 0) {
            return true;
        }
        spelling_offer(&spelling, table[*id].help.name);
    }
    error_set(error, ERROR_RUNTIME, "there is no setting '%s'", name);
    if (spelling.closest) {
        error_hint(error, "did you mean '%s'?", spelling.closest);
    } else {
        error_hint(error, "`set` alone lists the settings, and `let` binds a name of your own");
    }
    return false;
}

static bool set_strategy(Settings *settings, Value value, Error *error)
{
    Buffer names = {0};
    for (StrategyId strategy = 0; strategy < STRATEGY_COUNT; strategy++) {
        if (value.type == VALUE_STRING &&
            strcmp(value.string->text, strategies[strategy].name) == 0) {
            store(settings, STRATEGY, strategy);
            buffer_free(&names);
            return true;
        }
        buffer_printf(&names, "%s\"%s\"", strategy > 0 ? ", " : "", strategies[strategy].name);
    }
    error_set(error, ERROR_RUNTIME, "the strategy is one of %s", buffer_text(&names));
    buffer_free(&names);
    return false;
}

bool settings_set(Settings *settings, const char *name, Value value, Error *error)
{
    SettingId id = DEPTH;
    if (!find_setting(name, &id, error)) {
        return false;
    }
    if (id == STRATEGY) {
        return set_strategy(settings, value, error);
    }
    const Setting *setting = &table[id];
    if (value.type == VALUE_INTEGER && value.integer >= setting->lowest &&
        value.integer <= setting->highest) {
        store(settings, id, value.integer);
        return true;
    }
    if (setting->highest == INT64_MAX) {
        error_set(error, ERROR_RUNTIME, "%s is an integer, %" PRId64 " or more", name,
                  setting->lowest);
    } else {
        error_set(error, ERROR_RUNTIME, "%s is an integer from %" PRId64 " to %" PRId64, name,
                  setting->lowest, setting->highest);
    }
    return false;
}

/* On a command line, quotes around a string are optional. */
static Value value_from_word(const char *word, Error *error)
{
    size_t length = strlen(word);
    int64_t integer = 0;
    if (integer_from_digits(word, length, &integer)) {
        return value_integer(integer);
    }
    bool is_quoted = length >= 2 && word[0] == '"' && word[length - 1] == '"';
    return is_quoted ? value_string(word + 1, length - 2, error)
                     : value_string(word, length, error);
}

bool settings_assign(Settings *settings, const char *assignment, Error *error)
{
    const char *equals = strchr(assignment, '=');
    if (!equals) {
        error_set(error, ERROR_USAGE, "--set takes NAME=VALUE, not '%s'", assignment);
        return false;
    }
    char *name = memory_copy_text(assignment, (size_t)(equals - assignment));
    Value value = value_from_word(equals + 1, error);
    bool is_set = value_exists(value) && settings_set(settings, name, value, error);
    if (!is_set) {
        error->class = ERROR_USAGE;
    }
    value_release(value);
    free(name);
    return is_set;
}

void settings_hint(const char *name, Error *error)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (strcmp(name, table[id].help.name) == 0) {
            error_hint(error, "for example: %s", table[id].help.signature);
        }
    }
}

void settings_append(Buffer *buffer, const Settings *settings)
{
    int64_t values[SETTING_COUNT];
    read_values(settings, values);
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (id == STRATEGY) {
            buffer_printf(buffer, "set strategy = \"%s\"\n", strategies[values[id]].name);
        } else {
            buffer_printf(buffer, "set %s = %" PRId64 "\n", table[id].help.name, values[id]);
        }
    }
}

const HelpEntry *settings_help(size_t index)
{
    return index < SETTING_COUNT ? &table[index].help : NULL;
}
