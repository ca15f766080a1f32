/* Calls of the user's functions. The arguments become the start of the callee's frame. */
#include "lang/run/machine.h"

#include "base/interrupt.h"

static bool may_call(const Interpreter *interpreter, const UserFunction *function, const Expr *expr)
{
    return expr->call.count == function->arity && interpreter->call_depth < MAX_CALL_DEPTH &&
           interpreter->evaluation_depth < MAX_EVALUATION_DEPTH && !interrupt_is_raised();
}

static Value run_body(Interpreter *interpreter, const UserFunction *function, const Expr *expr,
                      size_t base)
{
    size_t callers_frame = interpreter->frame;
    const Source *callers_source = interpreter->source;
    interpreter->frame = base;
    interpreter->source = &function->program->source;
    interpreter->call_depth++;
    interpreter->evaluation_depth += (size_t)expr->depth;

    Value result = evaluate(interpreter, function->body);

    interpreter->evaluation_depth -= (size_t)expr->depth;
    interpreter->call_depth--;
    interpreter->source = callers_source;
    interpreter->frame = callers_frame;
    /* The error quotes the function. Only the outermost call is worth naming too. */
    return value_exists(result) || interpreter->call_depth > 0
               ? result
               : fail_inside_call(interpreter, expr);
}

Value evaluate_call(Interpreter *interpreter, const Expr *expr)
{
    const UserFunction *function = expr->call.callee->function;
    if (!function) {
        return evaluate_builtin_call(interpreter, expr);
    }
    if (!may_call(interpreter, function, expr)) {
        return fail_to_call(interpreter, expr);
    }
    size_t base = interpreter->stack.count;
    Value result =
        push_arguments(interpreter, expr) ? run_body(interpreter, function, expr, base) : NO_VALUE;
    stack_pop_to(interpreter, base);
    return result;
}
