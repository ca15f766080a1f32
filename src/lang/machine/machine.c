#include "lang/machine/machine.h"

#include "base/bounds.h"
#include "lang/builtins/builtin.h"
#include "lang/machine/stack.h"

#include <assert.h>
#include <string.h>

enum {
    FIRST_FRAMES = 16,
    FIRST_VALUES = 128,
    MOST_FRAMES_KEPT = 4096, /* by a stack that is not in use */
    MOST_VALUES_KEPT = 16 * MOST_FRAMES_KEPT,
    SPARE_FRAMES = 16 /* so that a recursion from the limit down to 0, inside a few calls, fits */
};

static bool discard(Writer *writer, const Buffer *text, Error *error)
{
    (void)writer;
    (void)text;
    (void)error;
    return true;
}

void machine_init(Machine *machine, Host *host)
{
    *machine = (Machine){
        .host = host,
        .silence = {.style = {.columns = STYLE_DEFAULT_COLUMNS}, .send = discard},
        .budget = INT64_MAX,
    };
    Settings settings = settings_default(host->progress);
    settings.machine = machine;
    ARRAY_PUSH(&machine->modules, module_new(settings));
}

static Stack *stack_new(void)
{
    Stack *stack = memory_allocate(sizeof *stack);
    stack->values = memory_zeroed(FIRST_VALUES, sizeof(Value));
    stack->values_end = stack->values + FIRST_VALUES;
    stack->frames = memory_allocate(FIRST_FRAMES * sizeof(Frame));
    stack->frames_end = stack->frames + FIRST_FRAMES;
    return stack;
}

static void stack_free(Stack *stack)
{
    if (stack) {
        free(stack->values);
        free(stack->frames);
        free(stack);
    }
}

void machine_free(Machine *machine)
{
    for (size_t i = 0; i < machine->lent.count; i++) {
        value_release(machine->lent.items[i]);
    }
    free(machine->lent.items);
    for (size_t i = 0; i < machine->modules.count; i++) {
        module_free(machine->modules.items[i]);
    }
    for (size_t i = 0; i < MAX_CALLBACK_DEPTH; i++) {
        stack_free(machine->stacks[i]);
    }
    free(machine->modules.items);
    free(machine->saved.items);
    buffer_free(&machine->silence.text);
}

/* The limits are on all the stacks together. */
static bool check_depth(const Machine *machine, size_t *frames_left, size_t registers_wanted)
{
    size_t frames = 0;
    size_t registers = registers_wanted;
    for (size_t i = 0; i < machine->depth; i++) {
        const Stack *stack = machine->stacks[i];
        frames += (size_t)(stack->top - stack->frames);
        registers += (size_t)(stack->registers - stack->values);
    }
    if (frames >= MAX_CALL_DEPTH + SPARE_FRAMES) {
        error_set_limit(machine->error, "the call depth is", MAX_CALL_DEPTH, "call");
    } else if (registers > MAX_VALUES_IN_CALLS) {
        error_set_limit(machine->error, "the calls in progress hold", MAX_VALUES_IN_CALLS, "value");
    } else {
        *frames_left = MAX_CALL_DEPTH + SPARE_FRAMES - frames;
        return true;
    }
    error_hint(machine->error, "does the recursion have a case that ends it?");
    return false;
}

bool stack_make_room(Machine *machine, Stack *stack, size_t count)
{
    size_t frames_left = 0;
    if (!check_depth(machine, &frames_left, count)) {
        return false;
    }
    size_t frames = (size_t)(stack->top + 1 - stack->frames);
    if (stack->top + 1 == stack->frames_end) {
        size_t capacity = frames + (frames < frames_left ? frames : frames_left);
        stack->frames = memory_move(stack->frames, &(size_t){0}, capacity, sizeof(Frame));
        stack->frames_end = stack->frames + capacity;
        stack->top = stack->frames + frames - 1;
    }
    size_t base = (size_t)(stack->registers - stack->values);
    size_t had = (size_t)(stack->values_end - stack->values);
    size_t capacity = had;
    stack->values = memory_grow(stack->values, &capacity, base + count, sizeof(Value));
    memset(stack->values + had, 0, (capacity - had) * sizeof(Value));
    stack->values_end = stack->values + capacity;
    stack->registers = stack->values + base;
    return true;
}

