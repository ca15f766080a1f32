/* The views and `find`. What they run, perhaps many times and with someone watching, becomes a
 * function for the machine to call. */
#include "lang/compile/compiler.h"

#include <string.h>

static void compile_part(Compiler *compiler, Expr *expr, Pattern *parameters, Use use)
{
    Definition part = {.span = expr->span, .parameters = parameters, .result = expr};
    compile_definition(compiler, &part, use, compiler->top);
    push_register(compiler);
}

static Use use_in_view(const ViewSyntax *view)
{
    ViewKind kind = view->form.kind;
    if (kind == VIEW_GRAPH || kind == VIEW_COMPARE || view->clauses[CLAUSE_BY]) {
        return USE_UNREDUCED;
    }
    return kind == VIEW_DRAW ? USE_VALUE : USE_VIEW;
}

static void compile_view_of(Compiler *compiler, const Statement *statement, Expr *subject)
{
    /* The view must follow the settings that its reductions follow. */
    if (subject->kind == EXPR_WITH) {
        compile_settings(compiler, subject);
        compile_view_of(compiler, statement, subject->with.body);
        emit(compiler, OP_RESTORE_SETTINGS, 0, 0, 0);
        return;
    }
    const ViewSyntax *view = statement->view;
    ViewForm *form = arena_allocate(&compiler->code->script->arena, sizeof *form);
    *form = view->form;
    form->is_magnitude =
        expr_named_call(subject) && strcmp(subject->chain.first->name->name, "mag") == 0;

    Register operands = compiler->top;
    compile_part(compiler, subject, NULL, use_in_view(view));
    for (ViewClause clause = 0; clause < VIEW_CLAUSE_COUNT; clause++) {
        compile_optional(compiler, view->clauses[clause]);
    }
    emit(compiler, OP_VIEW, operands, 0, 0);
    last_emitted(compiler)->view = form;
    note_site(compiler, statement->span);
    note_site(compiler, subject->span);
    for (ViewClause clause = 0; clause < VIEW_CLAUSE_COUNT; clause++) {
        note_site(compiler, view->clauses[clause] ? view->clauses[clause]->span : statement->span);
    }
}

void compile_view(Compiler *compiler, const Statement *statement)
{
    compile_view_of(compiler, statement, statement->exprs);
}

/* A side that is a constant or one of the names would only be repeated. */
static void compile_side(Compiler *compiler, Expr *side, Pattern *names)
{
    bool is_worth_showing = side && side->kind != EXPR_CONSTANT;
    for (const Pattern *name = names; is_worth_showing && name; name = name->next) {
        is_worth_showing = side->kind != EXPR_NAME || side->name != name->name;
    }
    if (is_worth_showing) {
        compile_part(compiler, side, names, USE_VALUE);
    } else {
        compile_optional(compiler, NULL);
    }
}

void compile_find(Compiler *compiler, const Statement *statement)
{
    Expr *condition = statement->exprs;
    bool compares = condition->kind == EXPR_COMPARISON;
    Register operands = compiler->top;
    compile_part(compiler, condition, statement->pattern, USE_VALUE);
    compile_side(compiler, compares ? condition->chain.first : NULL, statement->pattern);
    compile_side(compiler, compares ? condition->chain.links->operand : NULL, statement->pattern);
    emit_for_symbol(compiler, OP_FIND, operands,
                    builtin_given_a_sum(compares ? condition->chain.first : condition),
                    statement->span);
    last_emitted(compiler)->detail = statement->tries_unreduced;
    note_site(compiler, condition->span);

    compiler->top = operands;
    for (const Pattern *name = statement->pattern; name; name = name->next) {
        compile_store(compiler, compiler->locals.count, name->name, push_register(compiler));
    }
}
