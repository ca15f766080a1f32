/* Operators, indices and calls; and conditions, which become jumps. */
#include "lang/builtins/builtin.h"
#include "lang/compile/compiler.h"

#include <string.h>

static bool is_small_integer(const Expr *expr)
{
    return expr->kind == EXPR_CONSTANT && expr->constant.type == VALUE_INTEGER &&
           expr->constant.integer == (int32_t)expr->constant.integer;
}

static bool is_list_of_one(const Expr *expr)
{
    return expr->kind == EXPR_LIST && !expr->collection.clauses && expr->collection.items &&
           !expr->collection.items->next;
}

/* The instructions for the operators stand in their order, each in two forms. */
static Opcode opcode_for(Operator op, bool takes_integer)
{
    if (operator_is_comparison(op)) {
        return (Opcode)((takes_integer ? OP_IF_EQUAL_INTEGER : OP_IF_EQUAL) +
                        (op - OPERATOR_EQUAL));
    }
    return (Opcode)((takes_integer ? OP_ADD_INTEGER : OP_ADD) + (op - OPERATOR_ADD));
}

void emit_operator(Compiler *compiler, Operator op, Register to, Register left, Register right)
{
    emit(compiler, opcode_for(op, false), to, left, right);
    last_emitted(compiler)->detail = (uint8_t)op;
}

static void compile_binary(Compiler *compiler, Operator op, Register to, Register left,
                           const Expr *right)
{
    if (!is_small_integer(right)) {
        emit_operator(compiler, op, to, left, compile_operand(compiler, right));
        return;
    }
    emit(compiler, opcode_for(op, true), to, left, 0);
    last_emitted(compiler)->detail = (uint8_t)op;
    last_emitted(compiler)->integer = (int32_t)right->constant.integer;
}

/* As compile_each(), with an OP_CALL_BUILTIN in front of the moves that it makes needless. */
static void compile_lent(Compiler *compiler, const Builtin *builtin, const Expr *argument,
                         int count)
{
    Register first = compiler->top;
    Register lent[MOST_ARGUMENTS_LENT] = {0};
    for (int i = 0; i < count; i++, argument = argument->next) {
        lent[i] = compile_operand(compiler, argument);
        compiler->top = first + i;
        push_register(compiler);
    }
    size_t index = next_index(compiler);
    emit(compiler, (Opcode)(OP_CALL_BUILTIN + (int)builtin->shortcut), lent[0], lent[1], lent[2]);
    for (int i = 0; i < MOST_ARGUMENTS_LENT; i++) {
        Parameter parameter = i < count ? builtin_parameter(builtin, (size_t)i) : TAKES_ANY;
        last_emitted(compiler)->takes[i] = (uint16_t)parameter;
    }
    for (int i = 0; i < count; i++) {
        emit_move(compiler, first + i, lent[i]);
    }
    compiler->code->instructions.items[index].detail = (uint8_t)(next_index(compiler) - index);
}

/* Each into a new register. Returns how many there were. */
static int compile_arguments(Compiler *compiler, const Symbol *global, const Expr *first)
{
    int count = 0;
    for (const Expr *argument = first; argument; argument = argument->next) {
        count++;
    }
    const Builtin *builtin = global && compiler->repeats ? symbol_builtin(global) : NULL;
    if (builtin && count > 0 && count <= MOST_ARGUMENTS_LENT &&
        builtin_takes_count(builtin, (size_t)count)) {
        compile_lent(compiler, builtin, first, count);
    } else {
        compile_each(compiler, first);
    }
    return count;
}

/* The function is `global`, or else lies in the register at the top. */
static void compile_call(Compiler *compiler, const Link *call, Symbol *global, Target target,
                         Span span)
{
    Register arguments = compiler->top;
    int count = compile_arguments(compiler, global, call->operand);
    emit(compiler, global ? OP_CALL_GLOBAL : OP_CALL, target.reg, count, arguments);
    last_emitted(compiler)->detail = (uint8_t)target.use;
    last_emitted(compiler)->symbol = global;
    note_site(compiler, span);
    for (const Expr *argument = call->operand; argument; argument = argument->next) {
        note_site(compiler, argument->span);
    }
}

static void compile_call_by_name(Compiler *compiler, const Expr *name, const Link *call,
                                 Target target, Span span)
{
    /* A call borrows a global's function, but its own body could bind `_` to something else. */
    if (is_global(compiler, name->name) && strcmp(name->name->name, "_") != 0) {
        compile_call(compiler, call, name->name, target, span);
        return;
    }
    Register callee = compiler->top;
    emit(compiler, OP_GET_CALLEE, callee, compile_operand(compiler, name), 0);
    last_emitted(compiler)->symbol = name->name;
    note_site(compiler, name->span);
    compiler->top = callee;
    push_register(compiler);
    compile_call(compiler, call, NULL, target, span);
}

