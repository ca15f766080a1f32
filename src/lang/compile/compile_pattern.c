/* Patterns, and the matches and loops that bind names with them. A pattern takes its subject apart
 * into registers, and each of its names stands for one of those. */
#include "lang/compile/compiler.h"

static void compile_pattern(Compiler *compiler, const Pattern *pattern, Register subject,
                            Jumps *misfits);

static void compile_parts(Compiler *compiler, const Pattern *pattern, Register subject,
                          Jumps *misfits)
{
    Register first = compiler->top;
    for (const Pattern *part = pattern->parts; part; part = part->next) {
        push_register(compiler);
    }
    bool has_rest = pattern->kind == PATTERN_OPEN_LIST;
    emit(compiler, pattern->kind == PATTERN_PAIR ? OP_MATCH_PAIR : OP_MATCH_LIST, first, subject,
         compiler->top - first - has_rest);
    last_emitted(compiler)->detail = has_rest;
    add_jump(compiler, misfits);
    for (const Pattern *part = pattern->parts; part; part = part->next) {
        compile_pattern(compiler, part, first++, misfits);
    }
}

static void compile_pattern(Compiler *compiler, const Pattern *pattern, Register subject,
                            Jumps *misfits)
{
    if (pattern->kind == PATTERN_NAME) {
        add_local(compiler, pattern->name, subject);
    } else if (pattern->kind == PATTERN_CONSTANT) {
        compile_comparison(compiler, OPERATOR_NOT_EQUAL, subject, pattern->constant, misfits);
        note_site(compiler, pattern->span);
    } else if (pattern->kind != PATTERN_ANY) {
        compile_parts(compiler, pattern, subject, misfits);
    }
}

void compile_binding(Compiler *compiler, const Pattern *pattern, Register subject)
{
    Jumps misfits = {0};
    compile_pattern(compiler, pattern, subject, &misfits);
    if (misfits.last > 0) {
        Jumps fits = {0};
        emit_jump(compiler, &fits);
        land_jumps(compiler, misfits);
        emit(compiler, OP_MISFIT, subject, 0, 0);
        note_site(compiler, pattern->span);
        land_jumps(compiler, fits);
    }
}

void compile_match(Compiler *compiler, const Expr *expr, Target target)
{
    Register subject = compile_operand(compiler, expr->match.subject);
    Register top = compiler->top;
    size_t local_count = compiler->locals.count;
    Jumps done = {0};
    for (const Clause *arm = expr->match.arms; arm; arm = arm->next) {
        Jumps misfits = {0};
        compile_pattern(compiler, arm->pattern, subject, &misfits);
        if (arm->guard) {
            compile_branch(compiler, arm->guard, false, &misfits);
        }
        compile_expression(compiler, arm->expr, target);
        compiler->top = top;
        compiler->locals.count = local_count;
        if (misfits.last == 0) {
            land_jumps(compiler, done);
            return;
        }
        if (target.use != USE_RETURN) {
            emit_jump(compiler, &done);
        }
        land_jumps(compiler, misfits);
    }
    emit(compiler, OP_MISFIT, subject, 0, 0);
    last_emitted(compiler)->detail = true;
    note_site(compiler, expr->span);
    land_jumps(compiler, done);
}

/* The test stands at the foot, so that a round takes one instruction of the loop's own. */
ForLoop begin_for(Compiler *compiler, const Expr *sequence, const Register *item)
{
    ForLoop loop = {.sequence = compile_temporary(compiler, sequence, USE_LOOP),
                    .repeated = compiler->repeats};
    push_register(compiler);
    push_register(compiler);
    loop.item = item ? *item : push_register(compiler);
    emit(compiler, OP_FOR_START, loop.sequence, 0, 0);
    note_site(compiler, sequence->span);
    emit_jump(compiler, &loop.entry);
    loop.body = next_index(compiler);
    compiler->repeats = true;
    return loop;
}

void end_for(Compiler *compiler, const ForLoop *loop, Span span)
{
    land_jumps(compiler, loop->entry);
    emit(compiler, OP_FOR_NEXT, loop->item, loop->sequence, 0);
    aim_back(compiler, loop->body);
    note_site(compiler, span);
    compiler->repeats = loop->repeated;
}
