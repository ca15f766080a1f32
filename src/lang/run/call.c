/* Calls. The arguments go on the stack, where they become the start of the callee's frame. */
#include "lang/run/machine.h"

#include "base/interrupt.h"
#include "lang/builtins/builtin.h"

const Builtin *called_builtin(const Expr *expr)
{
    return expr->kind == EXPR_CALL && !expr->call.callee->function ? expr->call.callee->builtin
                                                                   : NULL;
}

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

static bool may_call(const Interpreter *interpreter, const UserFunction *function, const Expr *expr)
{
    Error *error = interpreter->error;
    if (expr->call.count != function->arity) {
        error_set(error, ERROR_RUNTIME, "%s takes %zu argument%s, not %zu", function->name->name,
                  function->arity, function->arity == 1 ? "" : "s", expr->call.count);
        return false;
    }
    if (interpreter->call_depth == MAX_CALL_DEPTH) {
        error_set_limit(error, "the call depth is", MAX_CALL_DEPTH, "call");
        error_hint(error, "does %s have a case that ends the recursion?", function->name->name);
        return false;
    }
    if (interpreter->evaluation_depth + expr->depth > MAX_EVALUATION_DEPTH) {
        error_set_limit(error, "the calls in progress nest", MAX_EVALUATION_DEPTH, "expression");
        return false;
    }
    return interrupt_check(error);
}

static Value call_function(Interpreter *interpreter, const Expr *expr, size_t base)
{
    const UserFunction *function = expr->call.callee->function;
    if (!may_call(interpreter, function, expr)) {
        return fail_at(interpreter, expr->span);
    }
    size_t callers_frame = interpreter->frame;
    const Source *callers_source = interpreter->source;
    interpreter->frame = base;
    interpreter->source = &function->program->source;
    interpreter->call_depth++;
    interpreter->evaluation_depth += expr->depth;

    Value result = evaluate(interpreter, function->body);

    interpreter->evaluation_depth -= expr->depth;
    interpreter->call_depth--;
    interpreter->source = callers_source;
    interpreter->frame = callers_frame;
    return result;
}

static bool push_arguments(Interpreter *interpreter, const Expr *expr)
{
    for (const Expr *argument = expr->call.arguments; argument; argument = argument->next) {
        Value value = evaluate(interpreter, argument);
        if (!value_exists(value)) {
            return false;
        }
        stack_push(interpreter, value);
    }
    return true;
}

Value evaluate_call(Interpreter *interpreter, const Expr *expr)
{
    const Symbol *callee = expr->call.callee;
    if (!callee->function && !callee->builtin) {
        return fail_undefined_function(interpreter, expr);
    }
    size_t base = interpreter->stack.count;
    Value result = NO_VALUE;
    if (push_arguments(interpreter, expr)) {
        result = callee->function ? call_function(interpreter, expr, base)
                                  : call_builtin(interpreter, expr, base);
    }
    stack_pop_to(interpreter, base);
    return result;
}