static void compile_link(Compiler *compiler, Register left, const Link *link, Target target,
                         Span span)
{
    if (link->kind == LINK_CALL) {
        if (left != compiler->top - 1) {
            emit_move(compiler, push_register(compiler), left);
        }
        compile_call(compiler, link, NULL, target, span);
        return;
    }
    if (link->kind == LINK_INDEX) {
        emit(compiler, OP_INDEX, target.reg, left, compile_operand(compiler, link->operand));
    } else if (link->kind == LINK_SLICE) {
        Register bounds = compiler->top;
        compile_optional(compiler, link->operand);
        compile_optional(compiler, link->stop);
        emit(compiler, OP_SLICE, target.reg, left, bounds);
    } else if (target.use == USE_UNREDUCED && link->op == OPERATOR_ADD) {
        emit(compiler, OP_PAIR_UP, target.reg, left, compile_operand(compiler, link->operand));
    } else if (link->op == OPERATOR_ADD && is_list_of_one(link->operand)) {
        const Expr *item = link->operand->collection.items;
        emit(compiler, OP_APPEND, target.reg, left, compile_operand(compiler, item));
    } else {
        compile_binary(compiler, link->op, target.reg, left, link->operand);
    }
    note_site(compiler, span);
}

void compile_chain(Compiler *compiler, const Expr *expr, Target target)
{
    const Expr *first = expr->chain.first;
    Register so_far = compiler->top;
    bool calls_name = first->kind == EXPR_NAME && expr->chain.links->kind == LINK_CALL;
    Register left = calls_name ? so_far : compile_operand(compiler, first);
    for (const Link *link = expr->chain.links; link; link = link->next) {
        Target to = link->next ? (Target){so_far, USE_VALUE} : target;
        Span span = {first->span.start, link->end};
        if (calls_name && link == expr->chain.links) {
            compile_call_by_name(compiler, first, link, to, span);
        } else {
            compile_link(compiler, left, link, to, span);
        }
        compiler->top = so_far;
        left = push_register(compiler);
    }
}

void compile_comparison(Compiler *compiler, Operator op, Register left, const Expr *right,
                        Jumps *jumps)
{
    compile_binary(compiler, op, 0, left, right);
    add_jump(compiler, jumps);
}

static void branch(Compiler *compiler, const Expr *expr, BooleanRole role, bool when, Jumps *jumps);

/* An operand that decides the whole goes straight to where the whole would. */
static void branch_on_logic(Compiler *compiler, const Expr *expr, bool when, Jumps *jumps)
{
    bool decisive = expr->chain.links->op == OPERATOR_OR;
    BooleanRole role = decisive ? BOOLEAN_OR : BOOLEAN_AND;
    Jumps decided = {0};
    const Expr *operand = expr->chain.first;
    for (const Link *link = expr->chain.links; link; link = link->next) {
        branch(compiler, operand, role, decisive, decisive == when ? jumps : &decided);
        operand = link->operand;
    }
    branch(compiler, operand, role, when, jumps);
    land_jumps(compiler, decided);
}

static void branch(Compiler *compiler, const Expr *expr, BooleanRole role, bool when, Jumps *jumps)
{
    Register top = compiler->top;
    if (expr->kind == EXPR_NOT) {
        branch(compiler, expr->operand, BOOLEAN_NOT, !when, jumps);
    } else if (expr->kind == EXPR_LOGIC) {
        branch_on_logic(compiler, expr, when, jumps);
    } else if (expr->kind == EXPR_COMPARISON) {
        const Link *link = expr->chain.links;
        compile_comparison(compiler, when ? link->op : operator_opposite(link->op),
                           compile_operand(compiler, expr->chain.first), link->operand, jumps);
        note_site(compiler, (Span){expr->chain.first->span.start, link->end});
    } else {
        emit(compiler, OP_IF_BOOLEAN, compile_operand(compiler, expr), (int)role, 0);
        last_emitted(compiler)->detail = when;
        add_jump(compiler, jumps);
        note_site(compiler, expr->span);
    }
    compiler->top = top;
}

void compile_branch(Compiler *compiler, const Expr *condition, bool when, Jumps *jumps)
{
    branch(compiler, condition, BOOLEAN_CONDITION, when, jumps);
}
