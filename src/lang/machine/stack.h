/* The frames and the registers of the calls in progress. This is for the machine alone. */
#ifndef LANG_MACHINE_STACK_H
#define LANG_MACHINE_STACK_H

#include "base/interrupt.h"
#include "lang/builtins/builtin.h"
#include "lang/value/compare.h"
#include "lang/value/list.h"

/* A frame's registers start at its arguments, which lie among its caller's registers. So the call
 * instruction in the frame below says where they are. */
typedef struct {
    const Instruction *at; /* the call, or the instruction that the loop has left to a function */
    const Function *function;
} Frame;

/* Every register holds a value or is empty, and those past the top frame's hold nothing counted.
 * The first frame stands for the caller in C, and has no function. */
struct Stack {
    Value *values;
    Value *values_end;
    Frame *frames;
    Frame *frames_end;

    /* The loop keeps these to itself, and writes them back before it calls out. */
    Frame *top;
    Value *registers;
};

static inline void registers_clear(Value *registers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (registers[i].type >= VALUE_PAIR) {
            value_store(&registers[i], NO_VALUE);
        }
    }
}

static inline void stack_pop(Stack *stack)
{
    registers_clear(stack->registers, stack->top->function->register_count);
    stack->top--;
    stack->registers -= stack->top->at->c;
}

/* Each call and each round of a loop asks this. */
static inline bool machine_may_go_on(Machine *machine)
{
    return --machine->budget >= 0 && !interrupt_is_raised();
}

/* How many references to `value` the result of this instruction will replace: that in A, and that
 * of a global which is then bound to A. If there are no others, the instruction may reuse the
 * value, as `let xs = xs + {x}` does. */
static inline size_t references_replaced(const Instruction *at, const Value *registers, Value value)
{
    bool binds_global = at[1].opcode == OP_SET_GLOBAL && at[1].a == at->a;
    return (size_t)value_is_same(registers[at->a], value) +
           (binds_global && value_is_same(at[1].symbol->value, value));
}

/* The same question about a value that A holds. */
static inline bool replaces_last_reference(const Instruction *at, const Value *registers,
                                           Value value)
{
    return USUALLY(*value.references == 1) ||
           *value.references == references_replaced(at, registers, value);
}

static inline bool appends_in_place(const Instruction *at, const Value *registers)
{
    Value whole = registers[at->b];
    return at->a == at->b && whole.type == VALUE_LIST && list_has_store_to_itself(whole.list) &&
           replaces_last_reference(at, registers, whole);
}

/* A call also gives up the register of its first argument, unless that was lent. */
static inline bool call_may_reuse(const Instruction *at, const Value *registers, Value first)
{
    bool is_copied = at->c != at->a && value_is_same(registers[at->c], first);
    return first.type >= VALUE_LIST &&
           *first.references == references_replaced(at, registers, first) + is_copied;
}

static inline Call call_from(Machine *machine, const Instruction *at, const Value *registers,
                             const Builtin *builtin, const Value *arguments)
{
    bool may_reuse =
        builtin->shortcut == SHORTCUT_PUT && at->b > 0 && call_may_reuse(at, registers, *arguments);
    return (Call){arguments, at->b, at->detail, may_reuse, machine, machine->error, NULL};
}

/* Makes room for one more frame, and for `count` registers from the top frame's on. */
bool stack_make_room(Machine *machine, Stack *stack, size_t count);

/* loop.c: runs from the top frame until the first frame goes on. False on an error. */
bool stack_run(Machine *machine, Stack *stack);

/* An instruction that the loop has left to a function. */
typedef struct {
    Machine *machine;
    const Instruction *at;
    const Code *code;
    Value *registers;
    Stack *stack;
    const Instruction *next; /* where to go on; at first, the one after */
} Operation;

static inline Value *operand_a(const Operation *operation)
{
    return &operation->registers[operation->at->a];
}

static inline Module *operation_module(const Operation *operation)
{
    return operation->code->script->module;
}

/* Fails with the machine's error set. It need not say where. */
typedef bool Performer(Operation *operation);

/* perform.c: the one for each opcode that can be left so. */
extern Performer *const performers[OPCODE_COUNT];

/* perform_statement.c, view_statement.c and find_statement.c */
Performer perform_show;
Performer perform_define;
Performer perform_print;
Performer perform_fail_assertion;
Performer perform_import;
Performer perform_set;
Performer perform_show_setting;
Performer perform_save_settings;
Performer perform_restore_settings;
Performer perform_view;
Performer perform_find;

/* failure.c: each returns false */

/* Gives the error the place of an operand, counted from 1. */
bool fail_at_operand(const Operation *operation, size_t operand);

/* "ROLE must be WANTED, but this is ..." */
bool fail_wrong_type(Error *error, Value found, const char *role, const char *wanted);

bool fail_undefined_name(const Operation *operation);
bool fail_undefined_function(const Operation *operation);
bool fail_not_callable(Error *error, Value callee);
bool fail_argument_count(Error *error, const Function *function, size_t count);

/* Says why a call or a round may not begin: Ctrl-C, or the budget of a `try`. */
bool fail_to_go_on(Machine *machine);

/* Gives the error its place, unless it has one, and names the calls that led there. */
void failure_trace(const Stack *stack, Error *error);

/* `value` as a number, or NULL if it is none. */
Number *require_number(const Operation *operation, size_t operand, Value value, const char *role);

#endif
