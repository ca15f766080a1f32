/* Expressions, with one function for each kind of node. */
#include "lang/compile/compiler.h"

/* A longer list gets the rest of its items one at a time, to spare registers. */
enum { MOST_ITEMS_AT_ONCE = 16 };

Register compile_temporary(Compiler *compiler, const Expr *expr, Use use)
{
    compile_expression(compiler, expr, (Target){compiler->top, use});
    return push_register(compiler);
}

Register compile_operand(Compiler *compiler, const Expr *expr)
{
    const Local *local =
        expr->kind == EXPR_NAME ? find_local(compiler, compiler->locals.count, expr->name) : NULL;
    return local && local->bound_in > 0 ? local->reg : compile_temporary(compiler, expr, USE_VALUE);
}

void compile_optional(Compiler *compiler, const Expr *expr)
{
    if (expr) {
        compile_temporary(compiler, expr, USE_VALUE);
    } else {
        emit_constant(compiler, push_register(compiler), NO_VALUE);
    }
}

int compile_each(Compiler *compiler, const Expr *first)
{
    int count = 0;
    for (const Expr *expr = first; expr; expr = expr->next, count++) {
        compile_temporary(compiler, expr, USE_VALUE);
    }
    return count;
}

static void compile_constant(Compiler *compiler, const Expr *expr, Target target)
{
    emit_constant(compiler, target.reg, expr->constant);
}

static void compile_boolean(Compiler *compiler, const Expr *expr, Target target)
{
    Jumps is_false = {0};
    Jumps done = {0};
    compile_branch(compiler, expr, false, &is_false);
    emit_constant(compiler, target.reg, value_boolean(true));
    emit_jump(compiler, &done);
    land_jumps(compiler, is_false);
    emit_constant(compiler, target.reg, value_boolean(false));
    land_jumps(compiler, done);
}

static void compile_negate(Compiler *compiler, const Expr *expr, Target target)
{
    const Expr *operand = expr->operand;
    if (operand->kind == EXPR_CONSTANT && operand->constant.type == VALUE_INTEGER &&
        operand->constant.integer >= 0) {
        emit_constant(compiler, target.reg, value_integer(-operand->constant.integer));
        return;
    }
    emit(compiler, OP_NEGATE, target.reg, compile_operand(compiler, operand), 0);
    note_site(compiler, expr->span);
    note_site(compiler, operand->span);
}

static void compile_pair(Compiler *compiler, const Expr *expr, Target target)
{
    Register left = compile_operand(compiler, expr->sides[SIDE_LEFT]);
    Register right = compile_operand(compiler, expr->sides[SIDE_RIGHT]);
    emit(compiler, OP_PAIR, target.reg, left, right);
    note_site(compiler, expr->span);
    note_site(compiler, expr->sides[SIDE_LEFT]->span);
    note_site(compiler, expr->sides[SIDE_RIGHT]->span);
}

/* Adds an item, or a key with its value, to what is being built. Returns what comes next. */
static const Expr *compile_item(Compiler *compiler, const Expr *whole, const Expr *item,
                                Register built)
{
    Register top = compiler->top;
    Register first = compile_operand(compiler, item);
    if (whole->kind == EXPR_MAP) {
        emit(compiler, OP_PUT, built, first, compile_operand(compiler, item->next));
    } else {
        emit(compiler, OP_APPEND, built, built, first);
    }
    note_site(compiler, whole->span);
    compiler->top = top;
    return whole->kind == EXPR_MAP ? item->next->next : item->next;
}

/* Adds the item once for each way through `clause` and those after it. */
static void compile_clauses(Compiler *compiler, const Expr *whole, const Clause *clause,
                            Register built)
{
    if (!clause) {
        compile_item(compiler, whole, whole->collection.items, built);
    } else if (!clause->pattern) {
        Jumps skip = {0};
        compile_branch(compiler, clause->expr, false, &skip);
        compile_clauses(compiler, whole, clause->next, built);
        land_jumps(compiler, skip);
    } else {
        ForLoop loop = begin_for(compiler, clause->expr, NULL);
        compile_binding(compiler, clause->pattern, loop.item);
        compile_clauses(compiler, whole, clause->next, built);
        end_for(compiler, &loop, whole->span);
    }
}

