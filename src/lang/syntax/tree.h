/* The syntax tree of one top-level statement. Its nodes live in the parser's arena until the
 * statement is compiled, and sequences are linked by `next`. */
#ifndef LANG_SYNTAX_TREE_H
#define LANG_SYNTAX_TREE_H

#include "lang/host.h"
#include "lang/syntax/symbols.h"
#include "lang/value/operator.h"
#include "view/view.h"

typedef struct Expr Expr;
typedef struct Pattern Pattern;
typedef struct Link Link;
typedef struct Clause Clause;
typedef struct Statement Statement;

typedef enum {
    PATTERN_ANY,
    PATTERN_NAME,
    PATTERN_CONSTANT,
    PATTERN_PAIR,
    PATTERN_LIST,
    PATTERN_OPEN_LIST /* its last part is the `..rest` */
} PatternKind;

struct Pattern {
    PatternKind kind;
    Span span;
    Pattern *next;
    union {
        Symbol *name;
        Expr *constant;
        Pattern *parts;
    };
};

typedef enum { LINK_OPERATOR, LINK_INDEX, LINK_SLICE, LINK_CALL } LinkKind;

/* `a + b - c` is one chain of two links, and so is `f(x)[0]`, so that length is not nesting. */
struct Link {
    LinkKind kind;
    Operator op;
    size_t end;    /* of the chain's text so far */
    Expr *operand; /* the arguments of a call; the start of a slice, or NULL */
    Expr *stop;    /* of a slice, or NULL */
    Link *next;
};

/* An arm of a match; a `for pattern in expr` or an `if expr` of a comprehension; or a
 * `name = expr` of a `with`. */
struct Clause {
    Pattern *pattern; /* NULL for `if` */
    Expr *guard;      /* of an arm, or NULL */
    Expr *expr;
    Clause *next;
};

/* What follows `fn`. */
typedef struct {
    Symbol *name; /* or NULL */
    Span span;
    size_t parameters_start;
    Pattern *parameters;
    Expr *result; /* after `=`; if there is none, the body is `statements` */
    Statement *statements;
    Pattern *locals; /* the names that those bind, each once */
} Definition;

typedef enum {
    EXPR_CONSTANT,
    EXPR_NAME,
    EXPR_CHAIN,
    EXPR_COMPARISON, /* a chain of one link */
    EXPR_LOGIC,      /* a chain of `and`, or of `or` */
    EXPR_NEGATE,
    EXPR_NOT,
    EXPR_PAIR,
    EXPR_LIST,
    EXPR_MAP,
    EXPR_IF,
    EXPR_MATCH, /* `let p = e in body` too, as a match with one arm */
    EXPR_FUNCTION,
    EXPR_WITH,
    EXPR_KIND_COUNT
} ExprKind;

struct Expr {
    ExprKind kind;
    Span span;
    Expr *next;
    union {
        Value constant; /* borrowed from the parser */
        Symbol *name;
        Expr *operand;
        Expr *sides[2];
        Definition *function;
        struct {
            Expr *first;
            Link *links;
        } chain;
        struct {
            Expr *items;     /* in a map, each key is followed by its value */
            Clause *clauses; /* of a comprehension, or NULL */
        } collection;
        struct {
            Expr *condition;
            Expr *if_true;
            Expr *if_false;
        } choice;
        struct {
            Expr *subject;
            Clause *arms;
        } match;
        struct {
            Clause *settings;
            Expr *body;
        } with;
    };
};

/* In the order in which they are written. */
typedef enum {
    CLAUSE_BY,
    CLAUSE_SHOWING,
    CLAUSE_MARKING,
    CLAUSE_UNDER,
    CLAUSE_TO,
    VIEW_CLAUSE_COUNT
} ViewClause;

/* What a view statement says, apart from its expressions. */
typedef struct {
    ViewKind kind;
    const Symbol *format; /* after `as`, or NULL */
    Span format_span;
    Overwrite overwrite;
    bool is_magnitude; /* its subject is written mag(...) */
} ViewForm;

typedef struct {
    ViewForm form;
    Expr *clauses[VIEW_CLAUSE_COUNT]; /* each may be NULL; that of `under` is a list */
} ViewSyntax;

typedef enum {
    STATEMENT_EXPRESSION,
    STATEMENT_LET,
    STATEMENT_FUNCTION,
    STATEMENT_PRINT,
    STATEMENT_ASSERT,
    STATEMENT_IF,
    STATEMENT_WHILE,
    STATEMENT_FOR,
    STATEMENT_BREAK,
    STATEMENT_CONTINUE,
    STATEMENT_RETURN,
    STATEMENT_IMPORT,
    STATEMENT_SET,
    STATEMENT_VIEW,
    STATEMENT_FIND,
    STATEMENT_KIND_COUNT
} StatementKind;

struct Statement {
    StatementKind kind;
    Span span;
    Statement *next;

    /* The values of `print`; the condition of `assert`, then any message; or the one expression
     * of another statement, if it has one. */
    Expr *exprs;
    Pattern *pattern; /* of `let` and `for`; the names of `find`; the name after `set`, or NULL */
    Statement *body;
    Statement *otherwise; /* after `else` */
    ViewSyntax *view;
    bool tries_unreduced; /* `find any` */
};

/* The call in an expression like `name(a, b)`, or NULL if it is anything else. */
static inline const Link *expr_named_call(const Expr *expr)
{
    bool is_call = expr->kind == EXPR_CHAIN && expr->chain.first->kind == EXPR_NAME &&
                   expr->chain.links->kind == LINK_CALL && !expr->chain.links->next;
    return is_call ? expr->chain.links : NULL;
}

/* The last link of an expression like `a + b + c`, or NULL if it does not end in an addition. */
static inline const Link *expr_last_addition(const Expr *expr)
{
    const Link *last = expr->kind == EXPR_CHAIN ? expr->chain.links : NULL;
    while (last && last->next) {
        last = last->next;
    }
    return last && last->kind == LINK_OPERATOR && last->op == OPERATOR_ADD ? last : NULL;
}

#endif
