/* Running programs. An interpreter keeps its names and settings from one program to the next. */
#ifndef LANG_INTERPRETER_H
#define LANG_INTERPRETER_H

#include "lang/host.h"
#include "lang/settings.h"
#include "lang/syntax/parse.h"
#include "lang/value/function.h"

typedef Machine Interpreter;

/* A script's top level is a function of no arguments. */
typedef Function Program;

/* It borrows the host. `args` starts as an empty list. */
Interpreter *interpreter_new(Host *host);
void interpreter_free(Interpreter *interpreter);

Settings *interpreter_settings(Interpreter *interpreter);

/* Every name that has been mentioned, bound or not. */
const Symbols *interpreter_symbols(const Interpreter *interpreter);

/* Binds a global name. Takes `value` over. */
void interpreter_bind(Interpreter *interpreter, const char *name, Value value);

/* Lets each file that was imported run once more. */
void interpreter_forget_imports(Interpreter *interpreter);

/* Unless the program is complete, `*program` is NULL and `error` says why. */
ParseStatus interpreter_parse(Interpreter *interpreter, const Source *source, Program **program,
                              Error *error);

/* Stops at the first error. What was bound before it stays bound. */
bool interpreter_run(Interpreter *interpreter, const Program *program, Error *error);

void program_release(Program *program); /* NULL is allowed */

/* Parses, runs and releases. */
bool interpreter_run_source(Interpreter *interpreter, const Source *source, Error *error);

#endif
