/* The built-ins for choosing one's own way through a reduction. A path is a string like "LLR". */
#include "lang/builtins/builtin.h"

#include "base/interrupt.h"
#include "explore/graph/graph.h"
#include "lang/value/list.h"

static Value value_from_path(const Path *path, Error *error)
{
    Buffer text = {0};
    path_append_text(&text, path);
    Value value = value_string(buffer_text(&text), text.length, error);
    buffer_free(&text);
    return value;
}

/* Reads the second argument, which must lead to some part of the first. */
static bool read_path(const Call *call, Path *path)
{
    const String *text = call->arguments[1].string;
    if (!path_from_text(text->text, text->length, path)) {
        error_set(call->error, ERROR_RUNTIME, "\"%.40s\" is not a path", text->text);
        error_hint(call->error,
                   "a path is the turns from the root, such as \"LLR\"; \"\" is the root");
        return false;
    }
    if (!path_follow(call->number, path)) {
        error_set(call->error, ERROR_RUNTIME, "the path \"%s\" goes on past a regular number",
                  text->text);
        return false;
    }
    return true;
}

static Value run_redexes(const Call *call)
{
    const Rules *rules = &call->settings->reducer.rules;
    List *paths = list_new();
    Redex redex;
    bool is_found = redex_first(call->number, rules, &redex);
    while (is_found && interrupt_check(call->error) &&
           list_append(paths, value_from_path(&redex.path, call->error), call->error)) {
        is_found = redex_next(call->number, rules, &redex);
    }
    return list_finish(paths, !is_found);
}

static Value run_fire(const Call *call)
{
    Path path;
    Redex redex;
    if (!read_path(call, &path)) {
        return NO_VALUE;
    }
    if (!redex_at(call->number, &call->settings->reducer.rules, &path, &redex)) {
        error_set(call->error, ERROR_RUNTIME, "nothing can explode or split at \"%s\"",
                  call->arguments[1].string->text);
        error_hint(call->error, "redexes(x) lists the paths that can fire");
        return NO_VALUE;
    }
    Event event;
    return value_from_number(
        step_fire(call->number, &call->settings->reducer.rules, &redex, &event, call->error));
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
    return value_from_path(&path, call->error);
}

static Value run_left_of(const Call *call)
{
    return neighbour(call, SIDE_LEFT);
}

static Value run_right_of(const Call *call)
{
    return neighbour(call, SIDE_RIGHT);
}

static Value list_normal_forms(const Graph *graph, Error *error)
{
    if (!graph->is_whole) {
        error_set_limit(error, "the reduction graph has", graph->states.count, "state");
        error_hint(error,
                   "`set states = N` changes the limit, and `graph` shows what is known within it");
        return NO_VALUE;
    }
    List *forms = list_new();
    bool is_complete = true;
    for (size_t i = 0; is_complete && i < graph->normal_forms.count; i++) {
        const Number *form = graph->states.items[graph->normal_forms.items[i]].number;
        is_complete = list_append(forms, value_of_number(form), error);
    }
    return list_finish(forms, is_complete);
}

static Value run_normal_forms(const Call *call)
{
    Graph graph;
    const Settings *settings = call->settings;
    if (!graph_explore(&graph, call->number, &settings->reducer, (size_t)settings->state_limit,
                       call->error)) {
        return NO_VALUE;
    }
    Value forms = list_normal_forms(&graph, call->error);
    graph_free(&graph);
    return forms;
}

const Builtin path_builtins[] = {
    {{"redexes", "redexes(x)", "The paths of all that could explode or split, from left to right.",
      "redexes([10,[1,12]])", "{\"L\", \"RR\"}"},
     .run = run_redexes,
     .parameters = {TAKES_NUMBER},
     .trait = TRAIT_WANTS_UNREDUCED},
    {{"fire", "fire(x, path)", "The number after the step at that path, whatever its priority.",
      "fire([10,[1,12]], \"RR\")", "[10,[1,[6,6]]]"},
     .run = run_fire,
     .parameters = {TAKES_NUMBER, TAKES_STRING}},
    {{"at", "at(x, path)", "The part of the number at that path.", "at([[1,[2,3]],4], \"LR\")",
      "[2,3]"},
     .run = run_at,
     .trait = TRAIT_GIVES_NUMBER,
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
    {{"normal_forms", "normal_forms(x)", "Every reduced number that some order of steps leads to.",
      "normal_forms([10,11])", "{[[5,5],[5,6]]}"},
     .run = run_normal_forms,
     .parameters = {TAKES_NUMBER},
     .trait = TRAIT_WANTS_UNREDUCED},
    {.run = NULL},
};
