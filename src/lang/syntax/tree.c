#include "lang/syntax/tree.h"

#include <string.h>

static const char *keep_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(arena_allocate(arena, length + 1), text, length);
}

Program *program_new(const Source *source)
{
    Program *program = memory_allocate(sizeof *program);
    *program = (Program){.references = 1, .source = *source};
    program->source.name = keep_text(&program->arena, source->name, strlen(source->name));
    program->source.text = keep_text(&program->arena, source->text, source->length);
    return program;
}

void program_retain(Program *program)
{
    program->references++;
}

void program_release(Program *program)
{
    if (!program || --program->references > 0) {
        return;
    }
    for (size_t i = 0; i < program->constants.count; i++) {
        value_release(program->constants.items[i]);
    }
    free(program->constants.items);
    arena_free(&program->arena);
    free(program);
}

static bool is_chain(const Expr *expr)
{
    return expr->kind == EXPR_CHAIN || expr->kind == EXPR_FORMULA;
}

const Link *expr_comparison(const Expr *expr)
{
    bool is_comparison = is_chain(expr) && operator_is_comparison(expr->chain.links->op);
    return is_comparison ? expr->chain.links : NULL;
}

const Link *expr_last_addition(const Expr *expr)
{
    if (!is_chain(expr)) {
        return NULL;
    }
    const Link *last = expr->chain.links;
    while (last->next) {
        last = last->next;
    }
    return last->op == OPERATOR_ADD ? last : NULL;
}
