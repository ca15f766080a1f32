/* Evaluating expressions: a walk over the syntax tree, with one function for each kind of node. */
#include "lang/run/machine.h"

#include "lang/value/list.h"

Number *require_number(Interpreter *interpreter, const Expr *expr, Value value, const char *role)
{
    Number *number = value_to_number(value);
    if (number) {
        value_release(value);
    } else if (value_exists(value)) {
        fail_wrong_type(interpreter, expr, value, role, "a pair or an integer of 0 or more");
    }
    return number;
}

Number *evaluate_number(Interpreter *interpreter, const Expr *expr, const char *role)
{
    return require_number(interpreter, expr, evaluate(interpreter, expr), role);
}

static Value evaluate_global(Interpreter *interpreter, const Expr *expr)
{
    Value value = expr->global->value;
    return value_exists(value) ? value_retain(value) : fail_undefined_name(interpreter, expr);
}

Value apply_link(Interpreter *interpreter, const Expr *chain, const Link *link, Value left,
                 Value right)
{
    if (!value_exists(right)) {
        value_release(left);
        return NO_VALUE;
    }
    Value result =
        operator_apply(link->op, left, right, &interpreter->settings.reducer, interpreter->error);
    return value_exists(result)
               ? result
               : fail_at(interpreter, (Span){chain->chain.first->span.start, link->end});
}

Value evaluate_chain_until(Interpreter *interpreter, const Expr *chain, const Link *stop)
{
    Value left = evaluate(interpreter, chain->chain.first);
    for (const Link *link = chain->chain.links; link != stop && value_exists(left);
         link = link->next) {
        Value right = evaluate(interpreter, link->operand);
        Value result = NO_VALUE;
        if (left.type == VALUE_INTEGER && right.type == VALUE_INTEGER) {
            result = operator_on_integers(link->op, left.integer, right.integer);
        }
        left = value_exists(result) ? result : apply_link(interpreter, chain, link, left, right);
    }
    return left;
}

static Value evaluate_chain(Interpreter *interpreter, const Expr *expr)
{
    return evaluate_chain_until(interpreter, expr, NULL);
}

static Value evaluate_logic(Interpreter *interpreter, const Expr *expr)
{
    bool decisive = expr->chain.links->op == OPERATOR_OR;
    const char *role = decisive ? "each side of `or`" : "each side of `and`";
    Value value = evaluate_as(interpreter, expr->chain.first, VALUE_BOOLEAN, role);
    for (const Link *link = expr->chain.links;
         link && value_exists(value) && value.boolean != decisive; link = link->next) {
        value = evaluate_as(interpreter, link->operand, VALUE_BOOLEAN, role);
    }
    return value;
}

static Value evaluate_negate(Interpreter *interpreter, const Expr *expr)
{
    Value value =
        evaluate_as(interpreter, expr->operand, VALUE_INTEGER, "what follows a minus sign");
    if (!value_exists(value)) {
        return NO_VALUE;
    }
    value = operator_apply(OPERATOR_SUBTRACT, value_integer(0), value,
                           &interpreter->settings.reducer, interpreter->error);
    return value_exists(value) ? value : fail_at(interpreter, expr->span);
}

static Value evaluate_not(Interpreter *interpreter, const Expr *expr)
{
    Value value = evaluate_as(interpreter, expr->operand, VALUE_BOOLEAN, "what follows `not`");
    return value_exists(value) ? value_boolean(!value.boolean) : NO_VALUE;
}

static Value evaluate_pair(Interpreter *interpreter, const Expr *expr)
{
    const char *role = "an element of a pair";
    Number *left = evaluate_number(interpreter, expr->sides[SIDE_LEFT], role);
    Number *right = left ? evaluate_number(interpreter, expr->sides[SIDE_RIGHT], role) : NULL;
    if (!right) {
        number_release(left);
        return NO_VALUE;
    }
    Number *pair = number_pair(left, right);
    if (!number_check_limits(pair, interpreter->error)) {
        number_release(pair);
        return fail_at(interpreter, expr->span);
    }
    return value_from_number(pair);
}

static Value evaluate_list(Interpreter *interpreter, const Expr *expr)
{
    List *list = list_new();
    const Expr *item = expr->items;
    while (item && list_append(list, evaluate(interpreter, item), interpreter->error)) {
        item = item->next;
    }
    if (item) {
        fail_at(interpreter, expr->span);
    }
    return list_finish(list, !item);
}

static Value evaluate_if(Interpreter *interpreter, const Expr *expr)
{
    Value condition =
        evaluate_as(interpreter, expr->choice.condition, VALUE_BOOLEAN, "a condition");
    if (!value_exists(condition)) {
        return NO_VALUE;
    }
    return evaluate(interpreter, condition.boolean ? expr->choice.if_true : expr->choice.if_false);
}

Evaluator *const evaluators[EXPR_KIND_COUNT] = {
    [EXPR_GLOBAL] = evaluate_global,
    [EXPR_CHAIN] = evaluate_chain,
    [EXPR_FORMULA] = evaluate_formula,
    [EXPR_LOGIC] = evaluate_logic,
    [EXPR_NEGATE] = evaluate_negate,
    [EXPR_NOT] = evaluate_not,
    [EXPR_PAIR] = evaluate_pair,
    [EXPR_LIST] = evaluate_list,
    [EXPR_COMPREHENSION] = evaluate_comprehension,
    [EXPR_IF] = evaluate_if,
    [EXPR_MATCH] = evaluate_match,
    [EXPR_CALL] = evaluate_call,
};
