/* Compiled code: the instructions of one function, or of a script's top level. */
#ifndef LANG_COMPILE_CODE_H
#define LANG_COMPILE_CODE_H

#include "base/arena.h"
#include "core/number_list.h"
#include "lang/compile/instruction.h"
#include "lang/module.h"

/* A copy of a text that was compiled. It is counted, since a function outlives the entry that
 * defined it, and its errors quote that text. */
typedef struct {
    size_t references;
    Source source;
    Module *module; /* whose globals it uses */
    Arena arena;
} Script;

/* Where an instruction that can fail comes from. Further sites for it are those of its operands. */
typedef struct {
    uint32_t instruction;
    uint32_t start;
    uint32_t end;
} Site;

typedef ARRAY(Symbol *) SymbolList;

struct Code {
    size_t references;
    Script *script;
    const Symbol *name; /* or NULL */
    Span span;
    size_t parameters_start;
    SymbolList parameters;
    SymbolList captured;
    uint16_t register_count;
    ARRAY(Instruction) instructions;
    ARRAY(Site) sites;

    /* What the instructions borrow. */
    ARRAY(Value) constants;
    ARRAY(Code *) inner;
    NumberList *pairs; /* or NULL */
};

Script *script_new(const Source *source, Module *module);
void script_release(Script *script);
Source script_text(const Script *script, Span span);

Code *code_new(Script *script);
void code_release(Code *code); /* NULL is allowed */

/* The text of operand number `operand`, from 1, of an instruction; for 0 or none, its own. */
Span code_span(const Code *code, const Instruction *instruction, size_t operand);

#endif
