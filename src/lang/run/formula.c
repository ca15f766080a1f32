/* Formulas such as `n - 1` and `(x + y) % 3 == 0`, on which loops and recursion spend most of
 * their time. They are worked out on integers, in one loop with no calls. Reading a name has no
 * effect, so at any other type, or any error, the ordinary evaluator can simply start again. */
#include "lang/run/machine.h"

static const Value *peek(const Interpreter *interpreter, const Expr *expr)
{
    if (expr->kind == EXPR_LOCAL) {
        return &interpreter->stack.items[interpreter->frame + expr->slot];
    }
    return expr->kind == EXPR_CONSTANT ? &expr->constant : &expr->global->value;
}

Value evaluate_formula(Interpreter *interpreter, const Expr *expr)
{
    const Expr *innermost = expr->chain.innermost;
    Value left = *peek(interpreter, innermost->chain.first);
    const Link *link = innermost->chain.links;
    do {
        const Value *right = peek(interpreter, link->operand);
        if (left.type != VALUE_INTEGER || right->type != VALUE_INTEGER) {
            return evaluate_chain_until(interpreter, expr, NULL);
        }
        left = operator_on_integers(link->op, left.integer, right->integer);
        link = link->then;
    } while (link);
    return value_exists(left) ? left : evaluate_chain_until(interpreter, expr, NULL);
}
