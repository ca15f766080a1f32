#include "lang/builtins/builtin.h"

#include "base/interrupt.h"
#include "lang/machine/machine.h"

const Builtin *builtin_at(size_t index)
{
    static const Builtin *const tables[] = {number_builtins, path_builtins,     collection_builtins,
                                            order_builtins,  function_builtins, text_builtins};
    for (size_t table = 0; table < COUNT_OF(tables); table++) {
        for (const Builtin *builtin = tables[table]; builtin->run; builtin++) {
            if (index-- == 0) {
                return builtin;
            }
        }
    }
    return NULL;
}

/* Each takes a run of the types. */
static const struct {
    const char *description;
    ValueType first;
    ValueType last;
} parameters[] = {
    [TAKES_ANY] = {"any value", VALUE_BOOLEAN, VALUE_FUNCTION},
    [TAKES_NUMBER] = {"a pair or an integer of 0 or more", VALUE_INTEGER, VALUE_PAIR},
    [TAKES_PAIR] = {"a pair", VALUE_PAIR, VALUE_PAIR},
    [TAKES_INTEGER] = {"an integer", VALUE_INTEGER, VALUE_INTEGER},
    [TAKES_STRING] = {"a string", VALUE_STRING, VALUE_STRING},
    [TAKES_LIST] = {"a list", VALUE_LIST, VALUE_LIST},
    [TAKES_MAP] = {"a map", VALUE_MAP, VALUE_MAP},
    [TAKES_SEQUENCE] = {"a list, a string or a map", VALUE_STRING, VALUE_MAP},
    [TAKES_FUNCTION] = {"a function", VALUE_FUNCTION, VALUE_FUNCTION},
};

static size_t parameter_count(const Builtin *builtin)
{
    size_t count = 0;
    for (size_t i = 0; i < MOST_PARAMETERS; i++) {
        count += builtin->parameters[i] != TAKES_NOTHING;
    }
    return count;
}

static bool check_count(const Builtin *builtin, size_t listed, size_t count, Error *error)
{
    if (count == listed || (builtin->arity == ARITY_LAST_OPTIONAL && count + 1 == listed) ||
        (builtin->arity == ARITY_LAST_REPEATS && count > listed)) {
        return true;
    }
    error_set(error, ERROR_RUNTIME, "%s cannot take %zu argument%s", builtin->help.name, count,
              count == 1 ? "" : "s");
    error_hint(error, "it is called as %s", builtin->help.signature);
    return false;
}

static bool check_argument(const Builtin *builtin, Parameter parameter, Value argument,
                           Error *error)
{
    bool has_type =
        argument.type >= parameters[parameter].first && argument.type <= parameters[parameter].last;
    if (has_type && (parameter != TAKES_NUMBER || value_is_number(argument))) {
        return true;
    }
    error_set(error, ERROR_RUNTIME, "%s takes %s here, not %s", builtin->help.name,
              parameters[parameter].description,
              has_type ? "a negative integer" : value_type_phrase(argument.type));
    if (parameter == TAKES_SEQUENCE && argument.type == VALUE_PAIR) {
        error_hint(error, "leaves(x) is a list of the regular numbers in a pair");
    } else {
        error_hint(error, "for example: %s", builtin->help.example);
    }
    return false;
}

Value builtin_call(const Builtin *builtin, Call *call, size_t *culprit)
{
    call->error = call->machine->error;
    size_t listed = parameter_count(builtin);
    if (!check_count(builtin, listed, call->count, call->error)) {
        return NO_VALUE;
    }
    for (size_t i = 0; i < call->count; i++) {
        Parameter parameter = builtin->parameters[i < listed ? i : listed - 1];
        if (!check_argument(builtin, parameter, call->arguments[i], call->error)) {
            *culprit = i + 1;
            return NO_VALUE;
        }
    }
    Parameter first = builtin->parameters[0];
    Number *number =
        first == TAKES_NUMBER || first == TAKES_PAIR ? value_to_number(call->arguments[0]) : NULL;
    call->number = number;
    Value result = builtin->run(call);
    number_release(number);

    /* What was compared after Ctrl-C means nothing. But a list that `put` has reused must be handed
     * back, since the old one is gone. */
    bool is_reused =
        result.type == VALUE_LIST && call->use == USE_REPLACE_FIRST && builtin->reuses_first;
    if (!is_reused && !interrupt_check(call->error)) {
        value_store(&result, NO_VALUE);
    }
    return result;
}
