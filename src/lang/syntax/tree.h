/* The syntax tree. Its nodes live in their program's arena, and sequences are linked by `next`. */
#ifndef LANG_SYNTAX_TREE_H
#define LANG_SYNTAX_TREE_H

#include "base/arena.h"
#include "lang/host.h"
#include "lang/syntax/symbols.h"
#include "lang/value/operator.h"
#include "view/view.h"

typedef struct Expr Expr;
typedef struct Pattern Pattern;
typedef struct Link Link;
typedef struct Clause Clause;
typedef struct Statement Statement;
typedef struct Program Program;

typedef enum { PATTERN_ANY, PATTERN_NAME, PATTERN_INTEGER, PATTERN_PAIR } PatternKind;

struct Pattern {
    PatternKind kind;
    Span span;
    Pattern *next;
    union {
        Symbol *name;
        int64_t integer;
        Pattern *sides[2];
    };
};

/* `a + b - c` is one chain of two links, so that its length is not nesting. */
struct Link {
    Operator op;
    size_t end; /* of the chain's text so far */
    Expr *operand;
    Link *next;
    const Link *then; /* in a formula, the link that applies next, whichever chain it is in */
};

/* An arm of a match, or a part of a comprehension: `for pattern in expr`, or `if expr`. */
struct Clause {
    Pattern *pattern; /* NULL for `if` */
    Expr *expr;
    Clause *next;
};

typedef enum {
    EXPR_CONSTANT,
    EXPR_GLOBAL,
    EXPR_LOCAL, /* the parser makes every name global, and the resolver corrects it */
    EXPR_CHAIN,
    EXPR_FORMULA, /* a chain that the resolver has found to hold only names and constants */
    EXPR_LOGIC,   /* a chain of `and`, or of `or` */
    EXPR_NEGATE,
    EXPR_NOT,
    EXPR_PAIR,
    EXPR_LIST,
    EXPR_COMPREHENSION,
    EXPR_IF,
    EXPR_MATCH, /* `let p = e in body` too, as a match with one arm */
    EXPR_CALL,
    EXPR_KIND_COUNT
} ExprKind;

struct Expr {
    ExprKind kind;
    int depth; /* below the top of its statement or function */
    Span span;
    Expr *next;
    union {
        Value constant;
        Symbol *global;
        size_t slot; /* of a local, from the start of its frame */
        Expr *operand;
        Expr *sides[2];
        Expr *items;
        struct {
            Expr *first;
            Link *links;
            const Expr *innermost; /* of a formula: in `(a + b) * c < d`, the chain `a + b` */
        } chain;
        struct {
            Expr *item;
            Clause *clauses;
        } comprehension;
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
            Symbol *callee;
            Expr *arguments;
            size_t count;
        } call;
    };
};

/* An expression of some names: the body of `fn`, or the condition of `find`. */
struct UserFunction {
    Symbol *name; /* NULL for `find` */
    Pattern *parameters;
    size_t arity;
    Expr *body;
    Span span; /* of the whole definition */
    Program *program;
};

typedef enum {
    STATEMENT_EXPRESSION,
    STATEMENT_LET,
    STATEMENT_FUNCTION,
    STATEMENT_PRINT,
    STATEMENT_ASSERT,
    STATEMENT_FOR,
    STATEMENT_SET,
    STATEMENT_VIEW,
    STATEMENT_FIND,
    STATEMENT_KIND_COUNT
} StatementKind;

struct Statement {
    StatementKind kind;
    Span span;
    Statement *next;

    /* What it evaluates, in order: the values of `print`; the condition of `assert`, then any
     * message; the subject of a view, then any file name; or the one expression of the others. */
    Expr *exprs;

    union {
        UserFunction *function;
        struct {
            Pattern *pattern; /* of `let` and `for` */
            Statement *body;
        } binding;
        struct {
            const Symbol *name; /* NULL for a bare `set` */
            Span span;
        } setting;
        struct {
            ViewKind kind;
            const Symbol *format; /* or NULL */
            Span format_span;
            Overwrite overwrite;
        } view;
    };
};

/* A program is counted, since a function that it defines outlives the run, and quotes its text. */
struct Program {
    size_t references;
    Source source; /* its own copy */
    Statement *statements;
    ARRAY(Value) constants; /* those on the heap, which its nodes borrow */
    Arena arena;
};

Program *program_new(const Source *source);
void program_retain(Program *program);
void program_release(Program *program); /* NULL is allowed */

/* The only link of an expression like `a == b`, or NULL if it is no comparison. */
const Link *expr_comparison(const Expr *expr);

/* The last link of an expression like `a + b + c`, or NULL if it does not end in an addition. */
const Link *expr_last_addition(const Expr *expr);

#endif
