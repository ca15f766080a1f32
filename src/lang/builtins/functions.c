/* The built-ins that call functions, and run other people's code. */
#include "lang/builtins/builtin.h"
#include "lang/value/list.h"
#include "lang/value/string.h"
#include "lang/value/value_text.h"

static Value run_map(const Call *call)
{
    Value sequence = call->arguments[0];
    List *results = list_new(sequence_count(sequence));
    bool goes_on = true;
    for (size_t i = 0; goes_on && i < sequence_count(sequence); i++) {
        Value item = sequence_get(sequence, i);
        Value result = machine_call(call->machine, call->arguments[1], &item, 1);
        goes_on = list_append(results, result, call->error);
        value_release(item);
    }
    return list_finish(results, goes_on);
}

static bool keep_if_wanted(const Call *call, List *kept, Value item)
{
    Value is_wanted = machine_call(call->machine, call->arguments[1], &item, 1);
    if (is_wanted.type == VALUE_BOOLEAN) {
        return !is_wanted.boolean || list_append(kept, value_retain(item), call->error);
    }
    if (value_exists(is_wanted)) {
        value_fail(call->error, "the function for filter must give a boolean, but it gave",
                   is_wanted);
        value_release(is_wanted);
    }
    return false;
}

static Value run_filter(const Call *call)
{
    Value sequence = call->arguments[0];
    List *kept = list_new(0);
    bool goes_on = true;
    for (size_t i = 0; goes_on && i < sequence_count(sequence); i++) {
        Value item = sequence_get(sequence, i);
        goes_on = keep_if_wanted(call, kept, item);
        value_release(item);
    }
    return list_finish(kept, goes_on);
}

static Value run_fold(const Call *call)
{
    Value sequence = call->arguments[0];
    Value so_far = value_retain(call->arguments[1]);
    for (size_t i = 0; value_exists(so_far) && i < sequence_count(sequence); i++) {
        Value arguments[] = {so_far, sequence_get(sequence, i)};
        value_store(&so_far, machine_call(call->machine, call->arguments[2], arguments, 2));
        value_release(arguments[1]);
    }
    return so_far;
}

/* What is spent comes out of the budget of any `try` around this one too. */
static Value call_within(Machine *machine, Value function, int64_t allowed)
{
    if (allowed >= machine->budget) {
        return machine_call(machine, function, NULL, 0);
    }
    int64_t rest = machine->budget - allowed - 1;
    int64_t outer_whole = machine->whole_budget;
    machine->budget = allowed + 1; /* the call of the function itself is free */
    machine->whole_budget = allowed;
    Value result = machine_call(machine, function, NULL, 0);
    machine->budget = rest + (machine->budget > 0 ? machine->budget : 0);
    machine->whole_budget = outer_whole;
    return result;
}

static Value run_try(const Call *call)
{
    Error *error = call->error;
    int64_t allowed = call->count == 2 ? call->arguments[1].integer : INT64_MAX;
    if (allowed < 0) {
        error_set(error, ERROR_RUNTIME, "try allows 0 or more calls and rounds");
        return NO_VALUE;
    }
    Value result = call_within(call->machine, call->arguments[0], allowed);
    bool has_succeeded = value_exists(result);
    if (!has_succeeded) {
        /* Ctrl-C, and the end of an outer budget, are not this one's to catch. */
        if (error->class == ERROR_INTERRUPTED || call->machine->budget < 0) {
            return NO_VALUE;
        }
        Buffer message = {0};
        buffer_append(&message, error->message);
        error_clear(error);
        result = string_from_buffer(&message, error);
    }
    Value outcome[] = {value_boolean(has_succeeded), result};
    return list_of(outcome, COUNT_OF(outcome), error);
}

static Value run_run(const Call *call)
{
    char *path = string_copy_text(call->arguments[0].string);
    Value names = machine_run_foreign(call->machine, path);
    free(path);
    return names;
}

const Builtin function_builtins[] = {
    {{"map", "map(xs, f)", "What f gives for each item.", "map({[1,2], [3,4]}, mag)", "{7, 17}"},
     .run = run_map,
     .parameters = {TAKES_SEQUENCE, TAKES_FUNCTION}},
    {{"filter", "filter(xs, f)", "The items for which f gives true.", "filter({1, [2,3]}, is_pair)",
      "{[2,3]}"},
     .run = run_filter,
     .parameters = {TAKES_SEQUENCE, TAKES_FUNCTION}},
    {{"fold", "fold(xs, start, f)", "Goes from start through the items, with f(so_far, item).",
      "fold({1, 2}, 0, fn(a, b) = [a, b])", "[[0,1],2]"},
     .run = run_fold,
     .parameters = {TAKES_SEQUENCE, TAKES_ANY, TAKES_FUNCTION}},
    {{"try", "try(f) or try(f, n)",
      "Calls f, and gives {true, value} or {false, message}. It gives up after n calls and rounds "
      "of loops.",
      "try(fn() = 1 / 0)", "{false, \"division by zero\"}"},
     .run = run_try,
     .parameters = {TAKES_FUNCTION, TAKES_INTEGER},
     .arity = ARITY_LAST_OPTIONAL},
    {{"run", "run(file)",
      "Runs a script silently, with globals and settings of its own, and gives a map of its names.",
      "keys(run(\"examples/helpers.sf\"))", "{\"bar\", \"decimal\"}"},
     .run = run_run,
     .parameters = {TAKES_STRING}},
    {.run = NULL},
};
