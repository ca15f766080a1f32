#include "lang/syntax/resolve.h"

/* A picture of the frame as it will be at run time. The evaluator pushes in the same order:
 * each argument of a call once it is computed (NULL here), and a pattern's names left to right. */
typedef ARRAY(const Symbol *) Frame;

static void resolve(Frame *frame, Expr *expr, int depth);

static void push_names(Frame *frame, const Pattern *pattern)
{
    if (pattern->kind == PATTERN_NAME) {
        ARRAY_PUSH(frame, pattern->name);
    } else if (pattern->kind == PATTERN_PAIR) {
        push_names(frame, pattern->sides[SIDE_LEFT]);
        push_names(frame, pattern->sides[SIDE_RIGHT]);
    }
}

static void resolve_name(const Frame *frame, Expr *expr)
{
    for (size_t slot = frame->count; slot > 0; slot--) {
        if (frame->items[slot - 1] == expr->global) {
            expr->kind = EXPR_LOCAL;
            expr->slot = slot - 1;
            return;
        }
    }
}

static void resolve_each(Frame *frame, Expr *first, int depth)
{
    for (Expr *expr = first; expr; expr = expr->next) {
        resolve(frame, expr, depth);
    }
}

static bool is_name_or_constant(const Expr *expr)
{
    return expr->kind == EXPR_LOCAL || expr->kind == EXPR_GLOBAL || expr->kind == EXPR_CONSTANT;
}

/* Threads the links of a chain, after those of the formula that it starts with, into one run. */
static void try_as_formula(Expr *expr)
{
    Expr *first = expr->chain.first;
    if (!is_name_or_constant(first) && first->kind != EXPR_FORMULA) {
        return;
    }
    for (Link *link = expr->chain.links; link; link = link->next) {
        if (!is_name_or_constant(link->operand)) {
            return;
        }
        link->then = link->next;
    }
    expr->kind = EXPR_FORMULA;
    expr->chain.innermost = expr;
    if (first->kind == EXPR_FORMULA) {
        Link *last = first->chain.links;
        while (last->next) {
            last = last->next;
        }
        last->then = expr->chain.links;
        first->kind = EXPR_CHAIN;
        expr->chain.innermost = first->chain.innermost;
    }
}

static void resolve_chain(Frame *frame, Expr *expr, int depth)
{
    resolve(frame, expr->chain.first, depth);
    for (Link *link = expr->chain.links; link; link = link->next) {
        resolve(frame, link->operand, depth);
    }
    if (expr->kind == EXPR_CHAIN) {
        try_as_formula(expr);
    }
}

static void resolve_comprehension(Frame *frame, Expr *expr, int depth)
{
    for (Clause *clause = expr->comprehension.clauses; clause; clause = clause->next) {
        resolve(frame, clause->expr, ++depth);
        if (clause->pattern) {
            push_names(frame, clause->pattern);
        }
    }
    resolve(frame, expr->comprehension.item, depth);
}

static void resolve_match(Frame *frame, Expr *expr, int depth)
{
    size_t outside = frame->count;
    resolve(frame, expr->match.subject, depth);
    for (Clause *arm = expr->match.arms; arm; arm = arm->next) {
        push_names(frame, arm->pattern);
        resolve(frame, arm->expr, depth);
        frame->count = outside;
    }
}

static void resolve_call(Frame *frame, Expr *expr, int depth)
{
    for (Expr *argument = expr->call.arguments; argument; argument = argument->next) {
        resolve(frame, argument, depth);
        ARRAY_PUSH(frame, NULL);
    }
}

static void resolve(Frame *frame, Expr *expr, int depth)
{
    size_t outside = frame->count;
    expr->depth = ++depth;
    switch (expr->kind) {
    case EXPR_GLOBAL:
        resolve_name(frame, expr);
        break;
    case EXPR_CHAIN:
    case EXPR_LOGIC:
        resolve_chain(frame, expr, depth);
        break;
    case EXPR_NEGATE:
    case EXPR_NOT:
        resolve(frame, expr->operand, depth);
        break;
    case EXPR_PAIR:
        resolve(frame, expr->sides[SIDE_LEFT], depth);
        resolve(frame, expr->sides[SIDE_RIGHT], depth);
        break;
    case EXPR_LIST:
        resolve_each(frame, expr->items, depth);
        break;
    case EXPR_COMPREHENSION:
        resolve_comprehension(frame, expr, depth);
        break;
    case EXPR_IF:
        resolve(frame, expr->choice.condition, depth);
        resolve(frame, expr->choice.if_true, depth);
        resolve(frame, expr->choice.if_false, depth);
        break;
    case EXPR_MATCH:
        resolve_match(frame, expr, depth);
        break;
    case EXPR_CALL:
        resolve_call(frame, expr, depth);
        break;
    default:
        break;
    }
    frame->count = outside;
}

static void resolve_function(Frame *frame, const UserFunction *function)
{
    for (const Pattern *parameter = function->parameters; parameter; parameter = parameter->next) {
        push_names(frame, parameter);
    }
    resolve(frame, function->body, 0);
    frame->count = 0;
}

void resolve_statements(Statement *statements)
{
    Frame frame = {0};
    for (Statement *statement = statements; statement; statement = statement->next) {
        resolve_each(&frame, statement->exprs, 0);
        if (statement->kind == STATEMENT_FOR) {
            resolve_statements(statement->binding.body);
        } else if (statement->kind == STATEMENT_FUNCTION || statement->kind == STATEMENT_FIND) {
            resolve_function(&frame, statement->function);
        }
    }
    free(frame.items);
}
