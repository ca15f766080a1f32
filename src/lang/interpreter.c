#include "lang/interpreter.h"

#include "lang/builtins/builtin.h"
#include "lang/run/machine.h"
#include "lang/value/list.h"

#include <string.h>

static Symbol *symbol_named(Interpreter *interpreter, const char *name)
{
    return symbols_intern(&interpreter->symbols, name, strlen(name));
}

Interpreter *interpreter_new(Host *host)
{
    Interpreter *interpreter = memory_allocate(sizeof *interpreter);
    *interpreter = (Interpreter){.host = host, .settings = settings_default(host->progress)};
    const Builtin *builtin = NULL;
    for (size_t i = 0; (builtin = builtin_at(i)); i++) {
        symbol_named(interpreter, builtin->help.name)->builtin = builtin;
    }
    interpreter->last_value = symbol_named(interpreter, "_");
    interpreter_bind(interpreter, "args", list_finish(list_new(), true));
    return interpreter;
}

void interpreter_free(Interpreter *interpreter)
{
    for (size_t i = 0; i < interpreter->symbols.all.count; i++) {
        const UserFunction *function = interpreter->symbols.all.items[i]->function;
        if (function) {
            program_release(function->program);
        }
    }
    symbols_free(&interpreter->symbols);
    free(interpreter->stack.items);
    free(interpreter);
}

Settings *interpreter_settings(Interpreter *interpreter)
{
    return &interpreter->settings;
}

const Symbols *interpreter_symbols(const Interpreter *interpreter)
{
    return &interpreter->symbols;
}

void interpreter_bind(Interpreter *interpreter, const char *name, Value value)
{
    bind_global(interpreter, symbol_named(interpreter, name), value);
}

ParseStatus interpreter_parse(Interpreter *interpreter, const Source *source, Program **program,
                              Error *error)
{
    return parse_program(source, &interpreter->symbols, program, error);
}

bool interpreter_run(Interpreter *interpreter, const Program *program, Error *error)
{
    Host *host = interpreter->host;
    interpreter->source = &program->source;
    interpreter->error = error;
    for (const Statement *statement = program->statements; statement; statement = statement->next) {
        Random random = interpreter->settings.random;
        Outcome outcome = {&program->source, statement->span, ++interpreter->serial, false};
        outcome.has_succeeded = execute(interpreter, statement);
        if (host->note_outcome) {
            host->note_outcome(host, &outcome);
        }
        if (!outcome.has_succeeded) {
            interpreter->settings.random = random;
            return false;
        }
    }
    return true;
}

bool interpreter_run_source(Interpreter *interpreter, const Source *source, Error *error)
{
    Program *program = NULL;
    bool has_run = interpreter_parse(interpreter, source, &program, error) == PARSE_COMPLETE &&
                   interpreter_run(interpreter, program, error);
    program_release(program);
    return has_run;
}
