/* Statements, with one function for each kind. */
#include "lang/builtins/builtin.h"
#include "lang/compile/compiler.h"
#include "lang/value/function.h"

Symbol *builtin_given_a_sum(const Expr *expr)
{
    for (const Link *call; (call = expr_named_call(expr)) && call->operand; expr = call->operand) {
        Symbol *name = expr->chain.first->name;
        const Builtin *builtin = symbol_builtin(name);
        if (builtin && builtin->wants_unreduced && expr_last_addition(call->operand)) {
            return name;
        }
    }
    return NULL;
}

static void compile_bare(Compiler *compiler, const Statement *statement)
{
    Register value = compile_temporary(compiler, statement->exprs, USE_STATEMENT);
    emit_for_symbol(compiler, OP_SHOW, value, builtin_given_a_sum(statement->exprs),
                    statement->span);
}

static void note_bound(const Compiler *compiler, Local *local)
{
    local->bound_in = local->bound_in > 0 ? local->bound_in : compiler->depth;
}

void compile_store(Compiler *compiler, size_t local_count, Symbol *name, Register from)
{
    Local *local = find_local(compiler, local_count, name);
    if (local) {
        emit_move(compiler, local->reg, from);
        note_bound(compiler, local);
    } else {
        emit(compiler, OP_SET_GLOBAL, from, 0, 0);
        last_emitted(compiler)->symbol = name;
    }
}

/* Binds all of the pattern's names, or fails and binds none. */
static void compile_assignment(Compiler *compiler, const Pattern *pattern, Register subject)
{
    size_t local_count = compiler->locals.count;
    compile_binding(compiler, pattern, subject);
    for (size_t i = local_count; i < compiler->locals.count; i++) {
        const Local *part = &compiler->locals.items[i];
        compile_store(compiler, local_count, part->name, part->reg);
    }
    compiler->locals.count = local_count;
}

/* The local that a pattern is just the name of, or NULL. A value can go straight into that. */
static Local *local_named_by(const Compiler *compiler, const Pattern *pattern)
{
    return pattern->kind == PATTERN_NAME
               ? find_local(compiler, compiler->locals.count, pattern->name)
               : NULL;
}

static void compile_let(Compiler *compiler, const Statement *statement)
{
    const Pattern *pattern = statement->pattern;
    const Local *local = local_named_by(compiler, pattern);
    if (local) {
        compile_expression(compiler, statement->exprs, (Target){local->reg, USE_VALUE});
        note_bound(compiler, local_named_by(compiler, pattern));
    } else {
        compile_assignment(compiler, pattern,
                           compile_temporary(compiler, statement->exprs, USE_VALUE));
    }
}

static void compile_function(Compiler *compiler, const Statement *statement)
{
    emit_for_symbol(compiler, OP_DEFINE, compile_operand(compiler, statement->exprs),
                    statement->exprs->function->name, statement->span);
}

/* All values are computed first, so that an error leaves no half line. */
static void compile_print(Compiler *compiler, const Statement *statement)
{
    Register first = compiler->top;
    emit(compiler, OP_PRINT, first, compile_each(compiler, statement->exprs), 0);
    note_site(compiler, statement->span);
}

static void compile_assert(Compiler *compiler, const Statement *statement)
{
    const Expr *condition = statement->exprs;
    Register operands = compiler->top;
    Jumps holds = {0};
    if (condition->kind == EXPR_COMPARISON) {
        const Link *link = condition->chain.links;
        Register left = compile_temporary(compiler, condition->chain.first, USE_VALUE);
        Register right = compile_temporary(compiler, link->operand, USE_VALUE);
        emit_operator(compiler, link->op, 0, left, right);
        add_jump(compiler, &holds);
        note_site(compiler, condition->span);
    } else {
        compile_branch(compiler, condition, true, &holds);
        compile_optional(compiler, NULL);
        compile_optional(compiler, NULL);
    }
    compile_optional(compiler, condition->next);
    emit(compiler, OP_FAIL_ASSERTION, operands, 0, 0);
    note_site(compiler, condition->span);
    land_jumps(compiler, holds);
}

static void enter_block(Compiler *compiler)
{
    compiler->depth++;
}

/* The block may not have run, so what it bound is no longer sure to be. */
static void leave_block(Compiler *compiler)
{
    compiler->depth--;
    for (size_t i = 0; i < compiler->locals.count; i++) {
        Local *local = &compiler->locals.items[i];
        local->bound_in = local->bound_in > compiler->depth ? 0 : local->bound_in;
    }
}

