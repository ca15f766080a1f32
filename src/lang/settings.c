#include "lang/settings.h"

#include "base/bounds.h"
#include "base/integer.h"
#include "base/spelling.h"
#include "core/strategy.h"
#include "lang/machine/user_rule.h"
#include "lang/value/string.h"
#include "lang/value/value_text.h"
#include "mistakes/mistake.h"
#include "text/number_text.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    HelpEntry help;
    int64_t usual; /* these three are for an integer */
    int64_t lowest;
    int64_t highest;
    size_t arity; /* of a function that may stand for it, or 0 */
} Setting;

static const Setting table[SETTING_COUNT] = {
    [SETTING_DEPTH] = {{"depth", "set depth = 4", "A pair inside this many pairs explodes.",
                        "set depth = 2; [1,2] + [[3,4],5]", "[[1,5],[0,9]]"},
                       .usual = PUZZLE_DEPTH,
                       .lowest = 1,
                       .highest = MAX_NESTING},
    [SETTING_SPLIT] = {{"split", "set split = 10", "A regular number this large splits.",
                        "set split = 5; reduce([7,1])", "[[3,4],1]"},
                       .usual = PUZZLE_THRESHOLD,
                       .lowest = 2,
                       .highest = INT64_MAX},
    [SETTING_STRATEGY] = {{"strategy", "set strategy = \"puzzle\"",
                           "Which redex fires first: puzzle, leftmost, rightmost, split-first, "
                           "random, or a function from the number to a path.",
                           "set strategy = fn(x) = redexes(x)[-1]; next([10,11])", "[10,[5,6]]"},
                          .arity = 1},
    [SETTING_HALVES] = {{"halves", "set halves = \"puzzle\"",
                         "What a regular number splits into: a function from it to a pair.",
                         "set halves = fn(n) = [n - 9, 9]; reduce(11)", "[2,9]"},
                        .arity = 1},
    [SETTING_NEIGHBOUR] =
        {{"neighbour", "set neighbour = \"puzzle\"",
          "Where an exploded value goes: a function from the number, the pair's path and \"L\" or "
          "\"R\" to a regular number's path, or false.",
          "set neighbour = fn(x, path, side) = \"R\"; reduce([[[[[1,2],0],0],0],0])",
          "[[[[0,0],0],0],3]"},
         .arity = 3},
    [SETTING_WEIGHTS] =
        {.help = {"weights", "set weights = [3,2]",
                  "What the left and the right of a pair count for in its magnitude.",
                  "set weights = [10,1]; mag([4,2])", "42"}},
    [SETTING_MISTAKE] = {.help = {"mistake", "set mistake = \"none\"",
                                  "A known mistake to make in each step, or in the magnitude.",
                                  "set mistake = \"split-above-ten\"; reduce([10,11])",
                                  "[10,[5,6]]"}},
    [SETTING_SEED] =
        {{"seed", "set seed = N",
          "Fixes random() and the random strategy, which otherwise vary from run to run.",
          "set seed = 7; let a = random(); set seed = 7; a == random()", "true"},
         .highest = INT64_MAX},
    [SETTING_STEPS] = {{"steps", "set steps = 10000000",
                        "The most steps that one reduction may take.", "set steps = 1; reduce(10)",
                        "[5,5]"},
                       .usual = USUAL_STEP_LIMIT,
                       .highest = INT64_MAX},
    [SETTING_STATES] = {{"states", "set states = 100000",
                         "The most states that graph and normal_forms explore.",
                         "set states = 4; normal_forms([10,11])", "{[[5,5],[5,6]]}"},
                        .usual = 100000,
                        .lowest = 1,
                        .highest = 100000000},
    [SETTING_TRIES] = {{"tries", "set tries = 10000", "The most candidates that find tries.",
                        "set tries = 5; find a where mag(a) > 0", NULL},
                       .usual = 10000,
                       .lowest = 1,
                       .highest = INT64_MAX},
};

static bool is_piece(SettingId id)
{
    return id >= SETTING_STRATEGY && id <= SETTING_MISTAKE;
}

