/* The loop that runs instructions.
 *
 * Each function here does the usual case of one kind of instruction, and is inlined into the loop,
 * so that the cursor stays in the processor's registers. Anything unusual or slow, and every error,
 * is left to perform.c.
 */
#include "lang/machine/stack.h"
#include "lang/value/list.h"
#include "lang/value/map.h"

typedef struct {
    const Instruction *at;
    Value *registers;
    Frame *frame;
    Stack *stack;
    Machine *machine;
} Cursor;

static const Instruction abort_instruction = {.opcode = OP_ABORT};

INLINE Value get_a(const Cursor *cursor)
{
    return value_load(&cursor->registers[cursor->at->a]);
}

INLINE Value get_b(const Cursor *cursor)
{
    return value_load(&cursor->registers[cursor->at->b]);
}

INLINE Value get_c(const Cursor *cursor)
{
    return value_load(&cursor->registers[cursor->at->c]);
}

INLINE Value get_integer(const Cursor *cursor)
{
    return value_integer(cursor->at->integer);
}

/* Gives A a value, which it takes over, and goes on to the next instruction. */
INLINE void finish_with(Cursor *cursor, Value value)
{
    value_store(&cursor->registers[cursor->at->a], value);
    cursor->at++;
}

INLINE void jump_if(Cursor *cursor, bool condition)
{
    if (condition) {
        cursor->at += cursor->at->jump;
    } else {
        cursor->at++;
    }
}

INLINE void write_back(const Cursor *cursor)
{
    cursor->frame->at = cursor->at;
    cursor->stack->top = cursor->frame;
    cursor->stack->registers = cursor->registers;
}

/* A performer says where to go on in the top frame, and may move the stack. */
INLINE void perform(Cursor *cursor)
{
    write_back(cursor);
    Operation operation = {cursor->machine,   cursor->at,    cursor->frame->function->code,
                           cursor->registers, cursor->stack, cursor->at + 1};
    bool is_done = performers[cursor->at->opcode](&operation);
    cursor->frame = cursor->stack->top;
    cursor->registers = cursor->stack->registers;
    cursor->at = is_done ? operation.next : &abort_instruction;
}

INLINE void load(Cursor *cursor)
{
    finish_with(cursor, value_retain((Value){cursor->at->b, .integer = cursor->at->bits}));
}

/* For a name or a key, whose usual case is to have a value. */
INLINE void get(Cursor *cursor, Value value)
{
    if (USUALLY(value_exists(value))) {
        finish_with(cursor, value_retain(value));
    } else {
        perform(cursor);
    }
}

INLINE void get_global(Cursor *cursor)
{
    get(cursor, value_load(&cursor->at->symbol->value));
}

INLINE void get_capture(Cursor *cursor)
{
    get(cursor, value_load(&cursor->frame->function->captures[cursor->at->b]));
}

INLINE void set_global(Cursor *cursor)
{
    Value value = get_a(cursor);
    cursor->registers[cursor->at->a].type = VALUE_NONE;
    value_store(&cursor->at->symbol->value, value);
    cursor->at++;
}

INLINE void unbind(Cursor *cursor)
{
    for (size_t i = 0; i < cursor->at->b; i++) {
        value_store(&cursor->registers[cursor->at->a + i], NO_VALUE);
    }
    cursor->at++;
}

INLINE void calculate(Cursor *cursor, Operator op, Value right)
{
    Value left = get_b(cursor);
    int64_t result = 0;
    if (USUALLY(left.type == VALUE_INTEGER && right.type == VALUE_INTEGER &&
                integer_calculate(op, left.integer, right.integer, &result))) {
        finish_with(cursor, value_integer(result));
    } else {
        perform(cursor);
    }
}

INLINE void compare(Cursor *cursor, Operator op, Value right)
{
    Value left = get_b(cursor);
    if (USUALLY(left.type == VALUE_INTEGER && right.type == VALUE_INTEGER)) {
        jump_if(cursor, integer_compare(op, left.integer, right.integer));
    } else {
        perform(cursor);
    }
}

INLINE void test_boolean(Cursor *cursor)
{
    Value value = get_a(cursor);
    if (USUALLY(value.type == VALUE_BOOLEAN)) {
        jump_if(cursor, value.boolean == cursor->at->detail);
    } else {
        perform(cursor);
    }
}

