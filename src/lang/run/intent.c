/* What the shape of an expression says about its value, for the views and the notes. */
#include "lang/run/machine.h"

#include "lang/builtins/builtin.h"

static bool calls_builtin_with(const Expr *expr, Trait trait)
{
    const Symbol *callee = expr->kind == EXPR_CALL ? expr->call.callee : NULL;
    return callee && !callee->function && callee->builtin && callee->builtin->trait == trait;
}

const Expr *measured_operand(const Expr *expr)
{
    return calls_builtin_with(expr, TRAIT_MEASURES) && expr->call.count == 1 ? expr->call.arguments
                                                                             : NULL;
}

bool is_computed(const Expr *expr)
{
    if (expr->kind == EXPR_GLOBAL) {
        return expr->global->is_computed;
    }
    return expr->kind != EXPR_CONSTANT && !calls_builtin_with(expr, TRAIT_GIVES_NUMBER);
}

const char *builtin_given_a_sum(const Expr *expr)
{
    for (; expr->kind == EXPR_CALL && expr->call.arguments; expr = expr->call.arguments) {
        if (calls_builtin_with(expr, TRAIT_WANTS_UNREDUCED) &&
            expr_last_addition(expr->call.arguments)) {
            return expr->call.callee->name;
        }
    }
    return NULL;
}