void compile_block(Compiler *compiler, const Statement *first)
{
    enter_block(compiler);
    for (const Statement *statement = first; statement; statement = statement->next) {
        compile_statement(compiler, statement);
    }
    leave_block(compiler);
}

/* A chain of `else if` is gone through in a loop, so that its length is not nesting. */
static void compile_if(Compiler *compiler, const Statement *statement)
{
    Jumps done = {0};
    const Statement *rest = statement;
    do {
        Jumps is_false = {0};
        compile_branch(compiler, rest->exprs, false, &is_false);
        compile_block(compiler, rest->body);
        rest = rest->otherwise;
        if (rest) {
            emit_jump(compiler, &done);
        }
        land_jumps(compiler, is_false);
    } while (rest && rest->kind == STATEMENT_IF && !rest->next);
    compile_block(compiler, rest);
    land_jumps(compiler, done);
}

/* Returns the jumps that leave the loop. */
static Jumps compile_loop_body(Compiler *compiler, const Statement *body)
{
    Loop *outer = compiler->loop;
    Loop loop = {0};
    compiler->loop = &loop;
    compile_block(compiler, body);
    compiler->loop = outer;
    land_jumps(compiler, loop.continues);
    return loop.breaks;
}

static void compile_while(Compiler *compiler, const Statement *statement)
{
    bool repeated = compiler->repeats;
    compiler->repeats = true;
    size_t head = next_index(compiler);
    Jumps is_false = {0};
    compile_branch(compiler, statement->exprs, false, &is_false);
    Jumps breaks = compile_loop_body(compiler, statement->body);
    emit(compiler, OP_LOOP, 0, 0, 0);
    aim_back(compiler, head);
    note_site(compiler, statement->span);
    land_jumps(compiler, is_false);
    land_jumps(compiler, breaks);
    compiler->repeats = repeated;
}

static void compile_for(Compiler *compiler, const Statement *statement)
{
    const Local *local = local_named_by(compiler, statement->pattern);
    Register reg = local ? local->reg : 0;
    ForLoop loop = begin_for(compiler, statement->exprs, local ? &reg : NULL);
    enter_block(compiler);
    compile_assignment(compiler, statement->pattern, loop.item);
    Jumps breaks = compile_loop_body(compiler, statement->body);
    leave_block(compiler);
    end_for(compiler, &loop, statement->span);
    land_jumps(compiler, breaks);
}

static void compile_jump(Compiler *compiler, const Statement *statement)
{
    Loop *loop = compiler->loop;
    emit_jump(compiler, statement->kind == STATEMENT_BREAK ? &loop->breaks : &loop->continues);
}

static void compile_return(Compiler *compiler, const Statement *statement)
{
    if (statement->exprs) {
        compile_expression(compiler, statement->exprs, (Target){.use = USE_RETURN});
    } else {
        emit(compiler, OP_RETURN_NOTHING, 0, 0, 0);
    }
}

static void compile_import(Compiler *compiler, const Statement *statement)
{
    emit(compiler, OP_IMPORT, compile_operand(compiler, statement->exprs), 0, 0);
    note_site(compiler, statement->exprs->span);
}

static void compile_set(Compiler *compiler, const Statement *statement)
{
    const Pattern *name = statement->pattern;
    Span span = {name ? name->span.start : statement->span.start, statement->span.end};
    Register value = statement->exprs ? compile_operand(compiler, statement->exprs) : 0;
    emit_for_symbol(compiler, statement->exprs ? OP_SET : OP_SHOW_SETTING, value,
                    name ? name->name : NULL, span);
}

void compile_statement(Compiler *compiler, const Statement *statement)
{
    static void (*const rules[STATEMENT_KIND_COUNT])(Compiler *, const Statement *) = {
        [STATEMENT_EXPRESSION] = compile_bare,   [STATEMENT_LET] = compile_let,
        [STATEMENT_FUNCTION] = compile_function, [STATEMENT_PRINT] = compile_print,
        [STATEMENT_ASSERT] = compile_assert,     [STATEMENT_IF] = compile_if,
        [STATEMENT_WHILE] = compile_while,       [STATEMENT_FOR] = compile_for,
        [STATEMENT_BREAK] = compile_jump,        [STATEMENT_CONTINUE] = compile_jump,
        [STATEMENT_RETURN] = compile_return,     [STATEMENT_IMPORT] = compile_import,
        [STATEMENT_SET] = compile_set,           [STATEMENT_VIEW] = compile_view,
        [STATEMENT_FIND] = compile_find,
    };
    Register top = compiler->top;
    rules[statement->kind](compiler, statement);
    compiler->top = top;
}
