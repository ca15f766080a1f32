#include "lang/compile/compile.h"

#include "lang/compile/compiler.h"
#include "lang/value/function.h"

typedef struct {
    StatementTaker taker;
    Compiler compiler;
} TopLevel;

static bool take_statement(StatementTaker *taker, const Statement *statement, Error *error)
{
    Compiler *compiler = &((TopLevel *)taker)->compiler;
    compile_statement(compiler, statement);
    if (compiler->is_full) {
        error_set_limit(error, "this statement holds, at one time,", MOST_REGISTERS, "value");
    }
    return !compiler->is_full;
}

ParseStatus compile_program(const Source *source, Module *module, Value *program, Error *error)
{
    Script *script = script_new(source, module);
    Code *code = code_new(script);
    TopLevel top = {{take_statement}, {.code = code, .depth = 1}};
    ParseStatus status = parse_program(&script->source, &module->symbols, &top.taker, error);
    emit(&top.compiler, OP_RETURN_NOTHING, 0, 0, 0);
    *program = status == PARSE_COMPLETE ? function_from_code(code, NULL) : NO_VALUE;
    free(top.compiler.locals.items);
    code_release(code);
    script_release(script);
    return status;
}
