#include "lang/value/function.h"

#include "base/spares.h"
#include "lang/builtins/builtin.h"
#include "lang/compile/code.h"

static size_t function_bytes(size_t capture_count)
{
    return sizeof(Function) + capture_count * sizeof(Value);
}

Value function_from_builtin(const Builtin *builtin)
{
    Function *function = spares_take(function_bytes(0));
    *function = (Function){{.references = 1}, .arity = ARITY_OF_BUILTIN, .builtin = builtin};
    return (Value){.type = VALUE_FUNCTION, .function = function};
}

Value function_from_code(Code *code, const Value *captures)
{
    Function *function = spares_take(function_bytes(code->captured.count));
    *function = (Function){
        .holder = {.references = 1},
        .entry = code->instructions.items,
        .arity = (uint16_t)code->parameters.count,
        .register_count = code->register_count,
        .capture_count = (uint16_t)code->captured.count,
        .code = code,
    };
    code->references++;
    for (size_t i = 0; i < function->capture_count; i++) {
        function->captures[i] = value_retain(value_load(&captures[i]));
        if (captures[i].type >= VALUE_LIST) {
            holder_outrank(&function->holder, captures[i].holder->rank, 0);
        }
    }
    return (Value){.type = VALUE_FUNCTION, .function = function};
}

void function_free(Function *function)
{
    for (size_t i = 0; i < function->capture_count; i++) {
        value_release(function->captures[i]);
    }
    code_release(function->code);
    if (function->rule) {
        free(function->rule);
    }
    spares_give(function, function_bytes(function->capture_count));
}

const char *function_name(const Function *function)
{
    if (function->builtin) {
        return function->builtin->help.name;
    }
    return function->code->name ? function->code->name->name : NULL;
}

Source function_text(const Function *function)
{
    return script_text(function->code->script, function->code->span);
}
