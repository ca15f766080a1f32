/* The instructions of expressions that the loop leaves to a function: the slow ones, and the
 * unusual cases of the others. */
#include "lang/builtins/builtin.h"
#include "lang/machine/stack.h"
#include "lang/value/list.h"
#include "lang/value/map.h"
#include "lang/value/value_text.h"

static Value *operand_b(const Operation *operation)
{
    return &operation->registers[operation->at->b];
}

static Value *operand_c(const Operation *operation)
{
    return &operation->registers[operation->at->c];
}

/* Gives A a value, which it takes over. NO_VALUE is a failure. */
static inline bool give_result(const Operation *operation, Value value)
{
    if (value_exists(value)) {
        value_store(operand_a(operation), value);
    }
    return value_exists(value);
}

static bool perform_get_unbound(Operation *operation)
{
    const Symbol *symbol = operation->at->symbol;
    Value meaning = symbol ? symbol_meaning(symbol) : NO_VALUE;
    if (symbol && !value_exists(meaning)) {
        return fail_undefined_name(operation);
    }
    value_store(operand_a(operation), value_retain(meaning));
    return true;
}

static bool perform_get_callee(Operation *operation)
{
    const Function *function = operation->at->symbol->function;
    return function ? give_result(operation, value_retain(function_as_value(function)))
                    : fail_not_callable(operation->machine->error, *operand_b(operation));
}

static bool apply(Operation *operation, Operator op, Value left, Value right)
{
    const Reducer *reducer = &operation_module(operation)->settings.reducer;
    Value result = operator_apply(op, left, right, reducer, operation->machine->error);
    if (!operator_is_comparison(op)) {
        return give_result(operation, result);
    }
    if (value_exists(result) && result.boolean) {
        operation->next = operation->at + operation->at->jump;
    }
    return value_exists(result);
}

static bool perform_operator(Operation *operation)
{
    return apply(operation, operation->at->detail, *operand_b(operation), *operand_c(operation));
}

static bool perform_with_integer(Operation *operation)
{
    return apply(operation, operation->at->detail, *operand_b(operation),
                 value_integer(operation->at->integer));
}

static bool perform_negate(Operation *operation)
{
    Value operand = *operand_b(operation);
    if (operand.type != VALUE_INTEGER) {
        fail_wrong_type(operation->machine->error, operand, "what follows a minus sign",
                        "an integer");
        return fail_at_operand(operation, 1);
    }
    return apply(operation, OPERATOR_SUBTRACT, value_integer(0), operand);
}

static bool refuse_boolean(Operation *operation)
{
    static const char *const roles[] = {
        [BOOLEAN_CONDITION] = "a condition",
        [BOOLEAN_AND] = "each side of `and`",
        [BOOLEAN_OR] = "each side of `or`",
        [BOOLEAN_NOT] = "what follows `not`",
    };
    Error *error = operation->machine->error;
    fail_wrong_type(error, *operand_a(operation), roles[operation->at->b], "a boolean");
    if (value_is_sequence(*operand_a(operation))) {
        error_hint(error, "len(xs) > 0 says whether it has anything in it");
    }
    return false;
}

static bool refuse_round(Operation *operation)
{
    return fail_to_go_on(operation->machine);
}

static bool refuse_misfit(Operation *operation)
{
    value_fail(operation->machine->error,
               operation->at->detail ? "no pattern here fits" : "this pattern does not fit",
               *operand_a(operation));
    return false;
}

/* The error belongs to the call, so the function's frame goes first. */
static bool refuse_no_result(Operation *operation)
{
    Stack *stack = operation->stack;
    const char *name = function_name(stack->top->function);
    error_set(operation->machine->error, ERROR_RUNTIME, "%s returned no value",
              name ? name : "the function");
    error_hint(operation->machine->error, "in a body with `do`, only `return e` gives one");
    stack_pop(stack);
    return false;
}

static bool call_builtin(Operation *operation, const Builtin *builtin)
{
    const Instruction *at = operation->at;
    Call call =
        call_from(operation->machine, at, operation->registers, builtin, operand_c(operation));
    size_t culprit = 0;
    Value result = builtin_call(builtin, &call, &culprit);
    registers_clear(operand_c(operation), at->b);
    return give_result(operation, result) || (culprit > 0 && fail_at_operand(operation, culprit));
}

