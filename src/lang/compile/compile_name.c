/* Names, and the functions that give them their scopes.
 *
 * A name is a local of this function, or one of a function around it, which the closure captures,
 * or else a global. A local that a statement binds means the global until it is bound. Mostly the
 * compiler can see that it is, and then its register is used with no question asked.
 */
#include "lang/compile/compiler.h"

Local *find_local(const Compiler *compiler, size_t count, const Symbol *name)
{
    for (size_t i = count; i > 0; i--) {
        if (compiler->locals.items[i - 1].name == name) {
            return &compiler->locals.items[i - 1];
        }
    }
    return NULL;
}

void add_local(Compiler *compiler, Symbol *name, Register reg)
{
    ARRAY_PUSH(&compiler->locals, ((Local){name, reg, compiler->depth}));
}

bool is_global(const Compiler *compiler, const Symbol *name)
{
    return !compiler || (!find_local(compiler, compiler->locals.count, name) &&
                         is_global(compiler->outer, name));
}

static int capture(Code *code, Symbol *name)
{
    for (size_t i = 0; i < code->captured.count; i++) {
        if (code->captured.items[i] == name) {
            return (int)i;
        }
    }
    ARRAY_PUSH(&code->captured, name);
    return (int)code->captured.count - 1;
}

/* For a name that is no global. It leaves `to` empty if the name is not bound. */
static void emit_get_local(Compiler *compiler, Symbol *name, Register to)
{
    const Local *local = find_local(compiler, compiler->locals.count, name);
    if (local) {
        emit(compiler, OP_GET_LOCAL, to, local->reg, 0);
    } else {
        emit(compiler, OP_GET_CAPTURE, to, capture(compiler->code, name), 0);
    }
}

void compile_name(Compiler *compiler, const Expr *expr, Target target)
{
    const Local *local = find_local(compiler, compiler->locals.count, expr->name);
    if (local && local->bound_in > 0) {
        emit_move(compiler, target.reg, local->reg);
    } else if (is_global(compiler, expr->name)) {
        emit_for_symbol(compiler, OP_GET_GLOBAL, target.reg, expr->name, expr->span);
    } else {
        emit_get_local(compiler, expr->name, target.reg);
        last_emitted(compiler)->symbol = expr->name;
        note_site(compiler, expr->span);
    }
}

/* Until a statement binds one of these, it means what it means outside the function. */
static void declare_locals(Compiler *compiler, const Pattern *names)
{
    Register first = compiler->top;
    size_t parameter_count = compiler->locals.count;
    for (const Pattern *name = names; name; name = name->next) {
        if (!find_local(compiler, parameter_count, name->name)) {
            ARRAY_PUSH(&compiler->locals, ((Local){name->name, push_register(compiler), 0}));
        }
    }
    if (compiler->top > first) {
        emit(compiler, OP_UNBIND, first, compiler->top - first, 0);
    }
    for (size_t i = parameter_count; i < compiler->locals.count; i++) {
        const Local *local = &compiler->locals.items[i];
        if (!is_global(compiler->outer, local->name)) {
            emit(compiler, OP_GET_CAPTURE, local->reg, capture(compiler->code, local->name), 0);
        }
    }
}

static void compile_body(Compiler *compiler, const Definition *function, Use use)
{
    for (const Pattern *name = function->parameters; name; name = name->next) {
        ARRAY_PUSH(&compiler->code->parameters, name->name);
        add_local(compiler, name->name, push_register(compiler));
    }
    if (!function->result) {
        declare_locals(compiler, function->locals);
        compile_block(compiler, function->statements);
        emit(compiler, OP_RETURN_NOTHING, 0, 0, 0);
    } else if (use == USE_RETURN) {
        compile_expression(compiler, function->result, (Target){.use = USE_RETURN});
    } else {
        emit(compiler, OP_RETURN, compile_temporary(compiler, function->result, use), 0, 0);
    }
}

void compile_definition(Compiler *compiler, const Definition *function, Use use, Register to)
{
    Code *code = code_new(compiler->code->script);
    code->name = function->name;
    code->span = function->span;
    code->parameters_start = function->parameters_start;
    ARRAY_PUSH(&compiler->code->inner, code);

    Compiler inner = {.outer = compiler, .code = code, .depth = 1, .repeats = true};
    compile_body(&inner, function, use);
    free(inner.locals.items);
    compiler->is_full |= inner.is_full;

    Register captures = compiler->top;
    for (size_t i = 0; i < code->captured.count; i++) {
        emit_get_local(compiler, code->captured.items[i], push_register(compiler));
    }
    emit(compiler, OP_CLOSURE, to, captures, 0);
    last_emitted(compiler)->code = code;
    compiler->top = captures;
}