INLINE void loop_back(Cursor *cursor)
{
    if (USUALLY(machine_may_go_on(cursor->machine))) {
        cursor->at += cursor->at->jump;
    } else {
        perform(cursor);
    }
}

INLINE void for_next(Cursor *cursor)
{
    Value *loop = &cursor->registers[cursor->at->b];
    int64_t position = loop[1].integer;
    if (!USUALLY(position < loop[2].integer)) {
        cursor->at++;
    } else if (USUALLY(machine_may_go_on(cursor->machine))) {
        loop[1].integer = position + 1;
        Value item = USUALLY(loop->type == VALUE_LIST) ? list_get(loop->list, (size_t)position)
                                                       : sequence_get(*loop, (size_t)position);
        value_store(&cursor->registers[cursor->at->a], item);
        cursor->at += cursor->at->jump;
    } else {
        perform(cursor);
    }
}

INLINE void match_pair(Cursor *cursor)
{
    Value subject = get_b(cursor);
    if (subject.type != VALUE_PAIR) {
        cursor->at += cursor->at->jump;
        return;
    }
    Value *parts = &cursor->registers[cursor->at->a];
    value_store(&parts[SIDE_LEFT], value_of_number(number_child(subject.pair, SIDE_LEFT)));
    value_store(&parts[SIDE_RIGHT], value_of_number(number_child(subject.pair, SIDE_RIGHT)));
    cursor->at++;
}

/* NULL in all but the usual case. */
INLINE Value *place_of_key(Value whole, Value key)
{
    return whole.type == VALUE_MAP ? map_place(whole.map, key) : NULL;
}

INLINE void index_into(Cursor *cursor)
{
    Value whole = get_b(cursor);
    Value index = get_c(cursor);
    if (USUALLY(whole.type == VALUE_LIST && list_has_position(whole.list, index))) {
        finish_with(cursor, list_get(whole.list, (size_t)index.integer));
        return;
    }
    const Value *place = place_of_key(whole, index);
    if (USUALLY(place)) {
        finish_with(cursor, value_retain(value_load(place)));
    } else {
        perform(cursor);
    }
}

INLINE void append(Cursor *cursor)
{
    if (USUALLY(appends_in_place(cursor->at, cursor->registers) &&
                list_append_plain(get_b(cursor).list, get_c(cursor)))) {
        cursor->at++;
    } else {
        perform(cursor);
    }
}

/* `function` may be NULL. A performer that makes room on the stack has the call tried again. */
INLINE void call(Cursor *cursor, const Function *function)
{
    Value *arguments = cursor->registers + cursor->at->c;
    if (USUALLY(function && function->arity == cursor->at->b &&
                cursor->frame + 1 < cursor->stack->frames_end &&
                function->register_count <= cursor->stack->values_end - arguments &&
                machine_may_go_on(cursor->machine))) {
        cursor->frame->at = cursor->at;
        (++cursor->frame)->function = function;
        cursor->registers = arguments;
        cursor->at = function->entry;
    } else {
        perform(cursor);
    }
}

INLINE void call_value(Cursor *cursor)
{
    Value callee = cursor->registers[cursor->at->c - 1];
    call(cursor, callee.type == VALUE_FUNCTION ? callee.function : NULL);
}

INLINE bool takes(const Cursor *cursor, const Value *arguments, int position)
{
    return cursor->at->takes[position] >> arguments[position].type & 1;
}

/* The OP_CALL_GLOBAL that the instruction stands in for. */
INLINE const Instruction *call_ahead(const Cursor *cursor)
{
    return cursor->at + cursor->at->detail;
}

/* Ends that call with `result`, which it takes over. */
INLINE void finish_call(Cursor *cursor, const Instruction *call, Value result)
{
    registers_clear(cursor->registers + call->c, call->b);
    cursor->at = call;
    finish_with(cursor, result);
}

INLINE void call_builtin(Cursor *cursor)
{
    const Instruction *at = call_ahead(cursor);
    const Builtin *builtin = symbol_builtin(at->symbol);
    Value arguments[] = {get_a(cursor), get_b(cursor), get_c(cursor)};
    if (!USUALLY(builtin && takes(cursor, arguments, 0) && takes(cursor, arguments, 1) &&
                 takes(cursor, arguments, 2))) {
        cursor->at++;
        return;
    }
    Call call = call_from(cursor->machine, at, cursor->registers, builtin, arguments);
    call.number = arguments->type == VALUE_PAIR ? arguments->pair : NULL;
    cursor->at = at;
    write_back(cursor);
    Value result = builtin_run(builtin, &call);
    if (USUALLY(value_exists(result))) {
        finish_call(cursor, at, result);
    } else {
        cursor->at = &abort_instruction;
    }
}

