/* Conditions whose two sides are worth showing: those of `assert` and `find`. */
#include "lang/run/machine.h"

bool evaluate_verdict(Interpreter *interpreter, const Expr *condition, Verdict *verdict)
{
    *verdict = (Verdict){.sides = {NO_VALUE, NO_VALUE}};
    const Link *comparison = expr_comparison(condition);
    Value result;
    if (comparison) {
        Value left = evaluate(interpreter, condition->chain.first);
        if (!value_exists(left)) {
            return false;
        }
        Value right = evaluate(interpreter, comparison->operand);
        verdict->sides[SIDE_LEFT] = value_retain(left);
        verdict->sides[SIDE_RIGHT] = value_retain(right);
        result = apply_link(interpreter, condition, comparison, left, right);
    } else {
        result = evaluate_as(interpreter, condition, VALUE_BOOLEAN, "a condition");
    }
    verdict->holds = value_exists(result) && result.boolean;
    return value_exists(result);
}

void verdict_release(const Verdict *verdict)
{
    value_release(verdict->sides[SIDE_LEFT]);
    value_release(verdict->sides[SIDE_RIGHT]);
}
