/* Calls of built-ins. */
#include "lang/run/machine.h"

#include "lang/builtins/builtin.h"

static Value call_builtin(Interpreter *interpreter, const Expr *expr, size_t base)
{
    Call call = {
        .arguments = expr->call.count > 0 ? &interpreter->stack.items[base] : NULL,
        .count = expr->call.count,
        .settings = &interpreter->settings,
        .host = interpreter->host,
        .error = interpreter->error,
    };
    size_t culprit = 0;
    Value result = builtin_call(expr->call.callee->builtin, &call, &culprit);
    if (value_exists(result)) {
        return result;
    }
    const Expr *argument = expr->call.arguments;
    for (; argument && culprit > 0; culprit--) {
        argument = argument->next;
    }
    return fail_at(interpreter, argument ? argument->span : expr->span);
}

Value evaluate_builtin_call(Interpreter *interpreter, const Expr *expr)
{
    if (!expr->call.callee->builtin) {
        return fail_undefined_function(interpreter, expr);
    }
    size_t base = interpreter->stack.count;
    Value result =
        push_arguments(interpreter, expr) ? call_builtin(interpreter, expr, base) : NO_VALUE;
    stack_pop_to(interpreter, base);
    return result;
}