const char *settings_choice(SettingId id, size_t index)
{
    if (id == SETTING_STRATEGY) {
        return index < STRATEGY_COUNT ? strategies[index].name : NULL;
    }
    if (index == 0 && is_piece(id)) {
        return id == SETTING_MISTAKE ? "none" : "puzzle";
    }
    MistakeSet choices = id == SETTING_MISTAKE ? mistakes_of_rules() : 0;
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        if (mistake_is_in(choices, i) && --index == 0) {
            return mistakes[i].form;
        }
    }
    return NULL;
}

static bool find_choice(SettingId id, Value value, size_t *index)
{
    for (*index = 0; value.type == VALUE_STRING && settings_choice(id, *index); ++*index) {
        if (string_is(value.string, settings_choice(id, *index))) {
            return true;
        }
    }
    return false;
}

static void derive_pieces(Rules *rules, const Settings *settings)
{
    const Value *values = settings->values;
    size_t choice = 0;
    if (values[SETTING_STRATEGY].type == VALUE_FUNCTION) {
        rules->strategy = &user_rule(settings->machine, values[SETTING_STRATEGY])->strategy;
    } else if (find_choice(SETTING_STRATEGY, values[SETTING_STRATEGY], &choice)) {
        rules->strategy = &strategies[choice];
    }
    if (value_exists(values[SETTING_HALVES])) {
        rules->halves = &user_rule(settings->machine, values[SETTING_HALVES])->halves;
    }
    if (value_exists(values[SETTING_NEIGHBOUR])) {
        rules->neighbour = &user_rule(settings->machine, values[SETTING_NEIGHBOUR])->neighbour;
    }
    for (Side side = SIDE_LEFT; value_exists(values[SETTING_WEIGHTS]) && side <= SIDE_RIGHT;
         side++) {
        rules->weights[side] = number_value(number_child(values[SETTING_WEIGHTS].pair, side));
    }
    if (find_choice(SETTING_MISTAKE, values[SETTING_MISTAKE], &choice)) {
        rules->mistake = settings_choice(SETTING_MISTAKE, choice);
        mistakes_apply(rules, mistake_named(rules->mistake));
    }
}

static void derive_rules(Settings *settings)
{
    Rules *rules = &settings->reducer.rules;
    *rules = puzzle_rules;
    rules->depth = settings_integer(settings, SETTING_DEPTH);
    rules->threshold = settings_integer(settings, SETTING_SPLIT);
    rules->seed = (uint64_t)settings_integer(settings, SETTING_SEED);
    rules->step_limit = settings_integer(settings, SETTING_STEPS);
    derive_pieces(rules, settings);
}

/* Takes `value` over. */
static void store(Settings *settings, SettingId id, Value value)
{
    value_store(&settings->values[id], value);
    derive_rules(settings);
    if (id == SETTING_SEED) {
        settings->random = (Random){(uint64_t)value.integer};
        settings->times_seeded++;
    }
}

void settings_reset(Settings *settings)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        value_store(&settings->values[id],
                    is_piece(id) ? NO_VALUE : value_integer(table[id].usual));
    }
    store(settings, SETTING_SEED, value_integer((int64_t)random_fresh_seed()));
}

Settings settings_default(Progress *progress)
{
    Settings settings = {.reducer = {.progress = progress}};
    settings_reset(&settings);
    return settings;
}

Settings settings_copy(const Settings *settings)
{
    for (SettingId id = SETTING_STRATEGY; is_piece(id); id++) {
        value_retain(settings->values[id]);
    }
    return *settings;
}

void settings_free(Settings *settings)
{
    for (SettingId id = SETTING_STRATEGY; is_piece(id); id++) {
        value_store(&settings->values[id], NO_VALUE);
    }
}

