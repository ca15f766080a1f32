/* The errors of a running program that need more than a line to word. */
#include "lang/run/machine.h"

#include "base/interrupt.h"
#include "base/spelling.h"
#include "lang/builtins/builtin.h"
#include "lang/value/value_text.h"

#include <string.h>
#include <strings.h>

Value fail_at(Interpreter *interpreter, Span span)
{
    error_locate(interpreter->error, interpreter->source, span);
    return NO_VALUE;
}

Value fail_wrong_type(Interpreter *interpreter, const Expr *expr, Value found, const char *role,
                      const char *wanted)
{
    Buffer text = {0};
    value_append_brief(&text, found);
    bool is_negative = found.type == VALUE_INTEGER && found.integer < 0;
    error_set(interpreter->error, ERROR_RUNTIME, "%s must be %s, but this is %s: %s", role, wanted,
              is_negative ? "a negative integer" : value_type_name(found.type), buffer_text(&text));
    buffer_free(&text);
    value_release(found);
    return fail_at(interpreter, expr->span);
}

static bool is_variable(const Symbol *symbol)
{
    return value_exists(symbol->value);
}

static bool is_function(const Symbol *symbol)
{
    return symbol->function || symbol->builtin;
}

static const char *closest_name(const Symbols *symbols, const char *typed,
                                bool (*counts)(const Symbol *symbol))
{
    Spelling spelling = {.typed = typed};
    for (size_t i = 0; i < symbols->all.count; i++) {
        const Symbol *symbol = symbols->all.items[i];
        /* `magnitude` is too many edits from `mag`, but starts with it. */
        bool is_abbreviated =
            strlen(symbol->name) >= 3 && strncmp(typed, symbol->name, strlen(symbol->name)) == 0;
        if (counts(symbol) && is_abbreviated && !spelling.closest) {
            spelling = (Spelling){typed, symbol->name, strlen(typed)};
        }
        if (counts(symbol)) {
            spelling_offer(&spelling, symbol->name);
        }
    }
    return spelling.closest;
}

Value fail_undefined_name(Interpreter *interpreter, const Expr *expr)
{
    Error *error = interpreter->error;
    const Symbol *symbol = expr->global;
    const char *closest = closest_name(&interpreter->symbols, symbol->name, is_variable);
    error_set(error, ERROR_RUNTIME, "'%s' is not defined", symbol->name);
    if (symbol == interpreter->last_value) {
        error_hint(error, "_ is the value of the last bare expression, and there has been none");
    } else if (is_function(symbol)) {
        error_hint(error, "it is a function: call it as %s(...)", symbol->name);
    } else if (strcasecmp(symbol->name, "true") == 0 || strcasecmp(symbol->name, "false") == 0) {
        error_hint(error, "the booleans are true and false, in lower case");
    } else if (closest) {
        error_hint(error, "did you mean '%s'?", closest);
    } else {
        error_hint(error, "define it first, for example: let %s = [4,5]", symbol->name);
    }
    return fail_at(interpreter, expr->span);
}

Value fail_inside_call(Interpreter *interpreter, const Expr *call)
{
    if (!interpreter->error->detail) {
        Source line = source_line_at(interpreter->source, call->span.start);
        error_detail(interpreter->error, "in the call of %s at %s:%zu", call->call.callee->name,
                     line.name, line.first_line);
    }
    return NO_VALUE;
}

Value fail_to_call(Interpreter *interpreter, const Expr *call)
{
    Error *error = interpreter->error;
    const UserFunction *function = call->call.callee->function;
    if (call->call.count != function->arity) {
        error_set(error, ERROR_RUNTIME, "%s takes %zu argument%s, not %zu", function->name->name,
                  function->arity, function->arity == 1 ? "" : "s", call->call.count);
    } else if (interpreter->call_depth == MAX_CALL_DEPTH) {
        error_set_limit(error, "the call depth is", MAX_CALL_DEPTH, "call");
        error_hint(error, "does %s have a case that ends the recursion?", function->name->name);
    } else if (interrupt_check(error)) {
        error_set_limit(error, "the calls in progress nest", MAX_EVALUATION_DEPTH, "expression");
    }
    return fail_at(interpreter, call->span);
}

Value fail_undefined_function(Interpreter *interpreter, const Expr *call)
{
    Error *error = interpreter->error;
    const char *name = call->call.callee->name;
    const char *closest = closest_name(&interpreter->symbols, name, is_function);
    error_set(error, ERROR_RUNTIME, "there is no function '%s'", name);
    if (closest) {
        error_hint(error, "did you mean '%s'?", closest);
    } else {
        error_hint(error, "define it before this runs: fn %s(x) = ...", name);
    }
    return fail_at(interpreter, call->span);
}
