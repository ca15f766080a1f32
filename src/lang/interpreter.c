#include "lang/interpreter.h"

#include "lang/compile/compile.h"
#include "lang/machine/machine.h"

static Module *own_module(const Interpreter *interpreter)
{
    return interpreter->modules.items[0];
}

Interpreter *interpreter_new(Host *host)
{
    Interpreter *interpreter = memory_allocate(sizeof *interpreter);
    machine_init(interpreter, host);
    return interpreter;
}

void interpreter_free(Interpreter *interpreter)
{
    machine_free(interpreter);
    free(interpreter);
}

Settings *interpreter_settings(Interpreter *interpreter)
{
    return &own_module(interpreter)->settings;
}

const Symbols *interpreter_symbols(const Interpreter *interpreter)
{
    return &own_module(interpreter)->symbols;
}

void interpreter_bind(Interpreter *interpreter, const char *name, Value value)
{
    value_store(&module_symbol(own_module(interpreter), name)->value, value);
}

void interpreter_forget_imports(Interpreter *interpreter)
{
    module_forget_imports(own_module(interpreter));
}

ParseStatus interpreter_parse(Interpreter *interpreter, const Source *source, Program **program,
                              Error *error)
{
    Value compiled = NO_VALUE;
    ParseStatus status = compile_program(source, own_module(interpreter), &compiled, error);
    *program = compiled.function;
    return status;
}

bool interpreter_run(Interpreter *interpreter, const Program *program, Error *error)
{
    interpreter->error = error;
    return machine_run_script(interpreter, function_as_value(program));
}

void program_release(Program *program)
{
    if (program) {
        value_release(function_as_value(program));
    }
}

bool interpreter_run_source(Interpreter *interpreter, const Source *source, Error *error)
{
    Program *program = NULL;
    bool has_run = interpreter_parse(interpreter, source, &program, error) == PARSE_COMPLETE &&
                   interpreter_run(interpreter, program, error);
    program_release(program);
    return has_run;
}
