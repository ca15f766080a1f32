/* Patterns, and the expressions that bind names with them. */
#include "lang/run/machine.h"

#include "base/interrupt.h"
#include "lang/value/list.h"
#include "lang/value/value_text.h"

/* Locals go on the stack. */
typedef enum { SCOPE_LOCAL, SCOPE_GLOBAL } Scope;

static bool number_fits(const Pattern *pattern, const Number *number)
{
    if (pattern->kind == PATTERN_INTEGER) {
        return !number_is_pair(number) && number_value(number) == pattern->integer;
    }
    return pattern->kind != PATTERN_PAIR ||
           (number_is_pair(number) &&
            number_fits(pattern->sides[SIDE_LEFT], number_child(number, SIDE_LEFT)) &&
            number_fits(pattern->sides[SIDE_RIGHT], number_child(number, SIDE_RIGHT)));
}

static inline bool fits(const Pattern *pattern, Value value)
{
    if (pattern->kind == PATTERN_INTEGER) {
        return value.type == VALUE_INTEGER && value.integer == pattern->integer;
    }
    return pattern->kind != PATTERN_PAIR ||
           (value.type == VALUE_PAIR && number_fits(pattern, value.pair));
}

void bind_global(Interpreter *interpreter, Symbol *symbol, Value value)
{
    value_release(symbol->value);
    symbol->value = value;
    symbol->is_computed = false;
    symbol->bound_by = interpreter->serial;
}

static void bind_sides(Interpreter *interpreter, const Pattern *pattern, const Number *pair,
                       Scope scope);

/* Takes over `value`, which fits the pattern. */
static inline void bind_names(Interpreter *interpreter, const Pattern *pattern, Value value,
                              Scope scope)
{
    if (pattern->kind == PATTERN_NAME && scope == SCOPE_LOCAL) {
        stack_push(interpreter, value);
    } else if (pattern->kind == PATTERN_NAME) {
        bind_global(interpreter, pattern->name, value);
    } else {
        if (pattern->kind == PATTERN_PAIR) {
            bind_sides(interpreter, pattern, value.pair, scope);
        }
        value_release(value);
    }
}

static void bind_sides(Interpreter *interpreter, const Pattern *pattern, const Number *pair,
                       Scope scope)
{
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        bind_names(interpreter, pattern->sides[side], value_of_number(number_child(pair, side)),
                   scope);
    }
}

static void fail_to_fit(Interpreter *interpreter, const char *message, Value value, Span span)
{
    Buffer text = {0};
    value_append_brief(&text, value);
    error_set(interpreter->error, ERROR_RUNTIME, "%s %s", message, buffer_text(&text));
    buffer_free(&text);
    fail_at(interpreter, span);
}

static inline bool bind_or_fail(Interpreter *interpreter, const Pattern *pattern, Value value,
                                Scope scope)
{
    if (!fits(pattern, value)) {
        fail_to_fit(interpreter, "this pattern does not fit", value, pattern->span);
        value_release(value);
        return false;
    }
    bind_names(interpreter, pattern, value, scope);
    return true;
}

bool bind_pattern(Interpreter *interpreter, const Pattern *pattern, Value value)
{
    return bind_or_fail(interpreter, pattern, value, SCOPE_GLOBAL);
}

Value evaluate_match(Interpreter *interpreter, const Expr *expr)
{
    Value subject = evaluate(interpreter, expr->match.subject);
    if (!value_exists(subject)) {
        return NO_VALUE;
    }
    const Clause *arm = expr->match.arms;
    while (arm && !fits(arm->pattern, subject)) {
        arm = arm->next;
    }
    if (!arm) {
        fail_to_fit(interpreter, "no pattern here fits", subject, expr->span);
        value_release(subject);
        return NO_VALUE;
    }
    size_t outside = interpreter->stack.count;
    bind_names(interpreter, arm->pattern, subject, SCOPE_LOCAL);
    Value result = evaluate(interpreter, arm->expr);
    stack_pop_to(interpreter, outside);
    return result;
}

static bool go_through(Interpreter *interpreter, const Clause *clause, const Expr *item,
                       List *result);

/* Appends `item` once for each way through `clause` and those after it. */
static inline bool comprehend(Interpreter *interpreter, const Clause *clause, const Expr *item,
                              List *result)
{
    for (; clause && !clause->pattern; clause = clause->next) {
        Value condition = evaluate_as(interpreter, clause->expr, VALUE_BOOLEAN, "a condition");
        if (!value_exists(condition) || !condition.boolean) {
            return value_exists(condition);
        }
    }
    if (clause) {
        return go_through(interpreter, clause, item, result);
    }
    return list_append(result, evaluate(interpreter, item), interpreter->error);
}

static bool go_through(Interpreter *interpreter, const Clause *clause, const Expr *item,
                       List *result)
{
    Value list = evaluate_as(interpreter, clause->expr, VALUE_LIST, "what `for` goes through");
    bool goes_on = value_exists(list);
    size_t count = goes_on ? list_count(list.list) : 0;
    size_t outside = interpreter->stack.count;
    for (size_t i = 0; goes_on && i < count; i++) {
        goes_on = interrupt_check(interpreter->error) &&
                  bind_or_fail(interpreter, clause->pattern, list_get(list.list, i), SCOPE_LOCAL) &&
                  comprehend(interpreter, clause->next, item, result);
        stack_pop_to(interpreter, outside);
    }
    value_release(list);
    return goes_on;
}

Value evaluate_comprehension(Interpreter *interpreter, const Expr *expr)
{
    List *result = list_new();
    bool is_complete =
        go_through(interpreter, expr->comprehension.clauses, expr->comprehension.item, result);
    if (!is_complete) {
        fail_at(interpreter, expr->span);
    }
    return list_finish(result, is_complete);
}
