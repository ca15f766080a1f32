/* The state of a running program, and what the parts of the evaluator share.
 *
 * A failed evaluation returns NO_VALUE or false, with `error` set and located.
 */
#ifndef LANG_RUN_MACHINE_H
#define LANG_RUN_MACHINE_H

#include "lang/interpreter.h"

struct Interpreter {
    Host *host;
    Settings settings;
    Symbols symbols;
    Symbol *last_value; /* `_` */
    size_t serial;      /* of the top-level statement that is running */

    const Source *source; /* of the code that is running */
    Error *error;

    ARRAY(Value) stack; /* arguments and local names */
    size_t frame;       /* where those of the current call start */
    int call_depth;
    size_t evaluation_depth; /* expressions in progress in the calls below this one */
};

/* Takes `value` over. */
static inline void stack_push(Interpreter *interpreter, Value value)
{
    if (interpreter->stack.count == interpreter->stack.capacity) {
        ARRAY_RESERVE(&interpreter->stack, 1);
    }
    interpreter->stack.items[interpreter->stack.count++] = value;
}

static inline void stack_pop_to(Interpreter *interpreter, size_t count)
{
    while (interpreter->stack.count > count) {
        value_release(interpreter->stack.items[--interpreter->stack.count]);
    }
}

/* failure.c: each returns NO_VALUE */

/* Gives the error that is already set its place. */
Value fail_at(Interpreter *interpreter, Span span);

/* Takes `found` over. */
Value fail_wrong_type(Interpreter *interpreter, const Expr *expr, Value found, const char *role,
                      const char *wanted);

Value fail_undefined_name(Interpreter *interpreter, const Expr *expr);
Value fail_inside_call(Interpreter *interpreter, const Expr *call);
Value fail_to_call(Interpreter *interpreter, const Expr *call);
Value fail_undefined_function(Interpreter *interpreter, const Expr *call);

/* expression.c */

typedef Value Evaluator(Interpreter *interpreter, const Expr *expr);
extern Evaluator *const evaluators[EXPR_KIND_COUNT];

static inline Value evaluate(Interpreter *interpreter, const Expr *expr)
{
    /* Most expressions are leaves of the tree, which are worth a way round the call. */
    if (expr->kind == EXPR_LOCAL) {
        return value_retain(interpreter->stack.items[interpreter->frame + expr->slot]);
    }
    if (expr->kind == EXPR_CONSTANT) {
        return value_retain(expr->constant);
    }
    return evaluators[expr->kind](interpreter, expr);
}

/* Fails unless the value has that type. `role` is what the message calls the expression. */
static inline Value evaluate_as(Interpreter *interpreter, const Expr *expr, ValueType type,
                                const char *role)
{
    Value value = evaluate(interpreter, expr);
    if (value.type == type || !value_exists(value)) {
        return value;
    }
    return fail_wrong_type(interpreter, expr, value, role, value_type_name(type));
}

/* Fails unless the value is a pair, or an integer of 0 or more. */
Number *evaluate_number(Interpreter *interpreter, const Expr *expr, const char *role);

/* The same for the value that `expr` has given, which it takes over. */
Number *require_number(Interpreter *interpreter, const Expr *expr, Value value, const char *role);

/* The value of a chain up to, but without, the link `stop`. */
Value evaluate_chain_until(Interpreter *interpreter, const Expr *chain, const Link *stop);

/* Applies one link of a chain. Takes both operands over. */
Value apply_link(Interpreter *interpreter, const Expr *chain, const Link *link, Value left,
                 Value right);

/* A call's arguments go on the stack. If one fails, the caller still pops the others. */
static inline bool push_arguments(Interpreter *interpreter, const Expr *call)
{
    for (const Expr *argument = call->call.arguments; argument; argument = argument->next) {
        Value value = evaluate(interpreter, argument);
        if (!value_exists(value)) {
            return false;
        }
        stack_push(interpreter, value);
    }
    return true;
}

/* formula.c */

Value evaluate_formula(Interpreter *interpreter, const Expr *expr);

/* condition.c */

/* A condition's value and, if it is a comparison, the values that were compared. */
typedef struct {
    bool holds;
    Value sides[2];
} Verdict;

/* Release the verdict even if this fails. */
bool evaluate_verdict(Interpreter *interpreter, const Expr *condition, Verdict *verdict);
void verdict_release(const Verdict *verdict);

/* call.c */

Value evaluate_call(Interpreter *interpreter, const Expr *expr);

/* builtin_call.c */

Value evaluate_builtin_call(Interpreter *interpreter, const Expr *expr);

/* intent.c */

/* The `x` of `mag(x)`, or NULL for any other expression. */
const Expr *measured_operand(const Expr *expr);

/* Whether an integer from it would be a magnitude or a count, rather than a regular number. */
bool is_computed(const Expr *expr);

/* The name of the built-in in the likes of steps(a + b) or len(steps(a + b)); else NULL. */
const char *builtin_given_a_sum(const Expr *expr);

/* binding.c */

/* Binds all of the pattern's names as globals, or fails and binds none. Takes `value` over. */
bool bind_pattern(Interpreter *interpreter, const Pattern *pattern, Value value);

/* Takes `value` over. */
void bind_global(Interpreter *interpreter, Symbol *symbol, Value value);

Value evaluate_match(Interpreter *interpreter, const Expr *expr);
Value evaluate_comprehension(Interpreter *interpreter, const Expr *expr);

/* statement.c, view_statement.c and find_statement.c */

bool execute(Interpreter *interpreter, const Statement *statement);
bool execute_view(Interpreter *interpreter, const Statement *statement);
bool execute_find(Interpreter *interpreter, const Statement *statement);

#endif
