/* The machine's instructions.
 *
 * Each call has its own registers: first its parameters, then its other locals, then temporaries.
 * Below, A, B and C are the registers that `a`, `b` and `c` name. A register owns its value, and
 * keeps it until it is written again or the call ends, so an error has nothing to look for.
 */
#ifndef LANG_COMPILE_INSTRUCTION_H
#define LANG_COMPILE_INSTRUCTION_H

#include "lang/syntax/tree.h"

typedef enum {
    OP_MOVE,        /* A = B */
    OP_LOAD,        /* A = the constant of type `b` with these `bits` */
    OP_GET_GLOBAL,  /* A = what `symbol` means */
    OP_SET_GLOBAL,  /* symbol = A, which is emptied */
    OP_GET_LOCAL,   /* A = B; if that is unbound, what `symbol` means, unless there is none */
    OP_GET_CAPTURE, /* the same for the running function's capture `b` */
    OP_UNBIND,      /* empties `b` registers from A on */

    /* A = B op C, and then the same with `integer` for C. They are in the order of Operator. */
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_ADD_INTEGER,
    OP_SUBTRACT_INTEGER,
    OP_MULTIPLY_INTEGER,
    OP_DIVIDE_INTEGER,
    OP_REMAINDER_INTEGER,

    /* Likewise, jump if B op C. */
    OP_IF_EQUAL,
    OP_IF_NOT_EQUAL,
    OP_IF_LESS,
    OP_IF_GREATER_EQUAL,
    OP_IF_GREATER,
    OP_IF_LESS_EQUAL,
    OP_IF_EQUAL_INTEGER,
    OP_IF_NOT_EQUAL_INTEGER,
    OP_IF_LESS_INTEGER,
    OP_IF_GREATER_EQUAL_INTEGER,
    OP_IF_GREATER_INTEGER,
    OP_IF_LESS_EQUAL_INTEGER,

    OP_IF_BOOLEAN, /* jump if A is `detail`; `b` is its BooleanRole */
    OP_JUMP,
    OP_LOOP,     /* jump back, for another round */
    OP_FOR_NEXT, /* if the sequence B has more: A = its next item, and jump back */

    /* Jump if B is no pair. If it is one, its sides go to A and the register after. */
    OP_MATCH_PAIR,
    OP_INDEX,  /* A = B[C] */
    OP_APPEND, /* A = B + {C} */

    /* A = the result of a call with `b` arguments from C on, for the Use in `detail`. */
    OP_CALL,        /* the function is just before C */
    OP_CALL_GLOBAL, /* the variable `symbol` if that holds one, or else the function `symbol` */
    OP_GET_CALLEE,  /* A = B if that is a function, or else the function `symbol` */
    OP_RETURN,      /* with A */
    OP_RETURN_NOTHING,

    /* Makes the OP_CALL_GLOBAL that is `detail` further on, if that still calls its built-in and
     * the arguments are of the types in `takes`. It lends A, B and C from where they lie, and so
     * skips the moves in between. The others are in the order of Shortcut, and need no call in
     * their usual cases. */
    OP_CALL_BUILTIN,
    OP_CALL_LEN,
    OP_CALL_GET,
    OP_CALL_PUT,

    /* The compiler makes neither of these. They leave the machine's loop. */
    OP_STOP,
    OP_ABORT,

    /* The rest take long enough for the loop to leave each to a function of its own. */
    OP_MATCH_LIST, /* as OP_MATCH_PAIR, for `c` items; and the rest too if `detail` */
    OP_LOAD_PAIR,  /* A = the code's packed pair number `integer` */
    OP_NEGATE,     /* A = -B */
    OP_PAIR,       /* A = [B, C] */
    OP_PAIR_UP,    /* the same if both are pairs, or else B + C */
    OP_LIST,       /* A = a list of `c` registers from B on, which are emptied */
    OP_MAP,        /* A = {:} */
    OP_PUT,        /* A = put(A, B, C) */
    OP_SLICE,      /* A = B[C : the register after C] */
    OP_CLOSURE,    /* A = `code`, with its captures from B on */
    OP_FOR_START,  /* readies the sequence A: the next two registers hold a position and a count */
    OP_MISFIT,     /* fails, since A fits no pattern; `detail` says whether there was a choice */

    OP_SHOW,             /* the value of a bare expression, A; `symbol` is for Shown's remark */
    OP_DEFINE,           /* the function `symbol` = A */
    OP_PRINT,            /* `b` registers from A on */
    OP_FAIL_ASSERTION,   /* from A on: two sides and a message, each of which may be empty */
    OP_IMPORT,           /* A */
    OP_SET,              /* the setting `symbol` = A */
    OP_SHOW_SETTING,     /* `symbol`, or all of them */
    OP_SAVE_SETTINGS,    /* begins a `with` */
    OP_RESTORE_SETTINGS, /* ends it */
    OP_VIEW,             /* `view`; A is its subject as a function, and its clauses follow */
    OP_FIND,             /* see FindOperand; `detail` says `any`; `symbol` is as for OP_SHOW */
    OPCODE_COUNT
} Opcode;

/* The registers of OP_FIND, from A on. Each is a function of the names. The sides of a comparison
 * are there if they are worth showing. What is found goes to A and the registers after. */
typedef enum { FIND_CONDITION, FIND_LEFT, FIND_RIGHT, FIND_OPERAND_COUNT } FindOperand;

/* What an expression's value is wanted for. A call passes this on to a built-in. */
typedef enum {
    USE_VALUE,
    USE_STATEMENT, /* there need be none */
    USE_RETURN,
    USE_LOOP,     /* it is only gone through, by `for` */
    USE_VIEW,     /* a view shows it */
    USE_UNREDUCED /* a view starts from it, so its last addition only pairs */
} Use;

/* What an error calls a value that should have been a boolean. */
typedef enum { BOOLEAN_CONDITION, BOOLEAN_AND, BOOLEAN_OR, BOOLEAN_NOT } BooleanRole;

enum { MOST_ARGUMENTS_LENT = 3 };

typedef struct Code Code;

typedef struct Instruction {
    uint8_t opcode;
    uint8_t detail; /* unless it says otherwise above, an Operator */
    uint16_t a;
    uint16_t b;
    uint16_t c;
    union {
        struct {
            int32_t jump; /* in instructions, from this one */
            int32_t integer;
        };
        uint16_t takes[MOST_ARGUMENTS_LENT]; /* each is a Parameter */
        int64_t bits;
        Symbol *symbol;
        Code *code;
        const ViewForm *view;
    };
} Instruction;

#endif