static void compile_collection(Compiler *compiler, const Expr *expr, Target target)
{
    const Clause *clauses = expr->collection.clauses;
    const Expr *item = expr->collection.items;
    Register built = compiler->top;
    int count = 0;
    for (; expr->kind == EXPR_LIST && !clauses && item && count < MOST_ITEMS_AT_ONCE; count++) {
        compile_temporary(compiler, item, USE_VALUE);
        item = item->next;
    }
    emit(compiler, expr->kind == EXPR_LIST ? OP_LIST : OP_MAP, item ? built : target.reg, built,
         count);
    note_site(compiler, expr->span);
    if (!item) {
        return;
    }
    compiler->top = built;
    push_register(compiler);
    if (clauses) {
        compile_clauses(compiler, expr, clauses, built);
    }
    while (!clauses && item) {
        item = compile_item(compiler, expr, item, built);
    }
    emit_move(compiler, target.reg, built);
}

static void compile_if(Compiler *compiler, const Expr *expr, Target target)
{
    Jumps is_false = {0};
    Jumps done = {0};
    compile_branch(compiler, expr->choice.condition, false, &is_false);
    compile_expression(compiler, expr->choice.if_true, target);
    if (target.use != USE_RETURN) {
        emit_jump(compiler, &done);
    }
    land_jumps(compiler, is_false);
    compile_expression(compiler, expr->choice.if_false, target);
    land_jumps(compiler, done);
}

static void compile_function(Compiler *compiler, const Expr *expr, Target target)
{
    compile_definition(compiler, expr->function, USE_RETURN, target.reg);
}

void compile_settings(Compiler *compiler, const Expr *with)
{
    Register top = compiler->top;
    emit(compiler, OP_SAVE_SETTINGS, 0, 0, 0);
    for (const Clause *setting = with->with.settings; setting; setting = setting->next) {
        Span span = {setting->pattern->span.start, setting->expr->span.end};
        Register value = compile_operand(compiler, setting->expr);
        emit_for_symbol(compiler, OP_SET, value, setting->pattern->name, span);
        compiler->top = top;
    }
}

static void compile_with(Compiler *compiler, const Expr *expr, Target target)
{
    compile_settings(compiler, expr);
    compile_expression(compiler, expr->with.body, target);
    emit(compiler, OP_RESTORE_SETTINGS, 0, 0, 0);
}

void compile_expression(Compiler *compiler, const Expr *expr, Target target)
{
    static void (*const rules[EXPR_KIND_COUNT])(Compiler *, const Expr *, Target) = {
        [EXPR_CONSTANT] = compile_constant,
        [EXPR_NAME] = compile_name,
        [EXPR_CHAIN] = compile_chain,
        [EXPR_COMPARISON] = compile_boolean,
        [EXPR_LOGIC] = compile_boolean,
        [EXPR_NOT] = compile_boolean,
        [EXPR_NEGATE] = compile_negate,
        [EXPR_PAIR] = compile_pair,
        [EXPR_LIST] = compile_collection,
        [EXPR_MAP] = compile_collection,
        [EXPR_IF] = compile_if,
        [EXPR_MATCH] = compile_match,
        [EXPR_FUNCTION] = compile_function,
        [EXPR_WITH] = compile_with,
    };
    Register top = compiler->top;
    size_t local_count = compiler->locals.count;

    /* Each way through a choice returns by itself, which saves a move and a jump. */
    if (target.use == USE_RETURN && expr->kind != EXPR_IF && expr->kind != EXPR_MATCH) {
        emit(compiler, OP_RETURN, compile_operand(compiler, expr), 0, 0);
    } else {
        rules[expr->kind](compiler, expr, target);
    }
    compiler->top = top;
    compiler->locals.count = local_count;
}