static inline bool perform_call(Operation *operation, const Function *function)
{
    Machine *machine = operation->machine;
    const Instruction *at = operation->at;
    if (function_is_builtin(function)) {
        return call_builtin(operation, function->builtin);
    }
    if (function->arity != at->b) {
        return fail_argument_count(machine->error, function, at->b);
    }
    if (machine->budget < 0 || interrupt_is_raised()) {
        return fail_to_go_on(machine);
    }
    operation->next = at;
    return stack_make_room(machine, operation->stack, (size_t)at->c + function->register_count);
}

static bool perform_call_value(Operation *operation)
{
    Value callee = operand_c(operation)[-1];
    return callee.type == VALUE_FUNCTION ? perform_call(operation, callee.function)
                                         : fail_not_callable(operation->machine->error, callee);
}

static bool perform_call_global(Operation *operation)
{
    const Function *function = symbol_callee(operation->at->symbol);
    return function ? perform_call(operation, function) : fail_undefined_function(operation);
}

static bool perform_closure(Operation *operation)
{
    return give_result(operation, function_from_code(operation->at->code, operand_b(operation)));
}

static bool perform_load_pair(Operation *operation)
{
    Number *pair = number_list_get(operation->code->pairs, (size_t)operation->at->integer);
    return give_result(operation, value_from_number(pair));
}

static bool perform_pair(Operation *operation)
{
    const char *role = "an element of a pair";
    Number *left = require_number(operation, 1, *operand_b(operation), role);
    Number *right = left ? require_number(operation, 2, *operand_c(operation), role) : NULL;
    if (!right) {
        number_release(left);
        return false;
    }
    Number *pair = number_pair(left, right);
    if (!number_check_limits(pair, operation->machine->error)) {
        number_release(pair);
        return false;
    }
    return give_result(operation, (Value){.type = VALUE_PAIR, .pair = pair});
}

static bool perform_pair_up(Operation *operation)
{
    bool are_pairs =
        operand_b(operation)->type == VALUE_PAIR && operand_c(operation)->type == VALUE_PAIR;
    return are_pairs ? perform_pair(operation) : perform_operator(operation);
}

static bool perform_list(Operation *operation)
{
    Value *items = operand_b(operation);
    Value list = list_of(items, operation->at->c, operation->machine->error);
    for (size_t i = 0; i < operation->at->c; i++) {
        items[i].type = VALUE_NONE;
    }
    return give_result(operation, list);
}

static bool perform_append(Operation *operation)
{
    Error *error = operation->machine->error;
    Value whole = *operand_b(operation);
    Value item = value_retain(*operand_c(operation)); /* first, since it may be the list itself */
    if (appends_in_place(operation->at, operation->registers)) {
        return list_append(whole.list, item, error);
    }
    Value last = list_of(&item, 1, error);
    bool is_added = value_exists(last) && apply(operation, OPERATOR_ADD, whole, last);
    value_release(last);
    return is_added;
}

static bool perform_map(Operation *operation)
{
    return give_result(operation, map_new());
}

static bool perform_put(Operation *operation)
{
    return give_result(operation, map_put(operand_a(operation)->map, *operand_b(operation),
                                          *operand_c(operation), true, operation->machine->error));
}

static bool perform_index(Operation *operation)
{
    return give_result(operation, operator_index(*operand_b(operation), *operand_c(operation),
                                                 operation->machine->error));
}

static bool perform_slice(Operation *operation)
{
    const Value *bounds = operand_c(operation);
    return give_result(operation, operator_slice(*operand_b(operation), bounds[0], bounds[1],
                                                 operation->machine->error));
}

static bool perform_match_list(Operation *operation)
{
    const Instruction *at = operation->at;
    const List *list = operand_b(operation)->type == VALUE_LIST ? operand_b(operation)->list : NULL;
    bool has_rest = at->detail;
    if (!list || list_count(list) < at->c || (list_count(list) > at->c && !has_rest)) {
        operation->next = at + at->jump;
        return true;
    }
    Value *parts = operand_a(operation);
    for (size_t i = 0; i < at->c; i++) {
        value_store(&parts[i], list_get(list, i));
    }
    if (has_rest) {
        value_store(&parts[at->c], list_slice(list, at->c, list_count(list)));
    }
    return true;
}

