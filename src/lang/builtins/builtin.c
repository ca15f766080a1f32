#include "lang/builtins/builtin.h"

const Builtin *builtin_at(size_t index)
{
    static const Builtin *const tables[] = {number_builtins, path_builtins, list_builtins,
                                            text_builtins};
    for (size_t table = 0; table < COUNT_OF(tables); table++) {
        for (const Builtin *builtin = tables[table]; builtin->run; builtin++) {
            if (index-- == 0) {
                return builtin;
            }
        }
    }
    return NULL;
}

static const struct {
    const char *description;
    ValueType type;
} parameters[] = {
    [TAKES_NUMBER] = {"a pair or an integer of 0 or more", VALUE_PAIR},
    [TAKES_PAIR] = {"a pair", VALUE_PAIR},
    [TAKES_INTEGER] = {"an integer", VALUE_INTEGER},
    [TAKES_STRING] = {"a string", VALUE_STRING},
    [TAKES_LIST] = {"a list", VALUE_LIST},
};

static size_t parameter_count(const Builtin *builtin)
{
    return (size_t)(builtin->parameters[0] != TAKES_NOTHING) +
           (builtin->parameters[1] != TAKES_NOTHING);
}

static bool check_count(const Builtin *builtin, size_t count, Error *error)
{
    size_t listed = parameter_count(builtin);
    if (count == listed || (builtin->arity == ARITY_LAST_OPTIONAL && count + 1 == listed) ||
        (builtin->arity == ARITY_LAST_REPEATS && count > listed)) {
        return true;
    }
    error_set(error, ERROR_RUNTIME, "%s cannot take %zu argument%s", builtin->help.name, count,
              count == 1 ? "" : "s");
    error_hint(error, "it is called as %s", builtin->help.signature);
    return false;
}

static bool check_argument(const Builtin *builtin, size_t index, Value argument, Error *error)
{
    size_t last = parameter_count(builtin) - 1;
    Parameter parameter = builtin->parameters[index < last ? index : last];
    bool wants_leaf = parameter == TAKES_NUMBER && argument.type == VALUE_INTEGER;
    if (parameter == TAKES_ANY || argument.type == parameters[parameter].type ||
        (wants_leaf && argument.integer >= 0)) {
        return true;
    }
    error_set(error, ERROR_RUNTIME, "%s takes %s here, not %s", builtin->help.name,
              parameters[parameter].description,
              wants_leaf ? "a negative integer" : value_type_name(argument.type));
    error_hint(error, "for example: %s", builtin->help.example);
    return false;
}

Value builtin_call(const Builtin *builtin, Call *call, size_t *culprit)
{
    *culprit = call->count;
    if (!check_count(builtin, call->count, call->error)) {
        return NO_VALUE;
    }
    for (size_t i = 0; i < call->count; i++) {
        if (!check_argument(builtin, i, call->arguments[i], call->error)) {
            *culprit = i;
            return NO_VALUE;
        }
    }
    Parameter first = builtin->parameters[0];
    Number *number =
        first == TAKES_NUMBER || first == TAKES_PAIR ? value_to_number(call->arguments[0]) : NULL;
    call->number = number;
    Value result = builtin->run(call);
    number_release(number);
    return result;
}
