/* The built-ins for choosing one's own way through a reduction. A path is a string like "LLR". */
#include "lang/builtins/builtin.h"

#include "explore/graph/survey.h"
#include "lang/machine/user_rule.h"
#include "lang/value/list.h"
#include "lang/value/string.h"
#include "lang/value/value_text.h"

Value value_from_path(const Path *path)
{
    Buffer text = {0};
    path_append_text(&text, path);
    return string_from_buffer(&text, &(Error){0}); /* it is far too short to fail */
}

bool value_to_path(Value text, const Number *number, Path *path, Error *error)
{
    if (text.type != VALUE_STRING ||
        !path_from_text(text.string->text, text.string->length, path)) {
        value_fail(error, "this is not a path:", text);
        error_hint(error, "a path is the turns from the root, such as \"LLR\"; \"\" is the root");
        return false;
    }
    if (!path_follow(number, path)) {
        error_set(error, ERROR_RUNTIME, "the path \"%.*s\" goes on past a regular number",
                  (int)text.string->length, text.string->text);
        return false;
    }
    return true;
}

static bool read_path(const Call *call, Path *path)
{
    return value_to_path(call->arguments[1], call->number, path, call->error);
}

static Value run_redexes(const Call *call)
{
    const Rules *rules = &call_settings(call)->reducer.rules;
    List *paths = list_new(0);
    Redex redex = {0};
    bool is_found = redex_first(call->number, rules, &redex);
    while (is_found && interrupt_check(call->error) &&
           list_append(paths, value_from_path(&redex.path), call->error)) {
        is_found = redex_next(call->number, rules, &redex);
    }
    return list_finish(paths, !is_found);
}

static Value run_fire(const Call *call)
{
    Path path;
    Redex redex = {0};
    if (!read_path(call, &path)) {
        return NO_VALUE;
    }
    if (!redex_at(call->number, &call_settings(call)->reducer.rules, &path, &redex)) {
        value_fail(call->error, "nothing can explode or split at", call->arguments[1]);
        error_hint(call->error, "redexes(x) lists the paths that can fire");
        return NO_VALUE;
    }
    return value_from_number(
        reduce_one_step(&call_settings(call)->reducer, call->number, &redex, true, call->error));
}

static Value run_at(const Call *call)
{
    Path path;
    if (!read_path(call, &path)) {
        return NO_VALUE;
    }
    return value_of_number(path_follow(call->number, &path));
}

static Value neighbour(const Call *call, Side side)
{
    Path path;
    if (!read_path(call, &path)) {
        return NO_VALUE;
    }
    if (!path_to_neighbour(call->number, &path, side)) {
        return value_boolean(false);
    }
    return value_from_path(&path);
}

static Value run_left_of(const Call *call)
{
    return neighbour(call, SIDE_LEFT);
}

static Value run_right_of(const Call *call)
{
    return neighbour(call, SIDE_RIGHT);
}

static Value run_paths(const Call *call)
{
    List *paths = list_new(number_leaf_count(call->number));
    Path path = {0};
    path_descend(call->number, &path, SIDE_LEFT);
    bool has_more = true;
    while (has_more && interrupt_check(call->error) &&
           list_append(paths, value_from_path(&path), call->error)) {
        has_more = path_to_neighbour(call->number, &path, SIDE_RIGHT);
    }
    return list_finish(paths, !has_more);
}

static Value run_normal_forms(const Call *call)
{
    Reducer reducer = call_settings(call)->reducer;
    if (call->count == 2) {
        reducer.rules.system = &user_rule(call->machine, call->arguments[1])->system;
    }
    size_t limit = (size_t)settings_integer(call_settings(call), SETTING_STATES);
    Lines forms = {0};
    bool is_complete = find_normal_forms(call->number, &reducer, limit, &forms, call->error);
    List *list = list_new(forms.count);
    for (size_t i = 0; is_complete && i < forms.count; i++) {
        is_complete = list_append(list, value_of_number(forms.items[i]), call->error);
    }
    lines_free(&forms);
    return list_finish(list, is_complete);
}

const Builtin path_builtins[] = {
    {{"redexes", "redexes(x)", "The paths of all that could explode or split, from left to right.",
      "redexes([10,[1,12]])", "{\"L\", \"RR\"}"},
     .run = run_redexes,
     .parameters = {TAKES_NUMBER},
     .wants_unreduced = true},
    {{"fire", "fire(x, path)", "The number after the step at that path, whatever its priority.",
      "fire([10,[1,12]], \"RR\")", "[10,[1,[6,6]]]"},
     .run = run_fire,
     .parameters = {TAKES_NUMBER, TAKES_STRING}},
    {{"at", "at(x, path)", "The part of the number at that path.", "at([[1,[2,3]],4], \"LR\")",
      "[2,3]"},
     .run = run_at,
     .parameters = {TAKES_NUMBER, TAKES_STRING}},
    {{"left_of", "left_of(x, path)",
      "The path of the nearest regular number on the left, or false.", "left_of([[1,2],3], \"R\")",
      "LR"},
     .run = run_left_of,
     .parameters = {TAKES_NUMBER, TAKES_STRING}},
    {{"right_of", "right_of(x, path)",
      "The path of the nearest regular number on the right, or false.",
      "right_of([[1,2],3], \"R\")", "false"},
     .run = run_right_of,
     .parameters = {TAKES_NUMBER, TAKES_STRING}},
    {{"paths", "paths(x)", "The paths of the regular numbers, from left to right.",
      "paths([[1,2],3])", "{\"LL\", \"LR\", \"R\"}"},
     .run = run_paths,
     .parameters = {TAKES_NUMBER}},
    {{"normal_forms", "normal_forms(x) or normal_forms(x, f)",
      "Every reduced number that some order of steps leads to; or the same in the system f.",
      "normal_forms([10,11])", "{[[5,5],[5,6]]}"},
     .run = run_normal_forms,
     .parameters = {TAKES_NUMBER, TAKES_FUNCTION},
     .arity = ARITY_LAST_OPTIONAL,
     .wants_unreduced = true},
    {.run = NULL},
};