void settings_reset_pieces(Settings *settings)
{
    settings_free(settings);
    derive_rules(settings);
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

static bool check_integer(const Setting *setting, Value value, Error *error)
{
    if (value.type == VALUE_INTEGER && value.integer >= setting->lowest &&
        value.integer <= setting->highest) {
        return true;
    }
    if (setting->highest == INT64_MAX) {
        error_set(error, ERROR_RUNTIME, "%s is an integer, %" PRId64 " or more", setting->help.name,
                  setting->lowest);
    } else {
        error_set(error, ERROR_RUNTIME, "%s is an integer from %" PRId64 " to %" PRId64,
                  setting->help.name, setting->lowest, setting->highest);
    }
    return false;
}

static void append_choices(Buffer *text, SettingId id)
{
    for (size_t i = 0; settings_choice(id, i); i++) {
        buffer_printf(text, "%s\"%s\"", i > 0 ? ", " : "", settings_choice(id, i));
    }
}

static bool refuse_piece(SettingId id, Error *error)
{
    Buffer choices = {0};
    buffer_append(&choices, settings_choice(id, 1) ? "one of " : "");
    append_choices(&choices, id);
    if (table[id].arity > 0) {
        buffer_append(&choices, ", or a function of ");
        buffer_append_count(&choices, table[id].arity, "argument");
    } else if (id == SETTING_WEIGHTS) {
        buffer_append(&choices, ", or a pair of two integers");
    }
    error_set(error, ERROR_RUNTIME, "the %s %s %s", table[id].help.name,
              id == SETTING_WEIGHTS || id == SETTING_HALVES ? "are" : "is", choices.text);
    buffer_free(&choices);
    return false;
}

static bool set_piece(Settings *settings, SettingId id, Value value, Error *error)
{
    size_t choice = 0;
    bool is_choice = find_choice(id, value, &choice);
    bool is_function =
        value.type == VALUE_FUNCTION && table[id].arity > 0 &&
        (function_is_builtin(value.function) || value.function->arity == table[id].arity);
    bool is_weights =
        id == SETTING_WEIGHTS && value.type == VALUE_PAIR && number_height(value.pair) == 1;
    if (!is_choice && !is_function && !is_weights) {
        return refuse_piece(id, error);
    }
    store(settings, id, is_choice && choice == 0 ? NO_VALUE : value_retain(value));
    return true;
}

bool settings_set(Settings *settings, const char *name, Value value, Error *error)
{
    SettingId id = 0;
    if (!find_setting(name, &id, error)) {
        return false;
    }
    if (is_piece(id)) {
        return set_piece(settings, id, value, error);
    }
    if (!check_integer(&table[id], value, error)) {
        return false;
    }
    bool is_limit = id == SETTING_STEPS || id == SETTING_STATES || id == SETTING_TRIES;
    if (!(settings->has_ceilings && is_limit && value.integer > settings_integer(settings, id))) {
        store(settings, id, value);
    }
    return true;
}

bool settings_vary(Settings *settings, Value variant, Error *error)
{
    size_t choice = 0;
    bool is_mistake = find_choice(SETTING_MISTAKE, variant, &choice);
    store(settings, is_mistake ? SETTING_STRATEGY : SETTING_MISTAKE, NO_VALUE);
    if (set_piece(settings, is_mistake ? SETTING_MISTAKE : SETTING_STRATEGY, variant, error)) {
        return true;
    }
    Buffer names = {0};
    append_choices(&names, SETTING_MISTAKE);
    error_hint(error, "or name a mistake: %s", buffer_text(&names));
    buffer_free(&names);
    return false;
}

/* On a command line, quotes around a string are optional. */
static Value value_from_word(const char *word, Error *error)
{
    Source source = source_from_string("--set", word);
    int64_t integer = 0;
    if (integer_from_digits(word, source.length, &integer)) {
        return value_integer(integer);
    }
    if (word[0] == '[') {
        return value_from_number(number_parse(&source, error));
    }
    bool is_quoted = source.length >= 2 && word[0] == '"' && word[source.length - 1] == '"';
    return is_quoted ? value_string(word + 1, source.length - 2, error)
                     : value_string(word, source.length, error);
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

static bool write_setting(Writer *out, const Settings *settings, SettingId id, Error *error)
{
    if (!value_exists(settings->values[id])) {
        buffer_printf(&out->text, "%s\n", table[id].help.signature);
        return true;
    }
    buffer_printf(&out->text, "set %s = ", table[id].help.name);
    bool is_written = value_write_source(out, settings->values[id], error);
    buffer_append_char(&out->text, '\n');
    return is_written;
}

bool settings_write(Writer *out, const Settings *settings, const char *name, Error *error)
{
    SettingId id = 0;
    if (name) {
        return find_setting(name, &id, error) && write_setting(out, settings, id, error);
    }
    while (id < SETTING_COUNT && write_setting(out, settings, id, error)) {
        id++;
    }
    return id == SETTING_COUNT;
}

const HelpEntry *settings_help(size_t index)
{
    return index < SETTING_COUNT ? &table[index].help : NULL;
}