static Stack *enter_stack(Machine *machine)
{
    if (machine->depth == MAX_CALLBACK_DEPTH) {
        error_set_limit(machine->error, "calls through built-ins, rules and files nest",
                        MAX_CALLBACK_DEPTH, "level");
        error_hint(machine->error, "a comprehension or a loop in place of `map` has no such limit");
        return NULL;
    }
    Stack **stack = &machine->stacks[machine->depth++];
    *stack = *stack ? *stack : stack_new();
    (*stack)->top = (*stack)->frames;
    (*stack)->registers = (*stack)->values;
    return *stack;
}

static void leave_stack(Machine *machine)
{
    Stack **stack = &machine->stacks[--machine->depth];
    if ((*stack)->frames_end - (*stack)->frames > MOST_FRAMES_KEPT ||
        (*stack)->values_end - (*stack)->values > MOST_VALUES_KEPT) {
        stack_free(*stack);
        *stack = NULL;
    }
}

static void unwind(Machine *machine, Stack *stack, size_t saved_count)
{
    failure_trace(stack, machine->error);
    while (stack->top > stack->frames) {
        stack_pop(stack);
    }
    while (machine->saved.count > saved_count) {
        machine_restore_settings(machine);
    }
}

/* The first frame looks as if it had made the call, with the arguments from its register 1 on. */
static bool call_code(Machine *machine, const Function *function, const Value *arguments, Use use,
                      Value *result)
{
    static const Instruction calls[][2] = {
        [USE_VALUE] = {{OP_CALL, USE_VALUE, .c = 1}, {.opcode = OP_STOP}},
        [USE_STATEMENT] = {{OP_CALL, USE_STATEMENT, .c = 1}, {.opcode = OP_STOP}},
    };
    Stack *stack = enter_stack(machine);
    if (!stack) {
        return false;
    }
    size_t wanted = 1 + (size_t)function->register_count;
    bool has_run =
        stack->values + wanted <= stack->values_end || stack_make_room(machine, stack, wanted);
    if (has_run) {
        *stack->top++ = (Frame){calls[use], NULL};
        *stack->top = (Frame){function->entry, function};
        stack->registers++;
        for (size_t i = 0; i < function->arity; i++) {
            stack->registers[i] = value_retain(arguments[i]);
        }
        size_t saved_count = machine->saved.count;
        has_run = stack_run(machine, stack);
        if (!has_run) {
            unwind(machine, stack, saved_count);
        }
        *result = stack->values[0];
        stack->values[0] = NO_VALUE;
    }
    leave_stack(machine);
    return has_run;
}

Value machine_call(Machine *machine, Value function, const Value *arguments, size_t count)
{
    assert(function.type == VALUE_FUNCTION);
    const Function *callee = function.function;
    Value result = NO_VALUE;
    if (!machine_may_go_on(machine)) {
        fail_to_go_on(machine);
    } else if (function_is_builtin(callee)) {
        Call call = {arguments, count, .machine = machine, .error = machine->error};
        result = builtin_call(callee->builtin, &call, &(size_t){0});
    } else if (count != callee->arity) {
        fail_argument_count(machine->error, callee, count);
    } else {
        call_code(machine, callee, arguments, USE_VALUE, &result);
    }
    return result;
}

bool machine_run(Machine *machine, Value program)
{
    Value nothing = NO_VALUE;
    return call_code(machine, program.function, &nothing, USE_STATEMENT, &nothing);
}

Module *machine_module(const Machine *machine)
{
    if (machine->depth == 0) {
        return machine->modules.items[0];
    }
    return machine->stacks[machine->depth - 1]->top->function->code->script->module;
}

Writer *machine_out(Machine *machine)
{
    return machine_module(machine)->is_foreign ? &machine->silence : machine->host->out;
}

void machine_save_settings(Machine *machine, Module *module)
{
    ARRAY_PUSH(&machine->saved, ((SavedSettings){module, settings_copy(&module->settings)}));
}

void machine_restore_settings(Machine *machine)
{
    assert(machine->saved.count > 0);
    SavedSettings *saved = &machine->saved.items[--machine->saved.count];
    Settings *now = &saved->module->settings;
    if (now->times_seeded == saved->settings.times_seeded) {
        saved->settings.random = now->random;
    }
    settings_free(now);
    *now = saved->settings;
}

Value machine_call_aside(Machine *machine, Value function, const Value *arguments, size_t count,
                         bool has_puzzle_pieces)
{
    Module *module = machine_module(machine);
    machine_save_settings(machine, module);
    module->settings.reducer.observer = NULL;
    module->settings.reducer.progress = NULL;
    if (has_puzzle_pieces) {
        settings_reset_pieces(&module->settings);
    }
    Value result = machine_call(machine, function, arguments, count);
    machine_restore_settings(machine);
    return result;
}
