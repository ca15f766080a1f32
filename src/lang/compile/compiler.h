/* What the parts of the compiler share. It makes one pass over a statement's tree.
 *
 * Registers are given out like a stack: take what you need from `top`, and put `top` back after.
 */
#ifndef LANG_COMPILE_COMPILER_H
#define LANG_COMPILE_COMPILER_H

#include "lang/compile/code.h"

typedef int Register;

enum { MOST_REGISTERS = 65000 };

/* Where an expression's value goes. Only the last instruction on each path writes the register, so
 * it may be one that the expression reads, or the free one at the top. */
typedef struct {
    Register reg;
    Use use;
} Target;

/* Jumps to a place that is not yet known, linked through their `jump` fields. It starts as {0}. */
typedef struct {
    size_t last; /* an index plus one */
} Jumps;

typedef struct {
    Symbol *name;
    Register reg;
    int bound_in; /* the depth of the block from which on it is sure to be bound, or 0 */
} Local;

typedef struct {
    Jumps breaks;
    Jumps continues;
} Loop;

/* One for each function that is being compiled. */
typedef struct Compiler Compiler;
struct Compiler {
    Compiler *outer; /* NULL at the top level, whose statements bind globals */
    Code *code;
    ARRAY(Local) locals; /* the innermost last */
    Register top;
    int depth;    /* of blocks, from 1 */
    Loop *loop;   /* the innermost loop statement, or NULL */
    bool repeats; /* this may run more than once */
    bool is_full; /* it has run out of registers */
};

/* emit.c */

Register push_register(Compiler *compiler);
size_t next_index(const Compiler *compiler);
void emit(Compiler *compiler, Opcode opcode, Register a, Register b, Register c);

/* For filling in the rest of it. */
Instruction *last_emitted(const Compiler *compiler);

/* Gives the last instruction its own site, and after that those of its operands. */
void note_site(Compiler *compiler, Span span);

void emit_move(Compiler *compiler, Register to, Register from);
void emit_constant(Compiler *compiler, Register to, Value value);
void emit_for_symbol(Compiler *compiler, Opcode opcode, Register a, Symbol *symbol, Span span);

/* Makes the last instruction one of `jumps`. */
void add_jump(Compiler *compiler, Jumps *jumps);
void emit_jump(Compiler *compiler, Jumps *jumps);
void land_jumps(Compiler *compiler, Jumps jumps); /* on the next instruction */
void aim_back(Compiler *compiler, size_t index);  /* the last instruction's jump */

/* compile_name.c */

/* The innermost of that name among the first `count` locals, or NULL. */
Local *find_local(const Compiler *compiler, size_t count, const Symbol *name);
void add_local(Compiler *compiler, Symbol *name, Register reg);
bool is_global(const Compiler *compiler, const Symbol *name);
void compile_name(Compiler *compiler, const Expr *expr, Target target);

/* Makes a closure. `use` is for the result of a body that is an expression. */
void compile_definition(Compiler *compiler, const Definition *function, Use use, Register to);

/* compile_expression.c */

void compile_expression(Compiler *compiler, const Expr *expr, Target target);

/* Into a new register at the top. */
Register compile_temporary(Compiler *compiler, const Expr *expr, Use use);

/* The same, unless the value already lies in a local's register. */
Register compile_operand(Compiler *compiler, const Expr *expr);

/* Into a new register, which stays empty for NULL. */
void compile_optional(Compiler *compiler, const Expr *expr);

/* Each of a sequence into a new register. Returns how many there were. */
int compile_each(Compiler *compiler, const Expr *first);

/* The start of a `with`. OP_RESTORE_SETTINGS ends it. */
void compile_settings(Compiler *compiler, const Expr *with);

/* compile_chain.c */

void compile_chain(Compiler *compiler, const Expr *expr, Target target);

/* A comparison still needs its jump. */
void emit_operator(Compiler *compiler, Operator op, Register to, Register left, Register right);

/* Jumps if the condition is `when`. */
void compile_branch(Compiler *compiler, const Expr *condition, bool when, Jumps *jumps);

/* The same for `left op right`, where the left is computed already. */
void compile_comparison(Compiler *compiler, Operator op, Register left, const Expr *right,
                        Jumps *jumps);

/* compile_pattern.c */

void compile_match(Compiler *compiler, const Expr *expr, Target target);

/* Adds the pattern's names as locals, or fails at run time. */
void compile_binding(Compiler *compiler, const Pattern *pattern, Register subject);

/* The head and the foot of `for`. In between, each item is in `item`. */
typedef struct {
    Register sequence;
    Register item;
    Jumps entry;
    size_t body;
    bool repeated;
} ForLoop;

/* Puts the items in a new register, unless it is given one. */
ForLoop begin_for(Compiler *compiler, const Expr *sequence, const Register *item);
void end_for(Compiler *compiler, const ForLoop *loop, Span span);

/* compile_statement.c */

void compile_statement(Compiler *compiler, const Statement *statement);
void compile_block(Compiler *compiler, const Statement *first);

/* Binds what a statement's name means here, a global or a local, to the value in `from`. */
void compile_store(Compiler *compiler, size_t local_count, Symbol *name, Register from);

/* The built-in in the likes of steps(a + b) or len(steps(a + b)); else NULL. */
Symbol *builtin_given_a_sum(const Expr *expr);

/* compile_view.c */

void compile_view(Compiler *compiler, const Statement *statement);
void compile_find(Compiler *compiler, const Statement *statement);

#endif