static bool perform_for_start(Operation *operation)
{
    Value *loop = operand_a(operation);
    if (!value_is_sequence(*loop)) {
        Error *error = operation->machine->error;
        fail_wrong_type(error, *loop, "what `for` goes through", "a list, a string or a map");
        error_hint(error, loop->type == VALUE_PAIR ? "leaves(x) is a list of its regular numbers"
                                                   : "range(n) counts from 0");
        return false;
    }
    value_store(&loop[1], value_integer(0));
    value_store(&loop[2], value_integer((int64_t)sequence_count(*loop)));
    return true;
}

Performer *const performers[OPCODE_COUNT] = {
    [OP_GET_GLOBAL] = perform_get_unbound,
    [OP_GET_LOCAL] = perform_get_unbound,
    [OP_GET_CAPTURE] = perform_get_unbound,
    [OP_ADD] = perform_operator,
    [OP_SUBTRACT] = perform_operator,
    [OP_MULTIPLY] = perform_operator,
    [OP_DIVIDE] = perform_operator,
    [OP_REMAINDER] = perform_operator,
    [OP_ADD_INTEGER] = perform_with_integer,
    [OP_SUBTRACT_INTEGER] = perform_with_integer,
    [OP_MULTIPLY_INTEGER] = perform_with_integer,
    [OP_DIVIDE_INTEGER] = perform_with_integer,
    [OP_REMAINDER_INTEGER] = perform_with_integer,
    [OP_IF_EQUAL] = perform_operator,
    [OP_IF_NOT_EQUAL] = perform_operator,
    [OP_IF_LESS] = perform_operator,
    [OP_IF_GREATER_EQUAL] = perform_operator,
    [OP_IF_GREATER] = perform_operator,
    [OP_IF_LESS_EQUAL] = perform_operator,
    [OP_IF_EQUAL_INTEGER] = perform_with_integer,
    [OP_IF_NOT_EQUAL_INTEGER] = perform_with_integer,
    [OP_IF_LESS_INTEGER] = perform_with_integer,
    [OP_IF_GREATER_EQUAL_INTEGER] = perform_with_integer,
    [OP_IF_GREATER_INTEGER] = perform_with_integer,
    [OP_IF_LESS_EQUAL_INTEGER] = perform_with_integer,
    [OP_IF_BOOLEAN] = refuse_boolean,
    [OP_LOOP] = refuse_round,
    [OP_FOR_NEXT] = refuse_round,
    [OP_CALL] = perform_call_value,
    [OP_RETURN_NOTHING] = refuse_no_result,
    [OP_MISFIT] = refuse_misfit,
    [OP_INDEX] = perform_index,
    [OP_CALL_GLOBAL] = perform_call_global,
    [OP_GET_CALLEE] = perform_get_callee,
    [OP_MATCH_LIST] = perform_match_list,
    [OP_APPEND] = perform_append,
    [OP_LOAD_PAIR] = perform_load_pair,
    [OP_NEGATE] = perform_negate,
    [OP_PAIR] = perform_pair,
    [OP_PAIR_UP] = perform_pair_up,
    [OP_LIST] = perform_list,
    [OP_MAP] = perform_map,
    [OP_PUT] = perform_put,
    [OP_SLICE] = perform_slice,
    [OP_CLOSURE] = perform_closure,
    [OP_FOR_START] = perform_for_start,
    [OP_SHOW] = perform_show,
    [OP_DEFINE] = perform_define,
    [OP_PRINT] = perform_print,
    [OP_FAIL_ASSERTION] = perform_fail_assertion,
    [OP_IMPORT] = perform_import,
    [OP_SET] = perform_set,
    [OP_SHOW_SETTING] = perform_show_setting,
    [OP_SAVE_SETTINGS] = perform_save_settings,
    [OP_RESTORE_SETTINGS] = perform_restore_settings,
    [OP_VIEW] = perform_view,
    [OP_FIND] = perform_find,
};