INLINE void call_len(Cursor *cursor)
{
    const Instruction *call = call_ahead(cursor);
    Value whole = get_a(cursor);
    if (USUALLY(whole.type == VALUE_LIST && symbol_builtin(call->symbol))) {
        finish_call(cursor, call, value_integer((int64_t)list_count(whole.list)));
    } else {
        call_builtin(cursor);
    }
}

INLINE void call_get(Cursor *cursor)
{
    const Instruction *call = call_ahead(cursor);
    const Value *place = place_of_key(get_a(cursor), get_b(cursor));
    if (USUALLY(place && symbol_builtin(call->symbol))) {
        finish_call(cursor, call, value_retain(value_load(place)));
    } else {
        call_builtin(cursor);
    }
}

/* In the usual case the result is the whole itself, which lies where it is wanted already, and
 * nothing changes that its Holder counts. */
INLINE void call_put(Cursor *cursor)
{
    const Instruction *call = call_ahead(cursor);
    Value whole = get_a(cursor);
    Value *place = NULL;
    if (USUALLY(call->a == cursor->at->a && symbol_builtin(call->symbol))) {
        place = whole.type == VALUE_LIST ? list_place(whole.list, get_b(cursor))
                                         : place_of_key(whole, get_b(cursor));
    }
    Value item = get_c(cursor);
    if (USUALLY(place && place->type < VALUE_LIST && item.type < VALUE_LIST &&
                replaces_last_reference(call, cursor->registers, whole))) {
        value_store(place, value_retain(item));
        cursor->at = call + 1;
    } else {
        call_builtin(cursor);
    }
}

INLINE void get_callee(Cursor *cursor)
{
    Value value = get_b(cursor);
    get(cursor, value.type == VALUE_FUNCTION ? value : NO_VALUE);
}

/* Takes `result` over. */
INLINE void return_with(Cursor *cursor, Value result)
{
    registers_clear(cursor->registers, cursor->frame->function->register_count);
    cursor->at = (--cursor->frame)->at;
    cursor->registers -= cursor->at->c;
    finish_with(cursor, result);
}

INLINE void return_value(Cursor *cursor)
{
    Value result = get_a(cursor);
    cursor->registers[cursor->at->a].type = VALUE_NONE;
    return_with(cursor, result);
}

INLINE void return_nothing(Cursor *cursor)
{
    if (USUALLY(cursor->frame[-1].at->detail == USE_STATEMENT)) {
        return_with(cursor, NO_VALUE);
    } else {
        perform(cursor);
    }
}

