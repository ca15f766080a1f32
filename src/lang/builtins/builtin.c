#include "lang/builtins/builtin.h"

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

static size_t count_parameters(const Builtin *builtin)
{
    size_t count = 0;
    while (builtin->parameters[count] != TAKES_NOTHING) {
        count++;
    }
    return count;
}

bool builtin_takes_count(const Builtin *builtin, size_t count)
{
    size_t listed = count_parameters(builtin);
    return count == listed || (builtin->arity == ARITY_LAST_OPTIONAL && count + 1 == listed) ||
           (builtin->arity == ARITY_LAST_REPEATS && count > listed);
}

Parameter builtin_parameter(const Builtin *builtin, size_t position)
{
    size_t listed = count_parameters(builtin);
    return builtin->parameters[position < listed ? position : listed - 1];
}

static bool accepts(Parameter parameter, Value argument)
{
    return parameter == TAKES_NUMBER ? value_is_number(argument) : parameter >> argument.type & 1;
}

static const char *describe(Parameter parameter)
{
    if (parameter == TAKES_NUMBER) {
        return "a pair or an integer of 0 or more";
    }
    return parameter == TAKES_SEQUENCE ? "a list, a string or a map"
                                       : value_type_phrase((ValueType)__builtin_ctz(parameter));
}

static bool refuse_argument(const Builtin *builtin, Parameter parameter, Value argument,
                            Error *error)
{
    bool is_negative = parameter == TAKES_NUMBER && argument.type == VALUE_INTEGER;
    error_set(error, ERROR_RUNTIME, "%s takes %s here, not %s", builtin->help.name,
              describe(parameter),
              is_negative ? "a negative integer" : value_type_phrase(argument.type));
    if (parameter == TAKES_SEQUENCE && argument.type == VALUE_PAIR) {
        error_hint(error, "leaves(x) is a list of the regular numbers in a pair");
    } else if (parameter == TAKES_MAP && argument.type == VALUE_LIST) {
        error_hint(error, "the empty map is {:}, and {} is a list");
    } else {
        error_hint(error, "for example: %s", builtin->help.example);
    }
    return false;
}

static bool check_arguments(const Builtin *builtin, const Call *call, size_t *culprit)
{
    size_t count = call->count;
    if (!builtin_takes_count(builtin, count)) {
        error_set(call->error, ERROR_RUNTIME, "%s cannot take %zu argument%s", builtin->help.name,
                  count, count == 1 ? "" : "s");
        error_hint(call->error, "it is called as %s", builtin->help.signature);
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        Parameter parameter = builtin_parameter(builtin, i);
        if (!accepts(parameter, call->arguments[i])) {
            *culprit = i + 1;
            return refuse_argument(builtin, parameter, call->arguments[i], call->error);
        }
    }
    return true;
}

Value builtin_call(const Builtin *builtin, Call *call, size_t *culprit)
{
    if (!check_arguments(builtin, call, culprit)) {
        return NO_VALUE;
    }
    bool takes_number =
        builtin->parameters[0] == TAKES_NUMBER || builtin->parameters[0] == TAKES_PAIR;
    Number *number = takes_number ? value_to_number(call->arguments[0]) : NULL;
    call->number = number;
    Value result = builtin_run(builtin, call);
    number_release(number);
    return result;
}

/* What was compared after Ctrl-C means nothing. But an argument that was reused must be handed
 * back, since the old value is gone. */
Value builtin_abandon(const Call *call, Value result)
{
    if (call->may_reuse) {
        return result;
    }
    interrupt_check(call->error);
    value_release(result);
    return NO_VALUE;
}
