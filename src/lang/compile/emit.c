/* Writing instructions, and joining up their jumps. */
#include "lang/compile/compiler.h"

Register push_register(Compiler *compiler)
{
    if (compiler->top == MOST_REGISTERS) {
        compiler->is_full = true;
        return compiler->top;
    }
    if (compiler->top == compiler->code->register_count) {
        compiler->code->register_count++;
    }
    return compiler->top++;
}

size_t next_index(const Compiler *compiler)
{
    return compiler->code->instructions.count;
}

void emit(Compiler *compiler, Opcode opcode, Register a, Register b, Register c)
{
    Instruction instruction = {(uint8_t)opcode, .a = (uint16_t)a, .b = (uint16_t)b,
                               .c = (uint16_t)c};
    ARRAY_PUSH(&compiler->code->instructions, instruction);
}

Instruction *last_emitted(const Compiler *compiler)
{
    return &compiler->code->instructions.items[next_index(compiler) - 1];
}

void note_site(Compiler *compiler, Span span)
{
    Site site = {(uint32_t)next_index(compiler) - 1, (uint32_t)span.start, (uint32_t)span.end};
    ARRAY_PUSH(&compiler->code->sites, site);
}

void emit_move(Compiler *compiler, Register to, Register from)
{
    if (to != from) {
        emit(compiler, OP_MOVE, to, from, 0);
    }
}

/* A pair that is wanted only once stays packed until then, in a fiftieth of the room. */
static void emit_packed_pair(Compiler *compiler, Register to, const Number *pair)
{
    Code *code = compiler->code;
    code->pairs = code->pairs ? code->pairs : number_list_new();
    emit(compiler, OP_LOAD_PAIR, to, 0, 0);
    last_emitted(compiler)->integer = (int32_t)number_list_count(code->pairs);
    number_list_append(code->pairs, pair);
}

void emit_constant(Compiler *compiler, Register to, Value value)
{
    if (value.type == VALUE_PAIR && !compiler->repeats) {
        emit_packed_pair(compiler, to, value.pair);
        return;
    }
    if (value.type >= VALUE_PAIR) {
        ARRAY_PUSH(&compiler->code->constants, value_retain(value));
    }
    emit(compiler, OP_LOAD, to, (Register)value.type, 0);
    last_emitted(compiler)->bits = value.integer;
}

void emit_for_symbol(Compiler *compiler, Opcode opcode, Register a, Symbol *symbol, Span span)
{
    emit(compiler, opcode, a, 0, 0);
    last_emitted(compiler)->symbol = symbol;
    note_site(compiler, span);
}

void add_jump(Compiler *compiler, Jumps *jumps)
{
    last_emitted(compiler)->jump = (int32_t)jumps->last;
    jumps->last = next_index(compiler);
}

void emit_jump(Compiler *compiler, Jumps *jumps)
{
    emit(compiler, OP_JUMP, 0, 0, 0);
    add_jump(compiler, jumps);
}

void land_jumps(Compiler *compiler, Jumps jumps)
{
    while (jumps.last > 0) {
        size_t index = jumps.last - 1;
        Instruction *jump = &compiler->code->instructions.items[index];
        jumps.last = (size_t)jump->jump;
        jump->jump = (int32_t)(next_index(compiler) - index);
    }
}

void aim_back(Compiler *compiler, size_t index)
{
    last_emitted(compiler)->jump = -(int32_t)(next_index(compiler) - 1 - index);
}