/* The instructions that the loop does itself, each with what it does. */
/* clang-format off */
#define QUICK_INSTRUCTIONS(X)                                                                    \
    X(OP_MOVE,                     finish_with(cursor, value_retain(get_b(cursor))))             \
    X(OP_LOAD,                     load(cursor))                                                 \
    X(OP_GET_GLOBAL,               get_global(cursor))                                           \
    X(OP_SET_GLOBAL,               set_global(cursor))                                           \
    X(OP_GET_LOCAL,                get(cursor, get_b(cursor)))                                   \
    X(OP_GET_CAPTURE,              get_capture(cursor))                                          \
    X(OP_UNBIND,                   unbind(cursor))                                               \
    X(OP_ADD,                      calculate(cursor, OPERATOR_ADD, get_c(cursor)))               \
    X(OP_SUBTRACT,                 calculate(cursor, OPERATOR_SUBTRACT, get_c(cursor)))          \
    X(OP_MULTIPLY,                 calculate(cursor, OPERATOR_MULTIPLY, get_c(cursor)))          \
    X(OP_DIVIDE,                   calculate(cursor, OPERATOR_DIVIDE, get_c(cursor)))            \
    X(OP_REMAINDER,                calculate(cursor, OPERATOR_REMAINDER, get_c(cursor)))         \
    X(OP_ADD_INTEGER,              calculate(cursor, OPERATOR_ADD, get_integer(cursor)))         \
    X(OP_SUBTRACT_INTEGER,         calculate(cursor, OPERATOR_SUBTRACT, get_integer(cursor)))    \
    X(OP_MULTIPLY_INTEGER,         calculate(cursor, OPERATOR_MULTIPLY, get_integer(cursor)))    \
    X(OP_DIVIDE_INTEGER,           calculate(cursor, OPERATOR_DIVIDE, get_integer(cursor)))      \
    X(OP_REMAINDER_INTEGER,        calculate(cursor, OPERATOR_REMAINDER, get_integer(cursor)))   \
    X(OP_IF_EQUAL,                 compare(cursor, OPERATOR_EQUAL, get_c(cursor)))               \
    X(OP_IF_NOT_EQUAL,             compare(cursor, OPERATOR_NOT_EQUAL, get_c(cursor)))           \
    X(OP_IF_LESS,                  compare(cursor, OPERATOR_LESS, get_c(cursor)))                \
    X(OP_IF_GREATER_EQUAL,         compare(cursor, OPERATOR_GREATER_EQUAL, get_c(cursor)))       \
    X(OP_IF_GREATER,               compare(cursor, OPERATOR_GREATER, get_c(cursor)))             \
    X(OP_IF_LESS_EQUAL,            compare(cursor, OPERATOR_LESS_EQUAL, get_c(cursor)))          \
    X(OP_IF_EQUAL_INTEGER,         compare(cursor, OPERATOR_EQUAL, get_integer(cursor)))         \
    X(OP_IF_NOT_EQUAL_INTEGER,     compare(cursor, OPERATOR_NOT_EQUAL, get_integer(cursor)))     \
    X(OP_IF_LESS_INTEGER,          compare(cursor, OPERATOR_LESS, get_integer(cursor)))          \
    X(OP_IF_GREATER_EQUAL_INTEGER, compare(cursor, OPERATOR_GREATER_EQUAL, get_integer(cursor))) \
    X(OP_IF_GREATER_INTEGER,       compare(cursor, OPERATOR_GREATER, get_integer(cursor)))       \
    X(OP_IF_LESS_EQUAL_INTEGER,    compare(cursor, OPERATOR_LESS_EQUAL, get_integer(cursor)))    \
    X(OP_IF_BOOLEAN,               test_boolean(cursor))                                         \
    X(OP_JUMP,                     jump_if(cursor, true))                                        \
    X(OP_LOOP,                     loop_back(cursor))                                            \
    X(OP_FOR_NEXT,                 for_next(cursor))                                             \
    X(OP_MATCH_PAIR,               match_pair(cursor))                                           \
    X(OP_INDEX,                    index_into(cursor))                                           \
    X(OP_APPEND,                   append(cursor))                                               \
    X(OP_CALL,                     call_value(cursor))                                           \
    X(OP_CALL_GLOBAL,              call(cursor, symbol_callee(cursor->at->symbol)))              \
    X(OP_CALL_BUILTIN,             call_builtin(cursor))                                         \
    X(OP_CALL_LEN,                 call_len(cursor))                                             \
    X(OP_CALL_GET,                 call_get(cursor))                                             \
    X(OP_CALL_PUT,                 call_put(cursor))                                             \
    X(OP_GET_CALLEE,               get_callee(cursor))                                           \
    X(OP_RETURN,                   return_value(cursor))                                         \
    X(OP_RETURN_NOTHING,           return_nothing(cursor))
/* clang-format on */

/* The loop is a switch on the opcode, written with the addresses of labels. Each case then ends in
 * a jump of its own to the next, which the processor predicts far better than one shared jump.
 * The empty assembly differs from case to case, so that the compiler does not merge their ends. */
#pragma GCC diagnostic ignored "-Wpedantic"
#define ADDRESS(name, action) [name] = &&on_##name,
#define CASE(name, action)                     \
    on_##name : action;                        \
    __asm__ volatile("" : : "i"(__COUNTER__)); \
    goto *cases[cursor->at->opcode];

bool stack_run(Machine *machine, Stack *stack)
{
    static const void *const cases[OPCODE_COUNT] = {[OP_STOP] = &&on_stop,
                                                    [OP_ABORT] = &&on_abort,
                                                    [OP_ABORT + 1 ... OPCODE_COUNT - 1] =
                                                        &&on_others,
                                                    QUICK_INSTRUCTIONS(ADDRESS)};
    Cursor *cursor = &(Cursor){stack->top->at, stack->registers, stack->top, stack, machine};
    goto *cases[cursor->at->opcode];

    QUICK_INSTRUCTIONS(CASE)
    CASE(others, perform(cursor))
on_stop:
    return true;
on_abort:
    return false;
}
